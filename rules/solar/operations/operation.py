"""What all operations share: a turn allows only so many (H, M1)."""

from typing import ClassVar

from rules.components.faces import SPECIALTIES
from rules.engine import Action, Refusal, Table, View
from rules.solar import hooks
from rules.solar.turn import Turn, may_operate


class Operation(Action, frozen=True):
    specialties: ClassVar[tuple[str, ...]] = SPECIALTIES
    """A colonist needs one of these to perform it."""

    def check(self, view: View, seat: str) -> None:
        if not may_operate(view, seat):
            used = ", ".join(view[Turn].operations).replace("-", " ")
            raise Refusal(f"You have no operation left this turn: you have already used {used}.", "H")
        if fee := self.fee(view, seat):
            if fee > (wts := view.wealth(seat)):
                raise Refusal(f"This extra operation costs {fee} WT and you have {wts}.", "M1", fee=fee)
            view = view.supposing(wts={**view.game.wts, seat: view.game.wts[seat] - fee})
        self.check_operation(view, seat)

    def fee(self, view: View, seat: str) -> int:
        return hooks.OPERATION_FEE.of(view, 0, seat, self)

    def perform(self, table: Table, seat: str) -> None:
        hooks.OPERATED.fire(table, seat, self)
        table[Turn].operations.append(self.kind())
        self.operate(table, seat)

    def check_operation(self, view: View, seat: str) -> None:
        """As `check`, but taking the turn's operation for granted."""

    def performer(self) -> str | None:
        """The one card that must perform it, if not just anybody may."""
        return None

    def tools(self) -> tuple[str, ...]:
        """The cards in space that do the work."""
        return ()

    def operate(self, table: Table, seat: str) -> None:
        raise NotImplementedError
