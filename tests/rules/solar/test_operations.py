"""Income, the free market, boosting, refuelling, industrializing and producing (H)."""

import pytest

from rules.solar.factions import POWERSAT, has_privilege
from rules.solar.operations.boost import Boost
from rules.solar.operations.free_market import Sell
from rules.solar.operations.income import Income
from rules.solar.operations.industrialize import Industrialize
from rules.solar.operations.produce import Produce
from rules.solar.operations.refuel import Refuel
from rules.solar.sites.claims import exploitation_value
from tests.rules.solar.scenes import CREW, NINE_SITES, aboard, cards, claim, fly, rocket, scene, stack
from tests.support.game import card

LUNA = "luna-shackleton"
KIT = ("CVD Molding", "Cat Fusion")


def test_h1_income_is_two_wt_once_a_turn():
    play = scene().do(Income())
    assert play.refused(Income()).rule == "H"
    assert play.next_year().do(Income()).game.wts["red"] == 8


def test_h3_r47_a_hand_card_sells_for_five_and_goes_under_its_deck():
    play = scene(red={"hand": ["Dumbo"]}).do(Sell("dumbo"))
    assert (play.game.wts["red"], play.game.decks["thruster"][-1]) == (9, "dumbo")


@pytest.mark.parametrize(
    ("factories", "price"),
    [([], 10), (["eros"], 10), (["ceres"], 8), (["ceres", "deimos"], 6), (["ceres", "deimos", "phobos"], 6)],
)
def test_h3_r45_r46_a_product_sells_at_the_track_and_returns_to_hand(factories, price):
    play = scene(red={"leo": ["Ion Drive"], "wts": 0}, green={"factories": factories}).do(Sell("hall-effect"))
    assert (play.game.wts["red"], play.game.hands["red"]) == (price, [CREW, "hall-effect"])


@pytest.mark.parametrize("unsold", ["hall-effect", "dumbo", CREW, "mass-driver"])
def test_h3_not_a_distant_product_a_white_card_in_space_the_crew_or_a_card_not_held(unsold):
    assert rocket("earth-heo", "Ion Drive", leo=["Dumbo"]).refused(Sell(unsold)).rule == "H3"


def test_h4_r17_r30_a_boost_costs_the_basic_mass_and_goes_up_white():
    play = scene(red={"hand": ["Ion Drive"]}).do(Boost((CREW, "hall-effect")))
    assert play.game.wts["red"] == 1
    assert [piece.side for piece in play.stack("leo").cards] == ["legacy", "white"]


def test_h4_a_boost_must_be_affordable():
    assert scene(red={"hand": ["Mass Driver"]}).refused(Boost(("mass-driver",))).figures == {
        "cost": 5,
        "wts": 4,
    }


def test_h4_a_card_may_fly_in_the_turn_of_its_boost():
    play = scene(red={"hand": ["Heliogyro"]}).do(Boost(cards("Heliogyro"), "rocket"))
    assert play.do(fly("earth-heo", "Heliogyro")).stack().at == "earth-heo"


def test_h5_example_a_factory_takes_seven_and_a_half_to_fifteen():
    assert (
        rocket("eros", "crew", wet_mass="7 1/2", factories=["eros"]).do(Refuel("factory")).wet_mass() == "15"
    )


def test_h5_example_isru_three_on_mercury():
    def on_mercury():
        return rocket("mercury-north-pole", "Nuclear Drill", "crew", factories=["mercury-north-pole"])

    assert on_mercury().do(Refuel("isru", card="nuclear-drill")).wet_mass() == "5"
    assert on_mercury().do(Refuel("factory")).wet_mass() == "12"


def test_r51_isru_above_the_hydration_digs_nothing():
    assert rocket("hertha", "crew").refused(Refuel("isru", card=CREW)).figures == {"hydration": 3, "isru": 4}


def test_h5_isru_works_on_a_busted_site_or_a_rivals_and_from_an_outpost():
    red = {"rocket": stack("ceres", "crew"), "outposts": [stack("ceres", "Cat Fusion")]}
    for others in ({"busted": ["ceres"]}, {"green": {"factories": ["ceres"]}}):
        assert scene(red=red, **others).do(Refuel("isru", card=card("Cat Fusion"))).wet_mass() == "4"


