"""On random legal moves with lucky dice, the preview and the flight agree."""

from random import Random

import pytest
from msgspec.structs import replace

from rules.engine import check
from rules.solar.flight.fly import Fly
from rules.solar.flight.launch import launches
from tests.rules.solar.scenes import announced, stack
from tests.support.expansions import EVERY_MODULE, GENERATOR, game, promoted
from tests.support.game import BOARD, STRIP

MOVES = 40
CRAFT = {
    "ion": ("rocket", lambda at: stack(at, "Ion Drive", GENERATOR, "crew", tanks=4)),
    "mag sail": ("rocket", lambda at: stack(at, "Mag Sail", "Nanobot")),
    "solar": ("rocket", lambda at: stack(at, "Mirror Steamer", "Frankenstein Navigator", tanks=9)),
    "torch": ("rocket", lambda at: stack(at, "Dense Plasma Focus", GENERATOR, tanks=2, grade="isotope")),
    "freighter": ("freighter", lambda at: stack(at, "HIIPER", "Dumbo")),
    "bernal": ("bernal", lambda at: promoted(at, tanks=12)),
}
FLYBYS = [space.id for space in BOARD.spaces.values() if space.flyby]
ANYWHERE = [space.id for space in BOARD.spaces.values() if not space.is_lander and space.kind != "site"]
NEAR_FLYBYS = [near for flyby in FLYBYS for near in BOARD.neighbours[flyby] if near in ANYWHERE]


def wander(dice, play, craft):
    """The longest legal move along a random walk, if there is one."""
    ways = [launch for launch, _ in launches(play.view, play.stack(craft))]
    if not ways:
        return None
    move, legal = Fly(craft, (), replace(dice.choice(ways), hoard=dice.random() < 0.3), "pay"), None
    while len(move.path) < 14 and (onward := move.course(play.view, "red").onward()):
        move = replace(move, path=(*move.path, dice.choice(onward)))
        legal = legal if check(play.view, "red", move) else move
    return legal


@pytest.mark.parametrize("name", CRAFT)
def test_the_preview_and_the_flight_agree_on_place_burns_and_fuel(name):
    (craft, build), dice, flown, boosted = CRAFT[name], Random(name), 0, 0
    for _ in range(MOVES):
        at = dice.choice(dice.choice([ANYWHERE, sorted(NEAR_FLYBYS)]))
        # Hazards are paid off, so a 1 is the luckiest roll.
        play = game(EVERY_MODULE, (1,) * 30, year=dice.randint(1, 12), red={"wts": 99, craft: build(at)})
        if not (move := wander(dice, play, craft)):
            continue
        course = move.course(play.view, "red")
        before = course.stack.tank.position if course.stack.tank else 0
        afterburn = STRIP.steps(before, 1) - STRIP.steps(course.ignition.position, 1)
        (flight,) = announced(play.do(move), "flight")
        assert (play.stack(craft).at, flight.data["burns"], flight.data["steps"]) == (
            course.end,
            course.flight.tmps,
            course.fuel_steps + afterburn,
        ), (at, move)
        flown, boosted = flown + 1, boosted + bool(course.flight.boosts)
    assert flown >= MOVES // 4 and boosted
