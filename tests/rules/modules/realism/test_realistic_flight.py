"""X2-X5, each beside the same position with the module off."""

import pytest

from rules.components import Board
from rules.modules.realism.open_cycle import Flush
from rules.planning.planner import best_plan
from rules.planning.plans import Trip
from rules.solar.operations.prospect import Prospect
from rules.solar.stacks import cargo
from tests.rules.solar.scenes import fly, rolled, stack
from tests.support.expansions import GENERATOR, drive, game, promoted
from tests.support.game import BOARD, card
from tests.support.plans import fly_plan

NERVA = ("Cermet NERVA", "H-6Li Fusor")
PAST_VENUS = "venus-flyby 2822a"
THERMOACOUSTIC = ("Cascade Thermoacoustic", "Pebble Bed Fission", "Bubble Membrane")
"""The generator needs 2 therms, and the radiator gives 1."""

FOCUS_FUSION = ("Dense Plasma H-B Focus Fusion", GENERATOR)
"""Thrust 2, and 5 more when it afterburns."""


def rocket_game(modules, at, *cards, tanks=4, grade="water", **entries):
    return game(modules, red={"rocket": stack(at, *cards, tanks=tanks, grade=grade), "wts": 40}, **entries)


def course(play, move):
    return move.course(play.view, "red")


def steps(play):
    return cargo.fuel_steps(play.view, play.stack())


def test_x2_a_flush_gives_the_missing_therm_and_a_point_of_thrust_for_one_step():
    play = rocket_game("open-cycle", "leo", "Hall Effect", *THERMOACOUSTIC, tanks=2)
    assert "1 therm" in play.refused(fly("earth-heo", "Hall Effect")).reason
    before = steps(play)
    play.do(fly("earth-heo", "Hall Effect", open_cycle=True))
    assert "+ 1 (open cycle)" in play.text
    assert before - steps(play) == 1 + 2


def test_x2_is_refused_when_off_or_on_dirt():
    off = rocket_game("", "leo", "Hall Effect", *THERMOACOUSTIC)
    assert off.refused(fly("earth-heo", "Hall Effect", open_cycle=True)).rule == "X2"
    dirty = rocket_game("open-cycle", "leo", "Mass Driver", "MHD Open-Cycle", "Penning Trap", grade="dirt")
    assert "water or isotope" in dirty.refused(fly("earth-heo", "Mass Driver", open_cycle=True)).reason


def test_x2_adds_to_an_afterburn():
    play = rocket_game("open-cycle", "leo", "Ion Drive", "Granular Rainbow Corral", tanks=1)
    plain = drive(play, "rocket", "Ion Drive")
    both = drive(play, "rocket", "Ion Drive", afterburn=True, open_cycle=True)
    assert both.thrust >= plain.thrust + 2
    assert plain.steps(plain.fuel) - both.steps(both.fuel) == 2


def test_x2_gives_a_gigawatt_thruster_the_therm_but_no_thrust():
    cards = ("Dense Plasma H-B Focus Fusion", "Z-Pinch Microfission")
    play = rocket_game("open-cycle gw-thruster", "leo", *cards, tanks=1, grade="isotope")
    assert play.refused(fly("earth-heo", cards[0])).rule == "O1"
    play.do(fly("earth-heo", cards[0], open_cycle=True))
    assert "open cycle" not in play.text


def test_x2_needs_the_generator_in_the_thrusters_chain():
    play = rocket_game("open-cycle", "leo", *NERVA, "Granular Rainbow Corral")
    assert play.refused(fly("earth-heo", "Cermet NERVA", open_cycle=True)).rule == "O1"


def test_x2_cools_a_robonaut_without_moving():
    play = rocket_game("open-cycle", "ceres", "Flywheel Tractor", *THERMOACOUSTIC)
    prospect, before = Prospect(card("Flywheel Tractor"), "buggy", ("ceres",)), steps(play)
    assert play.refused(prospect).rule == "O1"
    (flush,) = play.offers(Flush)
    play.do(flush)
    assert before - steps(play) == 1
    assert play.refused(flush).rule == "X2"
    play.do(prospect)


