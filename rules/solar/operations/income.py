"""Income (H1)."""

from collections.abc import Iterator
from typing import Self

from rules.engine import Table, View, seat_name
from rules.solar import hooks
from rules.solar.operations.operation import Operation

_INCOME = 2


class Income(Operation, tag="income", frozen=True):
    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        yield cls()

    def describe(self, view: View, seat: str) -> str:
        return f"Take income of {hooks.INCOME.of(view, _INCOME, seat)} WT"

    def operate(self, table: Table, seat: str) -> None:
        wts = hooks.INCOME.of(table, _INCOME, seat)
        table.pay(None, seat, wts)
        text = f"{seat_name(seat)} takes {wts} WT of income and has {table.game.wts[seat]}."
        table.announce("income", seat, text, wts=wts)
