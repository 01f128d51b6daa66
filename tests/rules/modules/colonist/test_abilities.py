"""Each colonist's ability, with the card and with a card that lacks it (R3)."""

import pytest

from rules.engine import run
from rules.modules.colonist.people import Suffrage
from rules.modules.colonist.poaching import Assimilate
from rules.modules.colonist.recruiting import SearchResearch
from rules.modules.colonization.epic import EpicOperation
from rules.solar.factions import privileges
from rules.solar.flight.hazards import hazard_fee
from rules.solar.operations.boost import Boost
from rules.solar.operations.free_market import Sell
from rules.solar.operations.income import Income
from rules.solar.operations.produce import Produce
from rules.solar.operations.prospect import Prospect
from rules.solar.operations.refuel import Refuel
from rules.solar.sites.claim_jump import JumpClaim
from rules.solar.sites.claims import Claims
from rules.solar.stacks import cargo
from rules.solar.stacks.scrap import Decommission
from rules.solar.stacks.transfer import Transfer
from tests.rules.solar.scenes import CREW, aboard, cards, claim, fly, stack
from tests.support.expansions import CALM, drive, game, side
from tests.support.game import card

PETS, PLAIN = "Smart Pets", "Transorbital Railworkers"


def with_colonist(name, dice=CALM, seat="white", **holdings):
    return game("colonist", dice, **{seat: {"leo": [name], **holdings}})


@pytest.mark.parametrize(
    ("name", "lost"), [("Calypso 2 Seed Sail", True), ("Wet-Nano Seed Sail", True), (PLAIN, False)]
)
def test_seed_sails_burn_in_an_aerobrake(name, lost):
    play = game("colonist", red={"rocket": stack("earth-luna-l3", "crew", name)}).do(fly("3121a", CREW))
    assert (side(play, name) is None) == lost


@pytest.mark.parametrize(
    ("name", "site", "die", "claimed"),
    [
        ("Wet-Nano Seed Sail", "encke", 3, True),
        ("Wet-Nano Seed Sail", "khufu", 2, False),
        ("Calypso 2 Seed Sail", "encke", 2, False),
        ("Eugenic Pilgrims", "encke", 2, True),
        ("Eugenic Pilgrims", "khufu", 2, False),
        ("Rental Body Guild", "khufu", 2, True),
        ("Juiced Cosmonauts", "khufu", 2, False),
    ],
)
def test_prospecting_bonuses(name, site, die, claimed):
    play = game("colonist", [die, die], red={"rocket": stack(site, name, "Nanobot")})
    play.do(next(offer for offer in play.offers(Prospect) if offer.card == card("Nanobot")))
    assert (claim(play, site) is not None) == claimed


@pytest.mark.parametrize(("name", "asks"), [("Josephson Implants", 1), ("Siren Cybernautics Inc.", 0)])
def test_the_overseers_leave_is_needed_for_a_lone_robonaut(name, asks):
    for crew, asked in (([], asks), (["crew"], 0)):
        play = game("colonist", red={"rocket": stack("khufu", "Nanobot", *crew)}, green={"leo": [name]})
        assert len(play.do(Refuel("isru", card=card("Nanobot"))).game.decisions) == asked


def test_the_overseer_is_not_dodged_by_the_order_of_operations():
    red = {"outposts": [stack("geo", PETS)], "hand": ["Dumbo"]}
    play = game("colonist", red=red, green={"leo": ["Josephson Implants"]}).do(Income())
    assert play.game.decisions == []
    assert play.do(Sell(card("Dumbo"))).asked("green").about["favour"] == "robots"


@pytest.mark.parametrize(("name", "cut"), [("Josephson Implants", 1), (PLAIN, 0)])
def test_the_overseer_takes_a_cut_of_hazard_fees(name, cut):
    play = game(
        "colonist", red={"wts": 4, "rocket": stack("earth-luna-l3", "crew")}, green={"wts": 0, "leo": [name]}
    )
    assert play.do(fly("3121a", CREW, hazards="pay")).game.wts == {"red": 0, "green": cut}


@pytest.mark.parametrize(("name", "cost"), [("New Attica Secessionists", 4), ("Heavy Water Survivalists", 2)])
def test_secessionists_double_rivals_boosts(name, cost):
    play, boost = game("colonist", red={}, green={"leo": [name]}), Boost(cards("Hall Effect"))
    assert (boost.cost(play.view, "red"), boost.cost(play.view, "green")) == (cost, 2)