@pytest.mark.parametrize(("method", "wet"), [("isru", "15"), ("factory", "25")])
def test_r52_r53_dirt_comes_by_ten_or_twenty_on_a_dry_site(method, wet):
    play = rocket("eros", "Mass Driver", factories=["eros"]).do(Refuel(method, "dirt"))
    assert (play.wet_mass(), play.stack().tank.grade) == (wet, "dirt")


def test_r53_dirt_needs_a_dirt_thruster():
    assert rocket("eros", "crew").refused(Refuel("isru", "dirt")).rule == "H5"


def test_r23_a_refuel_forgoes_what_does_not_fit_and_may_take_less():
    assert rocket("eros", "crew", wet_mass=30, factories=["eros"]).do(Refuel("factory")).wet_mass() == "32"
    assert rocket("eros", "crew", factories=["eros"]).do(Refuel("factory", most=3)).wet_mass() == "4"


def test_h5_a_parked_rocket_gains_nothing_by_waiting():
    assert rocket("ceres", "crew", factories=["ceres"]).next_year().next_year().wet_mass() == "1"


def test_r101_scooping_takes_a_whole_turn_on_the_aerobrake():
    play = rocket("mars-lmo", "Atmospheric Scoop", "crew", dice=[2]).do(fly("3413b", CREW))
    assert "whole move" in play.refused(Refuel("scoop")).reason
    assert play.next_year().do(Refuel("scoop")).wet_mass() == "12"
    assert "already moved" in play.refused(fly("mars-dust-storm", CREW)).reason


@pytest.mark.parametrize(
    ("at", "refinery"),
    [("3119b", "Atmospheric Scoop"), ("mars-lmo", "Atmospheric Scoop"), ("3413b", "Fluidized")],
)
def test_h5_3_scooping_needs_the_scoop_on_an_aerobrake_beyond_earth(at, refinery):
    assert rocket(at, refinery).refused(Refuel("scoop")).rule == "H5.3"


@pytest.mark.parametrize(("refinery", "tanks"), [("Femtochemistry", 16), ("Froth Flotation", 8)])
def test_femtochemistry_doubles_a_refuel(refinery, tanks):
    play = rocket("eros", "crew", factories=["eros"], outposts=[stack("eros", refinery)])
    assert play.do(Refuel("factory")).wet_mass() == str(1 + tanks)


def test_h7_example_and_h9_year_five_a_factory_on_luna():
    play = rocket(LUNA, "CVD Molding", outposts=[stack(LUNA, "Cat Fusion")], claims=[LUNA])
    play.do(Industrialize(LUNA, *cards(*KIT)))
    assert claim(play, LUNA).factory
    assert set(play.game.hands["red"]) == set(cards(CREW, *KIT))
    assert [exploitation_value(play.view, letter) for letter in "CSMVD"] == [10, 8, 10, 10, 10]


@pytest.mark.parametrize(("red", "green"), [({}, {}), ({}, {"claims": [LUNA]}), ({"factories": [LUNA]}, {})])
def test_r55_a_factory_needs_ones_own_bare_claim(red, green):
    play = scene(red={"rocket": stack(LUNA, *KIT), **red}, green=green)
    assert play.refused(Industrialize(LUNA, *cards(*KIT))).rule == "H7"


@pytest.mark.parametrize("robonaut", [None, CREW, "kuck-mosquito", "cvd-molding"])
def test_r55_a_factory_needs_a_true_robonaut_on_the_site(robonaut):
    play = rocket(LUNA, "CVD Molding", "crew", claims=[LUNA], leo=["Kuck Mosquito"])
    assert play.refused(Industrialize(LUNA, "cvd-molding", robonaut)).rule == "H7"


