"""The free actions (D1), dry mass adjustments (D2) and stack limits (E)."""

import pytest

from rules.solar.operations.income import Income
from rules.solar.sites.colonies import DisbandColony, FoundColony
from rules.solar.stacks.fuel import CashFuel, DumpFuel, Grind, LoadFuel
from rules.solar.stacks.scrap import Decommission, Discard, WithdrawRocket
from rules.solar.stacks.transfer import Transfer
from rules.solar.turn import EndTurn
from tests.rules.solar.scenes import CREW, aboard, cards, claim, fly, rocket, scene, stack
from tests.support.game import card

HEAVY = ["Electroforming", "Fluidized Bed", "Froth Flotation", "Mass Driver"]


def test_e4_example_dry_three_and_one_tank_is_four_steps():
    play = scene(red={"leo": ["Hall Effect", "crew", "Kuck Mosquito"]})
    play.do(Transfer(cards("Hall Effect", CREW, "Kuck Mosquito"), "rocket")).do(LoadFuel(1))
    assert "dry mass 3, wet mass 4 (probe), 4 steps" in play.text
    assert (play.game.wts["red"], play.stack("leo")) == (3, None)


def test_d2_example_dropping_mass_two():
    play = rocket("eros", "Hall Effect", "Rock Splitter", wet_mass="4 1/3")
    play.do(Transfer(cards("Rock Splitter"), "outpost"))
    assert (play.stack().tank.dry, play.wet_mass()) == (2, "2 1/6")


def test_d1_free_actions_leave_the_operation_unspent():
    play = rocket("leo", "crew").do(LoadFuel(2)).do(CashFuel(1)).do(DumpFuel(1)).do(Income())
    assert play.game.wts["red"] == 5


def test_d1_1_a_transfer_needs_one_space():
    play = rocket("eros", "crew", leo=["Hall Effect"])
    assert play.refused(Transfer(cards("Hall Effect"), "rocket")).rule == "D1.1"
    assert play.refused(Transfer((CREW,), "leo")).rule == "E3"


def test_r23_the_first_mass_point_on_a_weightless_rocket_shifts_nothing():
    play = rocket("leo", "Mirror Steamer", tanks=2, leo=["crew"]).do(Transfer((CREW,), "rocket"))
    assert (play.stack().tank.dry, play.wet_mass()) == (1, "3")


def test_r23_dry_mass_stops_at_23():
    play = rocket("leo", *HEAVY, leo=["CVD Molding", "crew"]).do(Transfer(cards("CVD Molding"), "rocket"))
    assert play.refused(Transfer((CREW,), "rocket")).figures == {"dry": 24}


def test_r23_wet_mass_stops_at_32():
    play = rocket("leo", "crew", wet_mass=31, leo=["Hall Effect"])
    assert play.refused(LoadFuel(2)).rule == "Maximum Mass"
    assert play.refused(Transfer(cards("Hall Effect"), "rocket")).rule == "Maximum Mass"
    assert play.do(LoadFuel(1)).wet_mass() == "32"


def test_d1_2_e3_wts_load_and_cash_only_in_leo():
    play = rocket("earth-heo", "crew", tanks=2)
    assert (play.refused(LoadFuel(1)).rule, play.refused(CashFuel(1)).rule) == ("D1.2", "D1.3")


def test_d1_3_r21_only_whole_tanks_of_water_cash():
    play = rocket("leo", "crew", wet_mass="2 1/2")
    assert play.refused(CashFuel(2)).rule == "D1.3"
    assert (play.do(CashFuel(1)).wet_mass(), play.game.wts["red"]) == ("1 3/7", 5)
    assert "dirt" in rocket("leo", "Mass Driver", tanks=2, grade="dirt").refused(CashFuel(1)).reason


@pytest.mark.parametrize(("tanks", "grade"), [(1, "dirt"), (0, "water")])
def test_r22_a_mixture_is_dirt_and_an_empty_tank_takes_the_new_grade(tanks, grade):
    assert rocket("leo", "Mass Driver", tanks=tanks, grade="dirt").do(LoadFuel(1)).stack().tank.grade == grade


def test_d1_4_fuel_is_dumped_along_either_line():
    play = rocket("eros", "crew", wet_mass=4)
    assert play.do(DumpFuel(1)).wet_mass() == "3 3/4"
    assert play.do(DumpFuel(1, whole_tanks=True)).wet_mass() == "2 2/3"


def test_d1_6_r30_a_decommissioned_card_returns_to_hand_and_the_mass_adjusts():
    play = rocket("eros", "crew", "Ion Drive", tanks=2).do(Decommission(cards("Ion Drive")))
    assert (play.game.hands["red"], play.wet_mass()) == (["hall-effect"], "3")


@pytest.mark.parametrize(
    "holdings", [{"leo": ["crew"]}, {"colonies": ["eros"], "outposts": [stack("eros", "crew")]}]
)
def test_r64_any_crew_may_stand_down_in_leo_or_at_its_colony(holdings):
    assert scene(white=holdings).do(Decommission(("crew-white",))).game.hands["white"] == ["crew-white"]