def test_the_renaissance_man_is_offered_one_search_a_deck_and_then_asked():
    assert with_colonist("Malcolm").refused(SearchResearch("thruster")).rule == "R3"
    play = with_colonist("Renaissance Man", hand=["Hall Effect"])
    assert len(play.offers(SearchResearch)) == len(play.game.decks)
    assert play.refused(SearchResearch("thruster", card=card("Hall Effect"))).rule == "H2"
    deck = list(play.game.decks["thruster"])
    assert [choice.id for choice in play.do(SearchResearch("thruster")).asked("white").choices] == sorted(
        deck
    )
    wanted = deck.pop(4)
    play.answer("white", wanted).answer("orange", "pass")
    assert (wanted in play.game.hands["white"], play.game.decks["thruster"]) == (True, deck)


def test_the_renaissance_man_may_name_the_card_at_once():
    assert (
        "auctions Dumbo"
        in with_colonist("Renaissance Man").do(SearchResearch("thruster", card=card("Dumbo"))).text
    )


@pytest.mark.parametrize(
    ("name", "made"), [("Blue Goo Sybonts", {"hall-effect"}), ("Microgravity Pantrophists", set())]
)
def test_sybonts_make_c_cards_at_any_factory(name, made):
    play = with_colonist(name, factories=["eros"], hand=["Hall Effect", "Mass Driver"])
    assert {offer.card for offer in play.offers(Produce)} == made


@pytest.mark.parametrize(("name", "felon"), [("Botany Bay Convicts", True), (PLAIN, False)])
def test_convicts_are_felons_but_their_shipmates_are_not(name, felon):
    play = game("colonist", white={"rocket": stack("eros", name, "crew")}, green={"claims": ["eros"]})
    assert len(play.offers(JumpClaim)) == felon
    assert play.offers(Decommission) == [Decommission(cards(name))] * felon


def test_the_soldier_caste_makes_every_human_an_unstoppable_felon():
    green = {"claims": ["eros"], "rocket": stack("eros", "crew")}
    play = game("colonist", white={"leo": ["Soldier Caste"], "rocket": stack("eros", "crew")}, green=green)
    assert claim(play.do(JumpClaim("eros")), "eros").owner == "white"
    play = game(
        "colonist", white={"leo": ["Botany Bay Convicts"], "rocket": stack("eros", "crew")}, green=green
    )
    assert play.refused(JumpClaim("eros")).rule == "Felonies"


@pytest.mark.parametrize(("name", "allowed"), [("Vatican Observers", 1), ("Eugenic Pilgrims", 0)])
def test_the_observers_allow_suffrage_out_of_power(name, allowed):
    play = game("colonist", white={"leo": [name, "Creeper Neogen", "Neumann Matter"]})
    assert len(play.offers(Suffrage)) == allowed


@pytest.mark.parametrize(
    ("name", "politics", "kept"),
    [
        ("Eugenic Pilgrims", "anarchy-n", True),
        ("Eugenic Pilgrims", "war-n", False),
        ("Vatican Observers", "anarchy-n", False),
    ],
)
def test_pilgrims_keep_the_privilege_in_anarchy(name, politics, kept):
    assert bool(privileges(game("colonist", politics=politics, white={"leo": [name]}).view, "white")) == kept


@pytest.mark.parametrize(
    ("name", "scoops"), [("Rental Body Guild", True), ("Frankenstein Navigator", True), (PLAIN, False)]
)
def test_scooping_colonists(name, scoops):
    assert (
        Refuel("scoop") in game("colonist", red={"rocket": stack("3413b", name)}).offers(Refuel)
    ) == scoops


@pytest.mark.parametrize(("name", "tanks"), [("Alchemist Aviatrices", "2 tanks"), ("Rock Rats", "1 tank")])
def test_alchemists_double_factory_isotope(name, tanks):
    play = game("colonist gw-thruster", red={"factories": ["eros"], "rocket": stack("eros", name)})
    assert f"takes on {tanks}" in play.do(Refuel("factory", "isotope")).text


def group_mind(name="Group Mind Immortalists", die=6, **position):
    return game(
        "colonist",
        [die],
        white={"rocket": stack("eros", name)},
        green={"rocket": stack("eros", PETS)},
        **position,
    )


