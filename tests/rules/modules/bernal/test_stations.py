"""Home orbits, boosting, the Ersatz, dirtsides, promotion, privileges and markets (Q1-Q7, Q9)."""

import pytest

from rules.catalogue import Setup, new_game
from rules.components import shipped_sheets
from rules.engine import Chance
from rules.modules.bernal.boosting import BoostErsatz
from rules.modules.bernal.promotion import AskBeam, PromoteBernal, RevokeBeam
from rules.modules.bernal.stations import dirtside_hydration, dirtsides
from rules.modules.colonist.people import colonist_limit
from rules.modules.colonization.labs import Promote
from rules.modules.colonization.policies import Levy
from rules.modules.freighter.digital_swap import DigitalSwap
from rules.modules.freighter.towing import Hitch, Unhitch
from rules.solar.factions import privileges
from rules.solar.operations.boost import Boost
from rules.solar.operations.free_market import Sell
from rules.solar.operations.income import Income
from rules.solar.operations.produce import Produce
from rules.solar.operations.refuel import Refuel
from rules.solar.operations.research import Research
from rules.solar.scoring import score
from rules.solar.sites.colonies import FoundColony
from rules.solar.stacks import cargo
from rules.solar.stacks.fuel import LoadFuel
from rules.solar.stacks.scrap import Decommission
from rules.solar.stacks.transfer import Transfer
from rules.solar.turn import EndTurn
from tests.rules.solar.scenes import CREW, aboard, cards, fly, rolled, stack
from tests.support.expansions import GENERATOR, drive, game, haul, promoted, side, warned
from tests.support.game import card

MARS = ["mars-arsia-caves", "mars-hellas-glaciers"]
SOLAR = "Cascade Photovoltaic"


def bernal_side(play, seat="red"):
    return play.stack("bernal", seat).cards[0].side


def test_q1_crews_start_aboard_in_their_home_orbits():
    homes = {
        "white": "earth-luna-l5",
        "orange": "earth-luna-l2",
        "green": "geo",
        "red": "earth-luna-l3",
        "purple": "earth-heo",
    }
    setup = Setup("colonization", ("bernal",), dict.fromkeys(homes, "legacy"))
    view = new_game(setup, Chance.from_number(1, ()), shipped_sheets()).state.view()
    assert {piece.owner: stack.at for stack, piece in cargo.in_play(view, kind="crew")} == homes
    assert {seat: cargo.depot(view, seat) for seat in homes} == homes


def test_q2_the_card_is_never_scrapped_moved_sold_or_towed():
    play, hull = game("bernal freighter", red={"rocket": stack("earth-luna-l3", "Dumbo")}), ("bernal-red",)
    actions = (Decommission(hull), Transfer(hull, "rocket"), Sell(*hull), Hitch("bernal", "rocket"))
    assert [play.refused(action).rule for action in actions] == ["Q2", "Dedicated Card", "H3", "P4"]


def test_q2_example_a_boost_through_the_belts_in_the_red_sector():
    hand = ["Ponderomotive VASIMR", "Hall Effect", "Dumbo"]
    play = game("bernal", [6], year=7, orange={"hand": hand, "wts": 3})
    boost = Boost(cards(*hand), "bernal")
    assert "17%" in warned(play, boost)
    assert aboard(play.do(boost), "bernal")[2:] == cards("Hall Effect", "Dumbo")
    assert (play.game.hands["orange"], play.game.wts["orange"]) == ([card(hand[0])], 0)


def test_r92_cards_that_stop_in_leo_or_heo_cross_no_belt():
    boost = Boost(cards(SOLAR, "Dumbo"), "bernal", in_leo=cards(SOLAR))
    play = game("bernal", [6], red={"hand": [SOLAR, "Dumbo"]}).do(boost)
    assert aboard(play, "leo") == cards(SOLAR)
    play = game("bernal", [6], politics="anarchy-n", purple={"hand": [SOLAR]}).do(
        Boost(cards(SOLAR), "bernal")
    )
    assert rolled(play) == []


def test_r92_a_colonist_lost_in_the_belts_goes_under_the_deck():
    play = game("bernal colonist", [6], year=7, red={"hand": ["Malcolm"]}).do(
        Boost(cards("Malcolm"), "bernal")
    )
    assert play.game.decks["colonist"][-1] == card("Malcolm")


