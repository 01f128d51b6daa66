"""Up to three ways worth choosing between: the least fuel, the fewest years and the safest."""

from rules.engine import View
from rules.planning.labels import Stop, origin
from rules.planning.outlook import Outlook
from rules.planning.planner import EFFORT, craft_for, find, plan_to
from rules.planning.plans import OBJECTIVES, Advice, Objective, Trip
from rules.planning.shortfall import shortfall
from rules.solar.stacks.model import Stack

_TOTAL_EFFORT = 2 * EFFORT


def advise(view: View, stack: Stack, trip: Trip) -> Advice:
    """The stack may be an imagined one. A plan that is best on several counts is offered once."""
    craft = craft_for(view, stack, trip)
    first = origin(craft)
    cheapest, certain, used = find(first, trip, "fuel")
    if cheapest is None:
        return Advice((), shortfall(craft, trip, proven=certain))
    found = [cheapest]
    proven: dict[Objective, bool] = {"fuel": certain, "years": True, "safety": certain}
    open_questions: list[Objective] = ["years"] * bool(cheapest.previous)
    if cheapest.hazards > Outlook(craft, trip, "safety", timed=False).fewest_hazards(first):
        open_questions.append("safety")
    for by in open_questions:
        end, proven[by], effort = find(first, trip, by, min(EFFORT, (_TOTAL_EFFORT - used) * 2 // 3))
        found += [end] if end else []
        used += effort
    winners: dict[int, list[Objective]] = {}
    for by in OBJECTIVES:
        winners.setdefault(min(range(len(found)), key=lambda n: _merit(found[n], by)), []).append(by)
    return Advice(
        tuple(
            plan_to(found[n], trip, tuple(best_for), all(proven[by] for by in best_for))
            for n, best_for in winners.items()
        )
    )


def _merit(end: Stop, by: Objective) -> tuple[int, int, int]:
    if by == "fuel":
        return end.spent, end.year, end.hazards
    return (end.year, end.spent, end.hazards) if by == "years" else (end.hazards, end.spent, end.year)