def test_the_group_mind_assimilates_by_an_epic_roll_but_not_in_war():
    gamble = Assimilate(card("Biomechs"), card(PETS))
    assert group_mind().offers(Assimilate) == [gamble]
    assert aboard(group_mind().do(gamble)) == cards("Biomechs", PETS)
    failed = group_mind(die=5).do(gamble)
    assert (side(failed, "Biomechs"), side(failed, PETS), "eros" in failed.view[Claims].busted) == (
        None,
        None,
        True,
    )
    assert group_mind("Biomechs").refused(gamble).rule == "R3"
    assert group_mind(politics="war-n").refused(gamble).rule == "N5"


@pytest.mark.parametrize(
    ("name", "to_hand"), [("Svalbard Caretakers", True), ("Cryo Librarians", True), (PLAIN, False)]
)
def test_r6_caretakers_bring_humans_back_to_the_hand(name, to_hand):
    play = game("colonist", white={"leo": [name, "Malcolm"]}).do(Decommission(cards(name, "Malcolm")))
    assert [held in play.game.hands["white"] for held in cards(name, "Malcolm")] == [to_hand] * 2


@pytest.mark.parametrize(("name", "fee"), [("Iceworms", 0), ("Islamic Refugees", 1)])
def test_iceworms_gamble_for_free_and_survive(name, fee):
    play, gamble = with_colonist(name, [1]), EpicOperation(card(name))
    assert gamble.fee(play.view, "white") == fee
    play.state = run(play.state, lambda table: gamble.succeeds(table, "white")).state
    assert (side(play, name) is not None) == (fee == 0)


@pytest.mark.parametrize(
    ("name", "joined"), [("Martian Assembly", True), ("Boyle Engineering Collective", False)]
)
def test_r112_the_assembly_joins_phobos_to_the_caves(name, joined):
    play = with_colonist(name, rocket=stack("phobos", "crew"), outposts=[stack("mars-arsia-caves", "Dumbo")])
    assert (Transfer(cards("Dumbo"), "rocket") in play.offers(Transfer)) == joined


@pytest.mark.parametrize(("name", "wts"), [("Kaluga Naniteers", 10), (PLAIN, 5)])
def test_naniteers_double_sales(name, wts):
    assert with_colonist(name, wts=0, hand=["Dumbo"]).do(Sell(card("Dumbo"))).game.wts["white"] == wts


@pytest.mark.parametrize(
    ("helpers", "thruster", "works"),
    [
        (["Utility Fog Halbonaut", "Cascade Photovoltaic"], "Mass Driver", True),
        (["Babbage Halbonauts", "Cascade Photovoltaic"], "Mass Driver", False),
        (["Soldier Caste"], "Ablative Plate", True),
        (["Botany Bay Convicts"], "Ablative Plate", False),
        (["Rock Rats"], "Ablative Plate", True),
        (["Alchemist Aviatrices"], "Ablative Plate", True),
        (["Frankenstein Navigator"], "Ablative Plate", True),
        (["Security System"], "Ablative Plate", False),
        (["Rental Body Guild"], "Cermet NERVA", True),
        (["Juiced Cosmonauts"], "Cermet NERVA", False),
        (["Squid Turing"], "Cermet NERVA", True),
        (["Neumann Matter"], "Cermet NERVA", True),
    ],
)
def test_p5_colonists_as_supports(helpers, thruster, works):
    play = game("colonist", red={"rocket": stack("geo", thruster, *helpers)})
    assert (not cargo.lacks(play.view, play.stack(), play.stack().cards[0])) == works


@pytest.mark.parametrize(
    ("name", "fee", "pivots"), [("Frankenstein Navigator", 2, 1), ("Security System", 4, 0)]
)
def test_the_navigator_cheapens_hazards_and_pivots_for_free(name, fee, pivots):
    play = game("colonist", red={"rocket": stack("geo", "crew", name)})
    assert (hazard_fee(play.view, "red"), drive(play, "rocket", CREW).pivots) == (fee, pivots)


@pytest.mark.parametrize(
    ("name", "survivor"), [("Creeper Neogen", "white"), ("Neumann Matter", "white"), ("Squid Turing", None)]
)
def test_glitch_proof_robots_guard_every_stack(name, survivor):
    play = with_colonist(name, [3], outposts=[stack("geo", "CVD Molding")]).next_year()
    assert side(play, "CVD Molding") == survivor


@pytest.mark.parametrize(("name", "left"), [("Creeper Neogen", "black"), (PETS, None)])
def test_the_neogen_regrows_unless_it_is_scrapped_by_choice(name, left):
    assert side(with_colonist(name, [4]).next_year(), name) == left
    assert side(with_colonist(name).do(Decommission(cards(name))), name) is None
