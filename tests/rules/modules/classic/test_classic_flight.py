from rules.components import Board
from rules.planning import Trip
from rules.planning.craft import Craft
from rules.planning.shortfall import shortfall
from rules.solar.flight.course import Drop
from rules.solar.flight.launch import terrain
from rules.solar.operations.prospect import Prospect
from rules.solar.operations.refuel import Refuel
from rules.solar.stacks import cargo
from rules.solar.stacks.fuel import CashFuel, Grind
from tests.rules.solar.scenes import aboard, cards, claim, fly, rolled, stack
from tests.support.classic import CREW, classic, difference
from tests.support.game import card

DIRT = "Pulsed Plasmoid"
"""3•1, solar, and with no supports."""

SCOOP = ("Atmospheric Scoop", "Flywheel Compulsator")
TO_GEO = "van-allen-belt geo"


def rocket(at, *aboard, dice=(), **fuel):
    return classic(dice, red={"rocket": stack(at, *aboard, **fuel)})


@difference("hardy-sails")
def test_8_3c_no_belt_harms_the_mag_sail():
    play = rocket("earth-heo", "Mag Sail", "CVD Molding", "Electroforming", dice=[6])
    play.do(fly("van-allen-belt", "Mag Sail"))
    assert card("Mag Sail") in aboard(play)


@difference("hardy-sails")
def test_8_3c_each_belt_adds_to_the_mag_sails_thrust():
    play = rocket("earth-flyby", "Mag Sail", "CVD Molding", "Electroforming", dice=[1])
    play.do(fly("3319a 3317b 3416a sol-mars-l1 phobos", "Mag Sail"))
    assert "thrust 1 (Mag Sail)." in play.text and play.stack().at == "phobos"


@difference("comet-entry")
def test_8_5c_a_raygun_reaches_a_comet_out_of_season():
    red = {"rocket": stack("hermes-barycenter", "crew", "Helical Railgun", "Flywheel Compulsator", tanks=3)}
    play = classic([1], sunspot=3, red=red)
    assert "blue sector" in play.refused(fly("hermes-a", CREW)).reason
    assert claim(play.do(Prospect(card("Helical Railgun"), "raygun", ("hermes-a",))), "hermes-a")


def test_the_planner_does_not_count_on_a_season_that_only_events_bring():
    play = classic(sunspot=3, red={"rocket": stack("leo", DIRT, tanks=8)})
    lack = shortfall(Craft(play.view, play.stack()), Trip("hermes-a"), proven=True)
    assert "only in the blue sector" in lack.text


@difference("scrap-jettison")
def test_8_3d_a_jettisoned_card_never_forms_an_outpost():
    play = rocket("earth-heo", "crew", "Dumbo", tanks=4)
    assert "only become: scrap" in play.refused(fly(TO_GEO, CREW, drops=[Drop(1, ("dumbo",))])).reason
    play.do(fly(TO_GEO, CREW, drops=[Drop(1, ("dumbo",), outpost=False)]))
    assert "dumbo" in play.game.hands["red"]


@difference("dirt-is-water")
def test_8_3e_a_dirt_rocket_fills_up_at_a_dry_site_with_what_counts_as_water():
    play = rocket("hermes-a", DIRT, "crew").do(Refuel("isru", "dirt"))
    assert play.wet_mass() == "32"
    assert play.do(fly("hermes-barycenter", CREW)).stack().tank.grade == "water"


@difference("dirt-is-water")
def test_8_3e_ground_cards_are_water_too():
    play = rocket("leo", DIRT, "CVD Molding").do(Grind(cards("CVD Molding")))
    assert play.do(CashFuel(3)).game.wts["red"] == 7


@difference("dirt-is-water")
def test_8_3e_cards_are_ground_up_in_mid_move():
    play = rocket("earth-heo", DIRT, "CVD Molding", dice=[1])
    assert "you have 0" in play.refused(fly(TO_GEO, DIRT)).reason
    play.do(fly(TO_GEO, DIRT, drops=[Drop(1, cards("CVD Molding"), ground=True)]))
    assert (play.stack().at, aboard(play), play.wet_mass()) == ("geo", cards(DIRT), "3 3/4")
    assert "spending 1 step" in play.text and cargo.fuel_steps(play.view, play.stack()) == 16


def test_8_3e_fuel_that_is_still_to_be_ground_cannot_be_burnt():
    play = rocket("van-allen-belt", DIRT, "CVD Molding")
    move = fly("geo earth-luna-l1", DIRT, drops=[Drop(1, cards("CVD Molding"), ground=True)])
    assert "you have 0" in play.refused(move).reason


def test_8_3e_a_card_lost_before_it_is_ground_gives_no_fuel():
    play = rocket("earth-heo", DIRT, "Ti/K Heat Pipe (heavy)", dice=[6])
    play.do(fly(TO_GEO, DIRT, drops=[Drop(1, cards("Ti/K Heat Pipe"), ground=True)]))
    assert "plan" not in [choice.id for choice in play.asked("red").choices]


def test_8_3e_only_the_dirt_thruster_grinds():
    play = rocket("earth-heo", DIRT, "crew", "CVD Molding", tanks=9)
    move = fly(TO_GEO, CREW, drops=[Drop(1, cards("CVD Molding"), ground=True)])
    assert "dirt thruster that is firing" in play.refused(move).reason


@difference("safe-scoop")
def test_6_4f_a_scoop_aerobrakes_safely_and_fills_up_even_at_earth():
    play = rocket("van-allen-belt", "crew", *SCOOP, dice=[1])
    assert play.view[Board].spaces["3119b"].hazard == "aerobrake"
    assert rolled(play.do(fly("3119b", CREW))) == []
    assert play.do(Refuel("scoop")).wet_mass() == "32"


def test_6_4f_a_scoop_without_its_supports_is_no_shield():
    play = rocket("van-allen-belt", "crew", SCOOP[0])
    assert not terrain(play.view, play.stack(), borrowing=False).shielded
