"""Who commands what aboard a shared ship (Y.8D). A ship with one seat has nothing to share."""

from rules.engine import View
from rules.interstellar.ship.model import Ship
from rules.interstellar.ship.passengers import loyalty

ROLES = ("Captain", "Executive Officer", "Roboticist", "Councillor")


def officer(ship: Ship, role: str) -> str:
    return ship.seats[ROLES.index(role) % len(ship.seats)]


def controller(view: View, ship: Ship, card: str) -> str:
    """The captain has the stack, the cubes and the Bernals."""
    if len(ship.seats) == 1:
        return ship.captain
    if card in ship.placed:
        return ship.placed[card]
    passenger = ship.passenger(card)
    if passenger is None:
        return next((seat for seat in ship.seats if card in view.game.hands[seat]), ship.captain)
    if not passenger.human:
        return officer(ship, "Executive Officer" if passenger.kind == "robonaut" else "Roboticist")
    faction = loyalty(view, passenger)
    return faction if faction in ship.seats else officer(ship, "Councillor")
