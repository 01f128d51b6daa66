"""What rehearsing a queued turn needs to know about Interstellar."""

from rules.engine import Refusal, Table, View
from rules.interstellar.ship.model import Fleet, ship_of
from rules.interstellar.ship.passengers import name


def is_voyage(view: View) -> bool:
    return Fleet.key in view.game.parts


def skip_to(table: Table, seat: str) -> None:
    """The seat's next turn, with the ship where it is now and everyone rested."""
    ship = ship_of(table, seat)
    if ship.fate:
        raise Refusal("Your voyage is over, so you have no more turns.", "Y.7D")
    table[Fleet].resolving, ship.braked = False, []
    for passenger in ship.passengers:
        passenger.duty, passenger.used, passenger.done, passenger.fought = "", [], [], []
    table.begin_turn(seat)


def holdings(view: View, seat: str) -> dict[str, str]:
    """A death, a birth or a lost card calls for new orders. Moving on and ageing do not."""
    ship = ship_of(view, seat)
    return {name(view, gear): "aboard" for gear in ship.stack} | {
        name(view, each): "aboard" if each.goo is None else "hostile goo" for each in ship.passengers
    }
