"""The planner's questions: the best way for one objective, and the fewest tanks that make a trip."""

from bisect import bisect_left

from rules.components import Board, FuelStrip
from rules.engine import Refusal, View
from rules.planning.craft import Craft
from rules.planning.legs import legs_to
from rules.planning.plans import MAX_WAYPOINTS, Objective, Plan, Trip
from rules.planning.search import Search, origin
from rules.solar.stacks.model import Stack

EFFORT = 60_000


def best_plan(view: View, stack: Stack, trip: Trip, by: Objective = "fuel") -> Plan | None:
    """The stack may be an imagined one. A plan to where it already stands has no legs."""
    check_trip(view, trip)
    craft = Craft(view, stack, borrowing=trip.borrowing)
    end = Search(origin(craft, stack.tank.position if stack.tank else 0), trip, by, EFFORT).best()
    return end and Plan(stack.owner, stack.id, trip, (by,), first_year(view, stack.owner), legs_to(end))


def fewest_tanks(view: View, stack: Stack, trip: Trip) -> int | None:
    """The tanks to add to what is aboard: 0 if it can go now, and None if no amount is enough."""
    check_trip(view, trip)
    craft, strip = Craft(view, stack, borrowing=trip.borrowing), view[FuelStrip]
    position, room = (stack.tank.position, strip.room(stack.tank.position)) if stack.tank else (0, 0)

    def enough(tanks: int) -> bool:
        return Search(origin(craft, strip.shift(position, tanks)), trip, "fuel", EFFORT).best() is not None

    # More fuel never hurts, since it can be dumped.
    tanks = bisect_left(range(room + 1), True, key=enough)
    return tanks if tanks <= room else None


def first_year(view: View, seat: str) -> int:
    """The game's year at the seat's present or next turn."""
    game = view.game
    return game.year + (game.seats.index(seat) < game.seats.index(game.active))


def check_trip(view: View, trip: Trip) -> None:
    if len(trip.via) > MAX_WAYPOINTS:
        raise Refusal(f"A plan can have at most {MAX_WAYPOINTS} waypoints.")
    board = view[Board]
    for space in trip.via:
        board.space(space)
    if board.space(trip.to).is_lander:
        raise Refusal(f"A move cannot end on a lander burn ({board.label(trip.to)}).", "G4")