def test_d1_7_r30_a_discard_goes_under_its_deck_but_never_the_crew():
    play = scene(red={"hand": ["Hall Effect"]}).do(Discard("hall-effect"))
    assert play.game.decks["thruster"][-1] == "hall-effect"
    assert play.refused(Discard(CREW)).rule == "D1.7"


def test_d1_8_r65_a_colony_is_founded_and_disbanded_a_turn_later():
    play = rocket("eros", "crew", factories=["eros"]).do(FoundColony("eros"))
    assert (claim(play, "eros").colony, play.game.hands["red"]) == (True, [CREW])
    assert "turn began" in play.refused(DisbandColony("eros")).reason
    play.next_year().do(DisbandColony("eros"))
    assert (claim(play, "eros").colony, aboard(play, "outpost-1")) == (False, (CREW,))


@pytest.mark.parametrize(
    ("at", "holdings", "cause"),
    [
        ("eros", {"claims": ["eros"]}, "no factory"),
        ("eros", {"colonies": ["eros"]}, "already has a colony"),
        ("toro", {"factories": ["eros"]}, "not on Eros"),
    ],
)
def test_d1_8_a_colony_needs_the_crew_at_a_domeless_factory(at, holdings, cause):
    assert cause in rocket(at, "crew", **holdings).refused(FoundColony("eros")).reason


def test_d1_8_disbanding_needs_the_crew_in_hand():
    assert "hand" in rocket("leo", "crew", colonies=["eros"]).refused(DisbandColony("eros")).reason


def test_d1_10_r54_only_an_empty_rocket_is_withdrawn_and_its_fuel_is_lost():
    play = rocket("eros", "crew", tanks=3, leo=["Hall Effect"])
    assert play.refused(WithdrawRocket()).rule == "D1.10"
    play.do(Transfer((CREW,), "outpost")).do(WithdrawRocket()).do(Transfer(cards("Hall Effect"), "rocket"))
    assert (play.stack().at, play.wet_mass(), play.game.wts["red"]) == ("leo", "2", 4)


def test_d1_3_a_rocket_dissolved_in_leo_returns_its_tanks():
    assert rocket("leo", "crew", tanks=3).do(Transfer((CREW,), "leo")).game.wts["red"] == 7


def test_e2_r62_a_third_outpost_lasts_only_until_the_turn_ends():
    play = rocket("eros", "crew", "Dumbo", outposts=[stack("eros", "Hall Effect"), stack("toro", "Kuck")])
    play.do(Transfer(cards("Dumbo"), "outpost"))
    assert play.refused(EndTurn()).rule == "E2"
    assert play.do(Transfer(cards("Dumbo"), "outpost-1")).do(EndTurn()).game.active == "orange"


def test_r63_crews_never_fill_more_than_two_outposts():
    red = {"rocket": stack("nyx", "crew"), "outposts": [stack("eros", "NASA"), stack("toro", "ESA")]}
    assert scene(red=red, white={}, green={}).refused(Transfer((CREW,), "outpost")).rule == "E6"


def test_e5_r59_a_freighter_unloads_but_never_reloads():
    play = scene(red={"freighter": stack("leo", "Ion Drive"), "leo": ["Dumbo"]})
    assert play.refused(Transfer(cards("Dumbo"), "freighter")).rule == "E5"
    assert play.do(Transfer(cards("Ion Drive"), "leo")).stack("freighter") is None


def test_r109_grinding_lowers_the_dry_mass_and_dirties_the_tank():
    play = rocket("eros", "Mass Driver", "CVD Molding", tanks=1).do(Grind(cards("CVD Molding")))
    assert (play.stack().tank.dry, play.wet_mass(), play.stack().tank.grade) == (5, "9", "dirt")
    assert card("CVD Molding") in play.game.hands["red"]


def test_r109_grinding_needs_a_dirt_thruster_and_comes_before_the_move():
    assert rocket("eros", "Dumbo", "CVD Molding").refused(Grind(cards("CVD Molding"))).rule == "Dirt Rocket"
    play = rocket("earth-heo", "Mass Driver", "CVD Molding").do(fly("leo", "Mass Driver"))
    assert "already moved" in play.refused(Grind(cards("CVD Molding"))).reason


def test_r109_grinding_a_crew_is_a_felony():
    play = scene(white={"rocket": stack("leo", "Mass Driver", "crew")})
    assert "felony" in play.refused(Grind(("crew-white",))).reason


@pytest.mark.parametrize(
    "action",
    [
        LoadFuel(0),
        LoadFuel(-3),
        LoadFuel(5),
        CashFuel(-1),
        CashFuel(3),
        DumpFuel(-1),
        DumpFuel(99),
        Transfer((), "leo"),
        Transfer(("anvil",), "leo"),
        Transfer((CREW, CREW), "leo"),
        Transfer((CREW,), "outpost-9"),
        Transfer((CREW,), "rocket"),
        Transfer((CREW,), "leo", owner="blue"),
        Decommission(("dumbo",)),
        Decommission(("crew-orange",)),
        Discard("anvil"),
        FoundColony("leo"),
        DisbandColony("atlantis"),
        Grind(()),
    ],
)
def test_a_senseless_free_action_is_refused_with_its_section(action):
    assert rocket("leo", "crew", tanks=2).refused(action).rule
