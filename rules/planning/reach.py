"""Everywhere that a stack can get to."""

from rules.engine import View
from rules.planning.craft import Craft
from rules.planning.labels import origin
from rules.planning.plans import MAX_YEARS, Arrival, Objective, Trip
from rules.planning.search import Search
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
    trip = Trip("", borrowing=borrowing, max_years=max_years, max_hazards=max_hazards)
    patient = by != "years" and max_years >= MAX_YEARS
    search = Search(origin(Craft(view, stack, borrowing=borrowing)), trip, by, patient=patient)
    arrivals: dict[str, Arrival] = {}
    for stop in search.stops():
        if stop.at not in arrivals:
            arrivals[stop.at] = Arrival(
                stop.year if stop.previous else 0, stop.spent, stop.left, stop.hazards
            )
    return arrivals
