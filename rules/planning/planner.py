"""The best way for one objective, and the fewest tanks that make a trip."""

from typing import NamedTuple

from msgspec.structs import replace

from rules.components import Board
from rules.engine import Refusal, View
from rules.planning.craft import Craft
from rules.planning.labels import Stop, origin
from rules.planning.legs import legs_to
from rules.planning.plans import MAX_WAYPOINTS, MAX_YEARS, Objective, Plan, Trip
from rules.planning.search import Search
from rules.planning.seasons import first_year
from rules.solar.flight.hazards import hazard_fee
from rules.solar.stacks.model import Stack

EFFORT = 30_000
"""The labels that one objective may take up. Fuel decides if there is a way at all, and gets double."""

_FIRST_TRY = 9_000


class Finding(NamedTuple):
    """If `proven`, nothing is better than `end`, or there is no way at all."""

    end: Stop | None
    proven: bool
    effort: int


def best_plan(view: View, stack: Stack, trip: Trip, by: Objective = "fuel") -> Plan | None:
    """The stack may be an imagined one. A plan to where it already stands has no legs.

    None means that no way was found; `advise` says why.
    """
    first = origin(craft_for(view, stack, trip))
    end, proven, _ = find(first, trip, by)
    if end is None and not proven and by != "fuel":
        end = find(first, trip, "fuel").end
    return plan_to(end, trip, (by,), proven) if end else None


def fewest_tanks(view: View, stack: Stack, trip: Trip) -> int | None:
    """The tanks to add to what is aboard: 0 if it can go now, and None if no amount was found enough."""
    return tanks_short(craft_for(view, stack, trip), trip, EFFORT)


def tanks_short(craft: Craft, trip: Trip, effort: int) -> int | None:
    """More fuel never hurts, since it can be dumped. Too few tanks are mostly ruled out at once."""
    tank = craft.stack.tank
    room = craft.strip.room(tank.position) if tank else 0
    too_few, enough, stride = -1, None, 1
    while too_few < (room if enough is None else enough - 1) and effort > 0:
        tanks = min(room, too_few + stride) if enough is None else (too_few + enough) // 2
        end, _, used = find(origin(craft, tanks), trip, "fuel", effort, first_try=0)
        too_few, enough = (too_few, tanks) if end else (tanks, enough)
        stride, effort = stride * 2 if used else 1, effort - used
    return enough


def find(
    first: Stop, trip: Trip, by: Objective, effort: int = EFFORT, first_try: int = _FIRST_TRY
) -> Finding:
    """The full search, helped out by a hasty or a patient one where it grows too large."""
    search = Search(first, trip, by)
    end = search.best(effort * 3 // 4 if by == "years" else min(effort, first_try))
    if end or search.finished:
        return Finding(end, True, search.effort)
    if by == "years":
        hasty = Search(first, trip, by, hasty=True)
        return Finding(hasty.best(effort - search.effort), False, search.effort + hasty.effort)
    patient = Search(first, replace(trip, max_years=MAX_YEARS), by, patient=True)
    end = patient.best((2 * effort if by == "fuel" else effort) - search.effort)
    if end is None or end.year <= trip.max_years:
        return Finding(end, bool(end) or patient.finished, search.effort + patient.effort)
    end = search.best(effort - search.effort - patient.effort)
    return Finding(end, bool(end) or search.finished, search.effort + patient.effort)


def plan_to(end: Stop, trip: Trip, best_for: tuple[Objective, ...], proven: bool) -> Plan:
    view, seat = end.craft.view, end.craft.stack.owner
    year, fee = first_year(view, seat), hazard_fee(view, seat)
    return Plan(seat, end.craft.stack.id, trip, best_for, year, legs_to(end), proven, fee)


def craft_for(view: View, stack: Stack, trip: Trip) -> Craft:
    """Refuses a trip that makes no sense."""
    if len(trip.via) > MAX_WAYPOINTS:
        raise Refusal(f"A plan can have at most {MAX_WAYPOINTS} waypoints.")
    board = view[Board]
    for space in trip.via:
        board.space(space)
    if board.space(trip.to).is_lander:
        raise Refusal(f"A move cannot end on a lander burn ({board.label(trip.to)}).", "G4")
    return Craft(view, stack, borrowing=trip.borrowing)
