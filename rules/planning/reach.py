"""Everywhere that a stack can get to."""

from rules.engine import View
from rules.planning.craft import Craft
from rules.planning.plans import MAX_YEARS, Arrival, Objective, Trip
from rules.planning.search import Search, origin
from rules.solar.stacks.model import Stack


def reach(
    view: View,
    stack: Stack,
    by: Objective = "fuel",
    *,
    max_years: int = MAX_YEARS,
    max_hazards: int | None = None,
    borrowing: bool = False,
) -> dict[str, Arrival]:
    """The best arrival at each space where the stack can stop, best first. It does not refuel."""
    first = origin(Craft(view, stack, borrowing=borrowing), stack.tank.position if stack.tank else 0)
    trip = Trip("", borrowing=borrowing, max_years=max_years, max_hazards=max_hazards)
    arrivals: dict[str, Arrival] = {}
    for stop in Search(first, trip, by, 400_000).stops():
        if stop.at not in arrivals:
            years = stop.year if stop.previous else 0
            arrivals[stop.at] = Arrival(years, stop.spent, stop.craft.steps(stop.position), stop.hazards)
    return arrivals
