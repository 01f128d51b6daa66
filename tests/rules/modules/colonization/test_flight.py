"""Slingshots, radiation belts and the cycler (K1, K2)."""

import pytest

from rules.modules.colonization.radiation import AskCycler
from rules.modules.colonization.sunspots import comets_out_of_season
from rules.solar.flight.launch import Launch, ignite, terrain
from rules.solar.flight.mover import Blocked, Drive, Flight, Mover
from rules.solar.operations.income import Income
from tests.rules.solar.scenes import CREW, fly, rolled, scene, stack
from tests.support.expansions import game, side, warned
from tests.support.game import BOARD

PANELS = "Cascade Photovoltaic"
TO_GEO = fly("earth-heo van-allen-belt geo", "Hall Effect")


def ion_rocket(die, year=1, seat="red", **rivals):
    """Net thrust 2, on panels of rad-hardness 1."""
    rocket = stack("leo", "Hall Effect", PANELS, tanks=5)
    return game("", (die,), year=year, **{seat: {"rocket": rocket}}, **rivals)


def entering(space, play, drive, free=0):
    link = next(link for link in BOARD.links if link.end.id == space and link.start.kind != "site")
    mover = Mover(BOARD, drive, terrain(play.view, play.stack(), borrowing=False))
    return mover.step(Flight(-1, 0, 0, True, free), link)


@pytest.mark.parametrize(("year", "free"), [(1, 2), (3, 0), (7, 0)])
def test_r105_venus_pays_only_in_the_blue_sector(year, free):
    assert entering("venus-flyby", ion_rocket(1, year), Drive(thrust=2)).free == free


def test_r43_a_flyby_pays_nothing_in_the_basic_game():
    play = scene(red={"rocket": stack("leo", "crew")})
    assert entering("earth-flyby", play, Drive(thrust=2)).free == 0


def test_r104_the_oberth_burn_is_paid_for_and_gives_the_base_thrust():
    play = ion_rocket(1)
    drive = ignite(play.view, play.stack(), Launch("hall-effect")).drive
    flight = entering("solar-oberth-flyby", play, drive, free=1)
    assert (flight.tmps, flight.free) == (1, 1 + 3)
    assert entering("solar-oberth-flyby", play, drive._replace(fuel=0), free=1) is Blocked.FUEL


def test_k1_a_free_burn_costs_no_fuel():
    play = game("", red={"rocket": stack("2621a", "crew")}).do(fly("venus-flyby", CREW))
    assert "2 free burns" in play.text
    flight = entering("geo", play, Drive(thrust=1, burn=1), free=1)
    assert (flight.tmps, flight.fuel, flight.free) == (0, 0, 0)


def test_k2_example_lost_panels_halt_the_rocket_in_the_belt():
    play = ion_rocket(4)
    assert "is 50%" in warned(play, TO_GEO)
    play.do(TO_GEO)
    assert (play.stack().at, side(play, PANELS), play.game.decisions) == ("van-allen-belt", None, [])


@pytest.mark.parametrize(("die", "year", "end"), [(3, 1, "geo"), (1, 7, "geo"), (2, 7, "van-allen-belt")])
def test_r42_only_a_higher_level_hurts_and_red_adds_two(die, year, end):
    assert ion_rocket(die, year).do(TO_GEO).stack().at == end


def test_k2_the_cycler_spares_its_owner_and_those_he_allows():
    assert rolled(ion_rocket(6, seat="purple").do(TO_GEO)) == []
    play = ion_rocket(6, purple={}).do(AskCycler("purple"))
    play.answer("purple", play.asked("purple").choices[0].id)
    assert play.do(TO_GEO).stack().at == "geo"


@pytest.mark.parametrize(("sail", "boosted"), [("Mag Sail", True), ("Electric Sail", False)])
def test_r103_a_mag_sail_gains_a_burn_in_a_belt(sail, boosted):
    play = game("", red={"rocket": stack("earth-heo", sail)}).do(fly("van-allen-belt", sail))
    assert ("1 free burn" in play.text) == boosted


@pytest.mark.parametrize(("year", "comet"), [(1, "encke"), (3, "phaethon"), (7, "icarus")])
def test_r105_a_synodic_comet_opens_in_its_own_sector(year, comet):
    assert {"encke", "phaethon", "icarus"} - set(comets_out_of_season(ion_rocket(1, year).view)) == {comet}


def test_m1_a_crew_alone_has_one_operation():
    assert "no operation left" in ion_rocket(1).do(Income()).refused(Income()).reason


@pytest.mark.parametrize(("afterburn", "free"), [(False, 5), (True, 6)])
def test_r104_the_oberth_pays_the_base_thrust_and_one_more_for_afterburning(afterburn, free):
    play = game("", red={"rocket": stack("geo", "De Laval Nozzle", "Fusor", tanks=20)})
    drive = ignite(play.view, play.stack(), Launch("de-laval-nozzle", afterburn)).drive
    assert (drive.thrust, entering("solar-oberth-flyby", play, drive).free) == (3 + afterburn, free)


@pytest.mark.parametrize(("space", "free"), [("jupiter-flyby", 4), ("van-allen-belt", 1)])
def test_r39_r103_a_flyby_or_a_mag_sails_belt_pays_once_a_move(space, free):
    play, drive = ion_rocket(1), Drive(thrust=1, belt_boost=True)
    first = entering(space, play, drive)
    mover = Mover(BOARD, drive, terrain(play.view, play.stack(), borrowing=False))
    again = mover.step(first._replace(via=-1), BOARD.links[first.via])
    assert first.free == again.free == free


def test_r40_free_burns_lapse_with_the_move_and_refund_nothing():
    play = game("", red={"rocket": stack("1310c", "crew")}).do(fly("jupiter-flyby", CREW))
    assert "4 free burns" in play.text and (play.wet_mass(), play.game.wts["red"]) == ("1", 4)
    onward = "1310c 1410a 1708a 1808a"
    assert "of fuel" in play.next_year().refused(fly(onward, CREW)).reason