def test_r20_only_stacks_at_the_depot_load_fuel():
    rocket = stack("leo", "Dumbo")
    assert game("bernal", red={"rocket": rocket}).refused(LoadFuel(1)).rule == "D1.2"
    assert game("bernal", red={"rocket": rocket, "bernal": {"at": "geo"}}).do(LoadFuel(1)).wet_mass() == "2"


def test_q3_example_away_from_home_no_fees_and_boosts_go_to_leo():
    play = game("bernal", white={"bernal": promoted("ganymede-lgo"), "hand": ["Dumbo"], "wts": 0})
    assert play.refused(Boost(cards("Dumbo"), "bernal")).rule == "H4"
    assert play.do(Boost(cards("Dumbo"))).game.wts["white"] == 0


def test_q3_leaving_home_is_warned_of_and_spares_an_earned_privilege():
    assert "faction privilege" in warned(
        game("bernal", red={"bernal": promoted()}), fly("3122a", "Military Bernal", craft="bernal")
    )
    for earned in (False, True):
        play = game("bernal", green={"bernal": {"at": "leo"}, "powersat": earned})
        assert ("powersat" in privileges(play.view, "green")) == earned


def test_q4_r127_an_ersatz_restores_home_and_stays_for_good():
    assert game("bernal", white={"wts": 10}).refused(BoostErsatz()).rule == "Q4"
    play = game("bernal", white={"bernal": promoted("geo"), "hand": ["Hall Effect"], "wts": 12})
    play.do(BoostErsatz(cards("Hall Effect")))
    assert "Ersatz-Bernal" in play.text
    assert (play.game.wts["white"], cargo.depot(play.view, "white")) == (1, "earth-luna-l5")
    assert play.refused(Decommission(aboard(play, "ersatz")[:1])).rule == "Q2"
    assert "cannot move" in play.refused(haul("earth-luna-l1", "ersatz")).reason
    play.do(fly("earth-luna-l1 earth-luna-l5", "Think Tank Bernal", craft="bernal"))
    assert [line.points for line in score(play.view, "white")] == [2]


@pytest.mark.parametrize(
    ("station", "factories", "limit"),
    [
        (promoted("mars-lmo"), MARS, 3),
        ({"at": "mars-lmo"}, MARS, 1),
        (promoted(), MARS, 1),
        (promoted("pluto-charon-lagrange"), ["pluto", "charon", "nix", "hydra"], 8),
    ],
)
def test_q5_r4_examples_half_the_dirtside_hydration_once_promoted(station, factories, limit):
    play = game("bernal colonist", red={"bernal": station, "factories": factories})
    assert colonist_limit(play.view, "red") == limit


def test_r4_example_a_second_and_third_colonist_but_no_fourth():
    hand = ["Biomechs", "Juiced Cosmonauts", "Vatican Observers"]
    play = game(
        "bernal colonist", red={"bernal": promoted("mars-lmo", "Malcolm"), "factories": MARS, "hand": hand}
    )
    assert play.refused(Boost(cards(*hand))).rule == "R4"
    assert aboard(play.do(Boost(cards(*hand[:2]))), "leo") == cards(*hand[:2])


@pytest.mark.parametrize(
    ("colonist", "drops"), [("Martian Assembly", 8), ("Boyle Engineering Collective", 5)]
)
def test_i2_example_the_elevator_brings_the_caves_within_reach(colonist, drops):
    red = {"bernal": promoted("mars-heo", colonist), "factories": ["phobos", "deimos", "mars-arsia-caves"]}
    play = game("bernal colonist", red=red)
    assert dirtside_hydration(play.view, play.stack("bernal")) == drops


@pytest.mark.parametrize(
    ("at", "owner", "found"),
    [("hermes-barycenter", "red", 0), ("hermes-a", "red", 1), ("hermes-a", "green", 0)],
)
def test_a_dirtside_is_ones_own_and_a_comet_must_be_landed_on(at, owner, found):
    seats = {"red": {"bernal": promoted(at)}, "green": {}}
    seats[owner]["factories"] = ["hermes-a"]
    play = game("bernal", **seats)
    assert len(dirtsides(play.view, play.stack("bernal"))) == found


def test_q5_r95_even_an_unpromoted_bernal_takes_products_and_one_factorys_water():
    play = game("bernal", red={"bernal": {"at": "mars-lmo"}, "factories": MARS, "hand": ["Hall Effect"]})
    assert side(play.do(Produce(card("Hall Effect"), MARS[0], "bernal")), "Hall Effect") == "black"
    assert "8 tanks" in play.next_year().do(Refuel("factory", craft="bernal")).text