def test_x2_plans_use_the_flush():
    play = rocket_game("open-cycle", "leo", "Hall Effect", *THERMOACOUSTIC, tanks=3)
    plan = best_plan(play.view, play.stack(), Trip("earth-heo"))
    assert plan.legs[0].action.launch.open_cycle
    fly_plan(play.state, plan)


@pytest.mark.parametrize(("module", "lands"), [("", True), ("torch-ships", False)])
def test_x3_a_gigawatt_afterburn_buys_burns_but_not_a_landing(module, lands):
    play = rocket_game(
        f"gw-thruster {module}", "nysa-contact-binary", *FOCUS_FUSION, "Mass Driver", grade="isotope"
    )
    fired = drive(play, "rocket", FOCUS_FUSION[0], afterburn=True)
    assert fired.thrust > BOARD.sites["nysa"].size
    landing = fly("nysa", FOCUS_FUSION[0], afterburn=True)
    if lands:
        assert play.do(landing).stack().at == "nysa"
    else:
        assert f"net thrust is {fired.thrust - 4}" in play.refused(landing).reason


def test_x3_belts_are_crossed_at_the_lower_thrust():
    def danger(module):
        cards = (*FOCUS_FUSION, "Bubble Membrane")
        play = rocket_game(f"gw-thruster {module}", "earth-flyby", *cards, grade="isotope")
        move = fly("3220a", FOCUS_FUSION[0], afterburn=True)
        return course(play, move).damage_chance(play.view), rolled(play.do(move))

    assert danger("") == (0, [])
    chance, rolls = danger("torch-ships")
    assert chance > 0
    assert len(rolls) == 1


def corner():
    """A way round a corner on a Hohmann in the Earth zone, with no burn space on it."""
    return next(
        (came.start.id, f"{came.end.id} {link.end.id}")
        for came in BOARD.links
        if came.end.kind == "hohmann" and came.start.zone == "earth" and came.start.kind == "hohmann"
        for link in BOARD.exits[came.end.id]
        if link.id not in (came.onward, came.back) and link.end.kind == "hohmann"
    )


@pytest.mark.parametrize(("module", "burns"), [("", 2), ("torch-ships", 1)])
def test_x3_a_sails_first_pivot_is_one_burn(module, burns):
    start, path = corner()
    play = rocket_game(module, start, "Photon Kite Sail", tanks=0)
    assert course(play, fly(path, "Photon Kite Sail")).flight.tmps == burns
    rocket = rocket_game(module, start, *NERVA)
    assert course(rocket, fly(path, "Cermet NERVA")).flight.tmps == 2


def space_in(zone):
    return next(space.id for space in BOARD.spaces.values() if space.zone == zone and space.kind == "hohmann")


@pytest.mark.parametrize(
    ("zone", "printed", "dimmed"),
    [("mars", -1, -1), ("ceres", -2, -3), ("jupiter", -3, -5), ("saturn", -4, -7)],
)
def test_x4_solar_thrust_fades_faster(zone, printed, dimmed):
    def modifier(module, thruster):
        play = rocket_game(module, space_in(zone), thruster)
        return cargo.solar_modifier(play.view, play.stack(), play.stack().cards[0])

    assert modifier("", "Mirror Steamer") == printed
    assert modifier("solar-flux", "Mirror Steamer") == dimmed
    assert modifier("solar-flux", "Electric Sail") == printed


def test_x4_is_in_the_net_thrust():
    thrusts = [
        drive(
            rocket_game(module, space_in("ceres"), "Mirror Steamer", tanks=0), "rocket", "Mirror Steamer"
        ).thrust
        for module in ("", "solar-flux")
    ]
    assert thrusts == [3, 2]


@pytest.mark.parametrize(
    ("module", "thruster", "lacks"),
    [
        ("", "Mirror Steamer", []),
        ("solar-flux", "Mirror Steamer", ["sunlight"]),
        ("solar-flux", "Electric Sail", []),
    ],
)
def test_x4_has_no_solar_power_from_uranus(module, thruster, lacks):
    play = rocket_game(module, space_in("uranus"), thruster)
    assert cargo.lacks(play.view, play.stack(), play.stack().cards[0]) == lacks


