"""The ways a voyage ends with no colony (Y.7D, Y.1G)."""

from collections.abc import Iterator
from typing import ClassVar, Self

from rules.engine import Action, Consent, Table, Timing, View, seat_name
from rules.interstellar.charts.starmap import FUEL, GAS_GIANT, SOL
from rules.interstellar.ending.colony import may_be_home
from rules.interstellar.ending.scoring import conclude, finish_game
from rules.interstellar.exploration import is_unexplored
from rules.interstellar.ship.decks import ENGINES, deck_of, hand
from rules.interstellar.ship.equipment import drive, engine, fuel_steps, needs_gas_giant
from rules.interstellar.ship.model import PROTIUM, Fleet, Ship, ship_of
from rules.interstellar.ship.orders import Order


def is_marooned(view: View, ship: Ship) -> bool:
    """Stopped where nobody can live, with nothing that could ever move the ship."""
    if not ship.stopped or may_be_home(view, ship.at):
        return False
    if ship.beehive:
        return True
    if not engine(view, ship) and all(deck_of(view, ship, card) != ENGINES for card in hand(view, ship)):
        return True
    source = GAS_GIANT if needs_gas_giant(view, ship) else FUEL
    refuels = ship.at == SOL or is_unexplored(view, ship.at) or source in view[Fleet].planets(ship.at)
    running = drive(view, ship)
    may_burn = fuel_steps(view, ship) or running is None or not running.fuel
    return not (refuels or may_burn or PROTIUM in ship.breakthroughs)


def end_hopeless_voyage(table: Table, ship: Ship) -> None:
    """Machines may sail on without humans, to explore or to bioengineer new ones."""
    if all(passenger.goo is not None for passenger in ship.passengers):
        conclude(table, ship, "ghost")
    elif is_marooned(table, ship):
        conclude(table, ship, "marooned")


class EndVoyage(Order, tag="end-voyage", frozen=True):
    in_flight: ClassVar[bool | None] = None

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        yield cls()

    def consents(self, view: View, seat: str) -> list[Consent]:
        """A shared ship is given up by agreement, unless nothing can come of it."""
        ship = ship_of(view, seat)
        hopeless = (
            all(each in ship.preparation.passed for each in ship.seats)
            if ship.preparation
            else not ship.humans
        )
        others = [] if hopeless and seat == ship.captain else [each for each in ship.seats if each != seat]
        return [Consent(other, "end-voyage", "to end the voyage", "Y.1G") for other in others]

    def cautions(self, view: View, ship: Ship) -> list[str]:
        return ["This ends the voyage with no colony: only its claims will score."]

    def label(self, view: View, ship: Ship) -> str:
        return "give up the voyage"

    def carry_out(self, table: Table, ship: Ship) -> None:
        conclude(table, ship, "abandoned" if ship.humans or ship.preparation else "ghost")


class Concede(Action, tag="concede", frozen=True):
    """On a shared ship the others sail on, and divide the offices among themselves."""

    timing: ClassVar[Timing] = Timing.ANY_TIME

    def warnings(self, view: View, seat: str) -> list[str]:
        return ["You will take no more turns and finish last."]

    def describe(self, view: View, seat: str) -> str:
        return "Concede the game"

    def perform(self, table: Table, seat: str) -> None:
        ship = ship_of(table, seat)
        table.game.retired.append(seat)
        table.announce("conceded", seat, f"{seat_name(seat)} concedes.")
        if len(ship.seats) > 1:
            ship.seats.remove(seat)
            ship.placed = {card: owner for card, owner in ship.placed.items() if owner != seat}
        elif not ship.fate:
            conclude(table, ship, "abandoned")


class FinishEarly(Action, tag="finish-early", frozen=True):
    timing: ClassVar[Timing] = Timing.OVERRULING

    def describe(self, view: View, seat: str) -> str:
        return "End the game now and score it as it stands"

    def perform(self, table: Table, seat: str) -> None:
        finish_game(table, "the table chose to finish early")