@pytest.mark.parametrize(
    ("seat", "at", "support", "allowed"),
    [
        ("red", "home", GENERATOR, True),
        ("red", "mars-lmo", GENERATOR, True),
        ("red", "leo", GENERATOR, False),
        ("red", "home", "Solar Stirling", False),
        ("orange", "home", GENERATOR, False),
        ("orange", "home", "Pebble Bed Fission", True),
        ("green", "home", GENERATOR, False),
        ("green", "home", SOLAR, True),
    ],
)
def test_q6_r94_promotion_needs_the_cards_own_support_at_home_or_dirtside(seat, at, support, allowed):
    play = game("bernal", **{seat: {"bernal": {"at": at, "cards": [support]}, "factories": MARS}})
    if allowed:
        assert bernal_side(play.do(PromoteBernal()), seat) == "purple"
    else:
        assert play.refused(PromoteBernal()).rule == "Q6"


def test_q6_losing_a_support_demotes_at_once_after_a_warning():
    play, unload = game("bernal", red={"bernal": promoted()}), Transfer(cards(GENERATOR), "outpost")
    assert "demoted" in warned(play, unload)
    assert bernal_side(play.do(unload).do(Transfer(cards(GENERATOR), "bernal"))) == "white"


def test_q6_a_towed_freighter_powers_a_bernal_until_it_is_unhitched():
    play = game("bernal freighter", red={"freighter": stack("earth-luna-l3", "HIIPER")})
    assert bernal_side(play.do(Hitch("freighter", "bernal")).do(PromoteBernal())) == "purple"
    assert "demoted" in warned(play, Unhitch(card("HIIPER")))
    assert bernal_side(play.do(Unhitch(card("HIIPER")))) == "white"


def test_q6_swapping_away_the_generator_is_warned_of():
    red = {
        "bernal": promoted(),
        "freighter": stack("earth-luna-l3", "Fission GCR"),
        "hand": ["Qu Tube", "Radioisotope Stirling"],
    }
    play = game("bernal freighter", red=red)
    assert "demoted" in warned(play, DigitalSwap(cards(GENERATOR), card("Qu Tube")))
    assert warned(play, DigitalSwap(cards(GENERATOR), card("Radioisotope Stirling"))) == ""


@pytest.mark.parametrize(
    ("seat", "at", "factories", "expected"),
    [
        ("red", "mars-lmo", [], "purple"),
        ("red", "nysa-family-heo", [], "white"),
        ("red", "titan-heo", ["io-loki"], "purple"),
        ("red", "uranus-l1", ["io-loki"], "white"),
        ("green", "heliopause", [], "purple"),
    ],
)
def test_r129_how_far_solar_supports_reach(seat, at, factories, expected):
    play = game(
        "bernal", **{seat: {"bernal": {"at": at, "promoted": True, "cards": [SOLAR]}, "factories": factories}}
    )
    assert bernal_side(play, seat) == expected


def test_q6_a_borrowed_beam_lasts_until_it_is_revoked():
    red = {"bernal": {"at": "nysa-family-heo", "cards": [SOLAR]}, "factories": ["hertha"]}
    play = game("bernal", red=red, green={"factories": ["io-loki"]})
    play.refused(PromoteBernal())
    play.do(AskBeam("green")).answer("green", "allow").do(PromoteBernal()).do(EndTurn())
    assert bernal_side(play) == "purple"
    assert bernal_side(play.do(RevokeBeam("red"))) == "white"


@pytest.mark.parametrize(("is_promoted", "survivor"), [(True, "white"), (False, None)])
def test_r93_a_promoted_bernal_shelters_its_space_from_debris_and_flares(is_promoted, survivor):
    red = {
        "bernal": {"promoted": is_promoted, "cards": [GENERATOR]},
        "outposts": [stack("earth-luna-l3", "CVD Molding")],
    }
    assert side(game("bernal", [4], red=red).next_year(), "CVD Molding") == survivor
    assert side(game("bernal", [5, 6], year=7, red=red).next_year(), "CVD Molding") == survivor


def test_r93_a_flare_takes_the_working_radiator_and_so_the_promotion():
    red = {"bernal": {"promoted": True, "cards": ["Solar Stirling", "Bubble Membrane"]}}
    play = game("bernal", [5, 6], year=7, red=red).next_year()
    assert (side(play, "Solar Stirling"), side(play, "Bubble Membrane"), bernal_side(play)) == (
        "white",
        None,
        "white",
    )


