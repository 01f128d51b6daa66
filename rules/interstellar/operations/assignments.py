"""Operations that a passenger repeats every turn, so that a quiet cruise needs no orders."""

from collections.abc import Iterator
from typing import Self

from rules.engine import Refusal, Table, View
from rules.interstellar.operations.operation import Operation, operation_from
from rules.interstellar.ship.control import controller
from rules.interstellar.ship.losses import tell
from rules.interstellar.ship.model import Fields, Passenger, Ship, ship_of
from rules.interstellar.ship.orders import Order, check_command
from rules.interstellar.ship.passengers import card_name, name, need_passenger

MOST_ASSIGNMENTS = 6


def is_routine(view: View, ship: Ship, operation: Operation) -> bool:
    """Whether it can be done now, with no felony and nobody's leave."""
    seat = controller(view, ship, operation.by)
    theirs = view if seat == view.game.active else view.supposing(active=seat)
    try:
        operation.check(theirs, seat)
    except Refusal:
        return False
    return not operation.victims(theirs, ship) and not operation.consents(theirs, seat)


def due(view: View, ship: Ship, passenger: Passenger) -> list[Operation]:
    """The assignments that the passenger would carry out if the turn ended now, one for each spare disc."""
    found: list[Operation] = []
    for operation in (operation_from(view, fields, "Y.2A") for fields in passenger.assignments):
        if is_routine(view, ship, operation):
            disc = operation.spare_discs(view, passenger)[0]
            taken = sum(other.spare_discs(view, passenger)[0] == disc for other in found)
            twice = passenger.discs.count(passenger.discs[0]) == 2 and not passenger.used
            if operation.fields() not in passenger.done and taken < 1 + twice:
                found.append(operation)
    return found


class Assign(Order, tag="assign", frozen=True):
    """It is done as each turn ends, whenever it is possible and the disc is still spare."""

    operation: Fields

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        return (cls(fields) for passenger in ship_of(view, seat).alert for fields in passenger.done)

    def check_aboard(self, view: View, ship: Ship) -> None:
        operation = operation_from(view, self.operation, "Y.2A")
        worker = operation.check_qualified(view, ship)
        # Wording it proves that the cards and places which it names exist.
        operation.job(view, ship)
        if operation.desperate:
            raise Refusal("Desperation is declared once, and cannot be assigned.", "Y.6D")
        if operation.fields() in worker.assignments:
            raise Refusal(f"{name(view, worker)} has that assignment already.", "Y.2A")
        if len(worker.assignments) >= MOST_ASSIGNMENTS:
            raise Refusal(f"A passenger can have at most {MOST_ASSIGNMENTS} assignments.", "Y.2A")

    def cautions(self, view: View, ship: Ship) -> list[str]:
        worker = need_passenger(view, ship, operation_from(view, self.operation, "Y.2A").by)
        return [f"{name(view, worker)} takes 1 stress each time."] * worker.organic

    def label(self, view: View, ship: Ship) -> str:
        return f"every turn, {operation_from(view, self.operation, 'Y.2A').label(view, ship)}"

    def carry_out(self, table: Table, ship: Ship) -> None:
        operation = operation_from(table, self.operation, "Y.2A")
        need_passenger(table, ship, operation.by).assignments.append(operation.fields())
        tell(table, ship, "assigned", f"From now on, {operation.label(table, ship)}.")


class StandDown(Order, tag="stand-down", frozen=True):
    passenger: str

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        return (cls(each.card) for each in ship_of(view, seat).passengers if each.assignments)

    def check_aboard(self, view: View, ship: Ship) -> None:
        if not need_passenger(view, ship, self.passenger).assignments:
            raise Refusal(f"{card_name(view, ship, self.passenger)} has no assignment.", "Y.2A")
        check_command(view, ship, self.passenger)

    def label(self, view: View, ship: Ship) -> str:
        return f"cancel the assignments of {card_name(view, ship, self.passenger)}"

    def carry_out(self, table: Table, ship: Ship) -> None:
        need_passenger(table, ship, self.passenger).assignments = []
        tell(table, ship, "assigned", f"{card_name(table, ship, self.passenger)} stands down.")
