"""Which burn comes next, and where it takes the ship."""

from fractions import Fraction
from functools import lru_cache
from math import ceil

from rules.engine import View
from rules.interstellar.charts.starmap import StarMap
from rules.interstellar.charts.tracks import Charts, Drive
from rules.interstellar.ship.equipment import drive, fuel_steps, speed
from rules.interstellar.ship.model import Ship


def burn_cost(engine: Drive, change: int) -> int:
    return ceil(abs(change) * engine.fuel)


def reachable(speeds: tuple[Fraction, ...], engine: Drive, step: int, fuel: int) -> list[int]:
    """The steps of the speed track that one turn's burn can give."""
    steps = range(max(0, step - engine.thrust * engine.slows), min(len(speeds), step + engine.thrust + 1))
    return [after for after in steps if burn_cost(engine, after - step) <= fuel]


@lru_cache(maxsize=65_536)
def approach(
    speeds: tuple[Fraction, ...], engine: Drive, distance: int, step: int, lying: bool, fuel: int
) -> tuple[int, ...] | None:
    """The speed step for each turn of the quickest flight that stops after exactly this many spaces."""
    steps = reachable(speeds, engine, step, fuel)
    if not distance and 0 in steps:
        return (0,)
    plans = []
    for after in filter(None, steps):
        left, moved = fuel - burn_cost(engine, after - step), 0 if lying else ceil(speeds[after])
        if moved > distance or burn_cost(engine, after) > left:
            continue
        if rest := approach(speeds, engine, distance - moved, after, not lying and speeds[after] < 1, left):
            plans.append((after, *rest))
    return min(plans, key=lambda plan: (len(plan), max(plan), abs(plan[0] - step)), default=None)


def flight_plan(view: View, ship: Ship) -> tuple[int, ...] | None:
    """The autopilot's burns from here to a stop at the destination, if the engine alone can make one."""
    engine = None if ship.beehive else drive(view, ship)
    if engine is None or ship.destination is None:
        return None
    speeds = view[Charts].speeds
    return approach(speeds, engine, len(ship.route), ship.step, ship.lying, fuel_steps(view, ship))


def next_step(view: View, ship: Ship) -> int:
    """The speed step after this turn's burn. An autopilot that cannot stop at the destination coasts."""
    engine = None if ship.beehive else drive(view, ship)
    if engine is None:
        return ship.step
    if (wanted := ship.throttle) is None:
        return (flight_plan(view, ship) or (ship.step,))[0]
    steps = reachable(view[Charts].speeds, engine, ship.step, fuel_steps(view, ship))
    return min(steps, key=lambda step: abs(step - wanted))


def spaces_ahead(view: View, ship: Ship) -> list[str]:
    """What this turn's move will enter, as far as the first junction that the course does not settle."""
    pace = speed(view, ship) if ship.beehive else view[Charts].speeds[next_step(view, ship)]
    spaces = 0 if ship.lying else ceil(pace)
    path = [ship.came_from, ship.at, *ship.route[:spaces]]
    ahead = ship.route[:spaces]
    while len(ahead) < spaces and len(ways := view[StarMap].onward(str(path[-1]), path[-2])) == 1:
        path += ways
        ahead += ways
    return ahead