@pytest.mark.parametrize(
    ("seat", "support", "operation"),
    [("white", GENERATOR, Research("thruster")), ("orange", "Pebble Bed Fission", Sell(card("Dumbo")))],
)
def test_q7_r128_residents_of_a_promoted_bernal_gain_a_skill(seat, support, operation):
    for is_promoted in (True, False):
        holdings = {
            "bernal": {"promoted": is_promoted, "cards": [support, "Biomechs"]},
            "hand": ["Dumbo", "Hall Effect"],
        }
        play = game("bernal colonist", **{seat: holdings}).do(Sell(card("Hall Effect")))
        assert (operation in play.offers(type(operation))) == is_promoted


@pytest.mark.parametrize(("station", "pivots"), [(promoted(), 1), ({}, 0), (promoted("geo"), 0)])
def test_q7_antimatter_gives_a_pivot_to_craft_that_start_there(station, pivots):
    red = {
        "bernal": station,
        "rocket": stack("earth-luna-l3", "crew"),
        "freighter": stack("earth-luna-l3", "Poodle Steam"),
    }
    play = game("bernal freighter", red=red)
    assert drive(play).pivots == drive(play, "rocket", CREW).pivots == pivots


@pytest.mark.parametrize(("station", "levies"), [(promoted(), []), ({}, [Levy("purple")])])
def test_q7_example_diplomatic_immunity_from_egalitarianism(station, levies):
    play = game("bernal", politics="egalitarianism", red={"wts": 0}, purple={"wts": 20, "bernal": station})
    assert play.offers(Levy) == levies


def test_q9_example_a_freighter_is_sold_at_a_rivals_bernal_for_a_fee():
    launcher = "Rotary Dirt Launcher"
    green = {"wts": 0, "factories": ["laocoon"], "freighter": stack("mars-lmo", launcher)}
    play = game(
        "bernal freighter", green=green, white={"wts": 0, "bernal": promoted("mars-lmo"), "factories": MARS}
    )
    play.do(Sell(card(launcher))).answer("white", "price", 1).answer("green", "pay")
    assert (play.game.wts, play.game.hands["green"]) == ({"green": 7, "white": 1}, [card(launcher)])


def test_q9_a_price_paid_from_the_proceeds_leaves_wts_for_an_extra_operation():
    green = {
        "wts": 0,
        "factories": ["laocoon"],
        "rocket": stack("mars-lmo", "Rotary Dirt Launcher", "Malcolm"),
    }
    play = game(
        "bernal colonist freighter", green=green, white={"bernal": promoted("mars-lmo"), "factories": MARS}
    )
    play.do(Income()).do(Sell(card("Rotary Dirt Launcher"))).answer("white", "price", 2).answer(
        "green", "pay"
    )
    assert "Green pays White 2 WT" in play.text and "extra operation" in play.text
    assert play.stack().piece(card("Rotary Dirt Launcher")) is None


def test_q9_r46_ones_own_bernal_sends_the_card_under_its_deck():
    play = game("bernal", red={"bernal": promoted("home", "Ion Drive")}).do(Sell(card("Ion Drive")))
    assert play.game.decks["thruster"][-1] == card("Ion Drive")


@pytest.mark.parametrize(
    "station", [promoted("mars-lmo", "Ion Drive"), promoted("geo", "Ion Drive"), {"cards": ["Ion Drive"]}]
)
def test_q9_no_market_for_a_dirtsides_letter_or_adrift_or_unpromoted(station):
    assert (
        game("bernal", red={"bernal": station, "factories": MARS}).refused(Sell(card("Ion Drive"))).rule
        == "Q9"
    )


def test_r120_a_promoted_bernal_by_a_science_dirtside_is_a_lab():
    for factory, labs in (("europa-ocean", 1), ("europa-conamara", 0)):
        play = game("bernal colonist", red={"bernal": promoted("1012a", "Malcolm"), "factories": [factory]})
        assert len(play.offers(Promote)) == labs


def test_r125_a_bernal_founds_no_colony():
    play = game("bernal", red={"bernal": promoted("khufu"), "factories": ["khufu"], "hand": ["crew"]})
    assert play.refused(FoundColony("khufu")).rule == "D1.8"
