"""Who performs each operation, and what the extra ones cost (M1, R24, R25).

Players never assign anyone. Each operation is logged with everyone who could have performed it, and the
turn's bill is that of the cheapest assignment, so a later operation may take over an earlier one's operator.
"""

from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from rules.components import Cards
from rules.engine import Action, Part, Refusal, Table, View, seat_name
from rules.engine.wording import listed
from rules.modules.colonization import hooks
from rules.modules.colonization.hooks import Operator
from rules.solar.operations.income import Income
from rules.solar.operations.operation import Operation

CREW = Operator("crew", "")


class Roster(Part):
    """`shifts` and `paid` are this turn's. Colonists `rested` have operated this year, for any owner."""

    key: ClassVar[str] = "roster"

    shifts: list[list[Operator]] = []
    paid: int = 0
    rested: list[str] = []


class Assignment(NamedTuple):
    cost: int
    operators: tuple[Operator, ...]


def cheapest(shifts: Sequence[Sequence[Operator]]) -> Assignment | None:
    best: dict[frozenset[Operator], Assignment] = {frozenset(): Assignment(0, ())}
    for able in shifts:
        following: dict[frozenset[Operator], Assignment] = {}
        for cost, busy in best.values():
            for operator in able:
                if all(other.card != operator.card for other in busy):
                    nth = 1 + sum(other.specialty == operator.specialty for other in busy)
                    price = (operator.wage or nth) if operator.specialty else 0
                    following[frozenset((*busy, operator))] = Assignment(cost + price, (*busy, operator))
        best = following
    return min(best.values(), default=None)


def able_to(view: View, seat: str, action: Action) -> list[Operator]:
    rested = view[Roster].rested
    able = [
        CREW,
        *(operator for operator in hooks.OPERATORS.ask(view, seat, action) if operator.card not in rested),
    ]
    able = hooks.ABLE.of(view, able, seat, action)
    performer = action.performer() if isinstance(action, Operation) else None
    return [operator for operator in able if performer in (None, operator.card)]


def price_of(view: View, seat: str, action: Action) -> int | None:
    """What this operation would add to the turn's bill, or None if nobody is left to perform it."""
    roster = view[Roster]
    assignment = cheapest([*roster.shifts, able_to(view, seat, action)])
    return None if assignment is None else assignment.cost - roster.paid


def someone_is_free(view: View, may_operate: bool, seat: str) -> bool:
    return price_of(view, seat, Income()) is not None


def operation_fee(view: View, fee: int, seat: str, action: Action) -> int:
    price = price_of(view, seat, action)
    if price is None:
        assert isinstance(action, Operation)
        skills = listed(action.specialties).replace(" and ", " or ")
        if performer := action.performer():
            unfit = f"cannot do this, which takes a working colonist who does {skills}"
            why = "has no operation left this year" if able_to(view, seat, action) else unfit
            raise Refusal(f"{view[Cards][performer].front.name} {why}.", "M1")
        raise Refusal(f"Your crew has had its operation, and no free colonist does {skills}.", "M1")
    return fee + price


def log_operation(table: Table, seat: str, action: Action) -> None:
    roster, fee = table[Roster], operation_fee(table, 0, seat, action)
    roster.shifts.append(able_to(table, seat, action))
    roster.paid += fee
    table.pay(seat, None, fee)
    if fee:
        table.announce(
            "operation-fee", seat, f"{seat_name(seat)} pays {fee} WT for an extra operation.", wts=fee
        )


def close_shifts(table: Table, seat: str) -> None:
    roster = table[Roster]
    if assignment := cheapest(roster.shifts):
        roster.rested += [operator.card for operator in assignment.operators if operator != CREW]
    roster.shifts, roster.paid = [], 0


def wake_colonists(table: Table) -> None:
    table[Roster].rested = []
