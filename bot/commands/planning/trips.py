"""A trip as a player asks for it."""

from typing import Annotated

from bot.commands.flight.destinations import suggest_space, suggest_waypoints
from bot.commands.turn.naming import split_names
from bot.ui import Option
from rules.components import LEO, Board
from rules.engine import Refusal
from rules.engine.wording import listed
from rules.planning import Trip

Destination = Annotated[
    str | None, Option("A site or a space. Leave it out to see all that is in reach", suggest=suggest_space)
]
Waypoints = Annotated[
    str | None, Option("Waypoints in order, with commas between", suggest=suggest_waypoints)
]
Back = Annotated[bool, "Come back to LEO afterwards, refuelling on site if that helps"]


def read_trip(board: Board, to: str | None, via: str | None, back: bool) -> Trip | None:
    if not to:
        if via or back:
            raise Refusal("Waypoints and return trips need a destination: give `to` as well.")
        return None
    waypoints = tuple(map(board.find, split_names(via or "")))
    trip = Trip(board.find(to), waypoints, refuel=any(space in board.sites for space in waypoints))
    return and_back(trip) if back else trip


def and_back(trip: Trip) -> Trip:
    if trip.to == LEO:
        return trip
    return Trip(LEO, (*trip.via, trip.to), refuel=True, borrowing=trip.borrowing)


def trip_text(board: Board, start: str, trip: Trip) -> str:
    if trip.via and trip.to == start:
        return f"{board.label(start)} to {', '.join(map(board.label, trip.via))} and back"
    via = f" by way of {listed(map(board.label, trip.via))}" if trip.via else ""
    return f"{board.label(start)} to {board.label(trip.to)}{via}"