def test_x4_spares_the_collimator():
    station = promoted(space_in("uranus"))
    station["cards"] = ["Palmer LSP Aerosol Lens"]
    play = game("bernal solar-flux", green={"bernal": station}, red={})
    bernal = play.stack("bernal")
    assert bernal.cards[0].side == "purple"
    assert cargo.solar_modifier(play.view, bernal, bernal.cards[0]) == -5
    assert not play.view[Board].zones["uranus"].has_solar_power


def test_x5_example_nerva_at_venus():
    play = rocket_game("hazardous-flybys", "2621a", *NERVA, tanks=6, dice=(3,))
    before = steps(play)
    play.do(fly("venus-flyby", "Cermet NERVA", skim="venus-flyby"))
    assert "5 free burns" in play.text
    assert "thrust 7 (Cermet NERVA)." in play.text
    assert (rolled(play), before - steps(play)) == ([3], 4)


def test_x5_a_one_wrecks_the_craft_and_the_fee_spares_it():
    move = {"thruster": "Cermet NERVA", "skim": "venus-flyby"}
    play = rocket_game("hazardous-flybys", "2621a", *NERVA, tanks=3, dice=(1,))
    assert play.do(fly(PAST_VENUS, **move)).stack() is None
    play = rocket_game("hazardous-flybys", "2621a", *NERVA, tanks=3, dice=(1,))
    assert play.do(fly(PAST_VENUS, hazards="pay", **move)).stack().at == "2822a"
    assert play.game.wts["red"] == 36


@pytest.mark.parametrize(
    ("module", "entries", "reason"),
    [
        ("", {}, "allows no hazardous pass"),
        ("hazardous-flybys", {"tanks": 12}, "needs net thrust 7, and yours is 6"),
        ("hazardous-flybys", {"year": 4}, "out of season"),
    ],
)
def test_x5_refusals(module, entries, reason):
    play = rocket_game(module, "2621a", *NERVA, **{"tanks": 3, **entries})
    assert reason in play.refused(fly("venus-flyby", "Cermet NERVA", skim="venus-flyby")).reason


def test_x5_a_moon_boost_needs_thrust_9():
    play = rocket_game("hazardous-flybys", "3216a", *NERVA, tanks=3)
    assert "net thrust 9" in play.refused(fly("3117a", "Cermet NERVA", skim="3117a")).reason
    assert course(play, fly("3117a", "Cermet NERVA", skim="3117a", afterburn=True)).flight.free == 3


def test_x5_is_never_paid_with_a_free_burn_and_comes_once_a_move():
    play = rocket_game("hazardous-flybys", "2621a", *NERVA, tanks=3)
    skimming = course(play, fly("", "Cermet NERVA", skim="venus-flyby")).mover
    (to_venus,) = (link for link in BOARD.exits["2621a"] if link.end.id == "venus-flyby")
    passed = skimming.step(skimming.start._replace(free=2), to_venus)
    assert (passed.free, passed.tmps) == (2 + 5, 1)
    (to_sun,) = (link for link in BOARD.exits["2817a"] if link.end.id == "solar-oberth-flyby")
    after_the_sun = skimming.step(skimming.start, to_sun)
    assert after_the_sun.free == 7
    assert skimming.step(after_the_sun._replace(via=-1), to_venus).name == "SKIM"
    assert skimming.step(passed._replace(via=-1), to_sun).free == passed.free


def test_x5_plans_find_the_pass_and_the_referee_agrees():
    def plan(module):
        play = rocket_game(module, "leo", *NERVA, tanks=7, dice=(1,) * 9)
        return play, best_plan(play.view, play.stack(), Trip("hektor"))

    play, found = plan("hazardous-flybys")
    assert "earth-flyby" in [leg.action.launch.skim for leg in found.legs]
    fly_plan(play.state, found)
    assert found.years < plan("")[1].years
