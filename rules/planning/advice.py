"""Up to three ways worth choosing between: the least fuel, the fewest years and the safest."""

from msgspec.structs import replace

from rules.engine import View
from rules.planning.labels import Stop, origin
from rules.planning.planner import EFFORT, craft_for, find, plan_to
from rules.planning.plans import OBJECTIVES, Advice, Objective, Trip
from rules.planning.shortfall import shortfall
from rules.solar.stacks.model import Stack

_TOTAL_EFFORT = 2 * EFFORT
_RECKLESS = 0.25
"""A plan this likely to lose cards to radiation is listed after the others, however cheap."""


def advise(view: View, stack: Stack, trip: Trip) -> Advice:
    """The stack may be an imagined one. A plan that is best on several counts is offered once."""
    craft = craft_for(view, stack, trip)
    first = origin(craft)
    cheapest, certain, used = find(first, trip, "fuel")
    if cheapest is None:
        return Advice((), shortfall(craft, trip, proven=certain))
    found = [cheapest]
    proven: dict[Objective, bool] = {"fuel": certain, "years": True, "safety": certain}
    # Another way is worth finding only if it beats the cheapest on its own count.
    stricter: dict[Objective, Trip] = {}
    if cheapest.previous:
        stricter["years"] = replace(trip, max_years=cheapest.year - 1)
    if cheapest.hazards:
        stricter["safety"] = replace(trip, max_hazards=cheapest.hazards - 1)
    for by, limited in stricter.items():
        end, proven[by], effort = find(first, limited, by, min(EFFORT, (_TOTAL_EFFORT - used) * 2 // 3))
        found += [end] if end else []
        used += effort
    winners: dict[int, list[Objective]] = {}
    for by in OBJECTIVES:
        winners.setdefault(min(range(len(found)), key=lambda n: _merit(found[n], by)), []).append(by)
    plans = [
        plan_to(found[n], trip, tuple(best_for), all(proven[by] for by in best_for))
        for n, best_for in winners.items()
    ]
    return Advice(tuple(sorted(plans, key=lambda plan: plan.radiation >= _RECKLESS)))


def _merit(end: Stop, by: Objective) -> tuple[int, int, int]:
    if by == "fuel":
        return end.spent, end.year, end.hazards
    return (end.year, end.spent, end.hazards) if by == "years" else (end.hazards, end.spent, end.year)