def test_r67_the_big_cube_is_a_seventh_factory_or_a_freighter_but_not_both():
    six = {"factories": NINE_SITES[:6], "claims": [LUNA], "hand": ["Dumbo"]}
    build = Industrialize(LUNA, *cards(*KIT))
    assert rocket(LUNA, *KIT, **six, freighter=stack("leo", "Ion Drive")).refused(build).rule == "B6"
    play = rocket(LUNA, *KIT, **six).do(build).next_year()
    assert play.refused(Produce("dumbo", "eros")).rule == "B6"


def test_solar_carbotherm_needs_no_robonaut_as_far_out_as_earth():
    def build(site, refinery):
        return rocket(site, refinery, claims=[site]), Industrialize(site, "carbo-chlorination")

    play, action = build(LUNA, "Solar Carbotherm")
    assert claim(play.do(action), LUNA).factory
    for play, action in (build("eros", "Solar Carbotherm"), build(LUNA, "Carbo-Chlorination")):
        assert "needs a robonaut" in play.refused(action).reason


@pytest.mark.parametrize(
    ("refinery", "site", "earned"),
    [
        ("Ilmenite Semiconductor Film", "callisto-asgard", True),
        ("Ilmenite Semiconductor Film", "oberon", False),
        ("Ilmenite Semiconductor Film", "mars-north-pole", False),
        ("Atomic Layer Deposition", LUNA, False),
        ("Ionosphere Lasing", "mars-north-pole", True),
        ("Ionosphere Lasing", LUNA, False),
        ("Magma Electrolysis", "mars-north-pole", False),
    ],
)
def test_a_power_girdle_or_ionosat_earns_the_powersat(refinery, site, earned):
    play = rocket(site, refinery, "Kuck", claims=[site]).do(Industrialize(site, *cards(refinery, "Kuck")))
    assert has_privilege(play.view, "red", POWERSAT) == earned


def test_h8_r57_example_a_lunar_product_gets_a_freighter_and_a_warning():
    play, produce = scene(purple={"factories": [LUNA], "hand": ["Dumbo"]}), Produce("dumbo", LUNA)
    assert "never lift off" in produce.warnings(play.view, "purple")[0]
    (piece,) = play.do(produce).stack("freighter").cards
    assert (piece.card, piece.side) == ("dumbo", "black")


def test_e5_a_freighter_moves_in_the_turn_it_is_built_and_there_is_only_one():
    play = scene([2], red={"factories": ["hertha"], "hand": ["NERVA", "Mass Driver"]})
    play.do(Produce(card("NERVA"), "hertha")).do(fly("nysa-family-heo 2108b", craft="freighter")).next_year()
    assert play.refused(Produce("mass-driver", "hertha")).rule == "E5"
    assert aboard(play.do(Produce("mass-driver", "hertha", "outpost")), "outpost-1") == ("mass-driver",)


def test_h8_a_product_has_its_black_sides_mass():
    play = rocket("deimos", "crew", tanks=1, factories=["deimos"], hand=["Hall Effect"])
    play.do(Produce("hall-effect", "deimos", "rocket"))
    assert (play.stack().tank.dry, play.wet_mass()) == (4, "5")


def test_h8_r56_only_ones_own_factory_of_the_cards_letter():
    play = scene(red={"factories": ["deimos"], "hand": ["Mass Driver"]}, green={"factories": ["hertha"]})
    assert play.refused(Produce("mass-driver", "deimos")).figures == {"letter": "M", "spectral": "C"}
    assert "Green's" in play.refused(Produce("mass-driver", "hertha")).reason


@pytest.mark.parametrize(
    "action",
    [
        Sell("anvil"),
        Boost(()),
        Boost(("dumbo", "dumbo")),
        Boost(("dumbo",), "freighter"),
        Boost(("dumbo",), "rocket"),
        Refuel("isru"),
        Refuel("isru", card="anvil"),
        Refuel("factory", most=-1),
        Refuel("factory", hijack=True),
        Refuel("factory", push="blue"),
        Industrialize("leo", "anvil"),
        Produce("dumbo", "atlantis"),
        Produce("dumbo", "eros", "leo"),
        Produce("heroism", "eros"),
    ],
)
def test_a_senseless_operation_is_refused_with_its_section(action):
    assert rocket("eros", "crew", factories=["eros"], hand=["Dumbo"]).refused(action).rule
