"""What all operations share: a turn allows only so many (H)."""

from rules.engine import Action, Refusal, Table, View
from rules.solar import hooks
from rules.solar.turn import Turn, may_operate


class Operation(Action, frozen=True):
    def check(self, view: View, seat: str) -> None:
        if not may_operate(view, seat):
            used = view[Turn].operations[-1].replace("-", " ")
            raise Refusal(f"You have already used this turn's operation ({used}).", "H")
        self.check_operation(view, seat)

    def perform(self, table: Table, seat: str) -> None:
        table[Turn].operations.append(self.kind())
        hooks.OPERATED.fire(table, seat, self)
        self.operate(table, seat)

    def check_operation(self, view: View, seat: str) -> None:
        """As `check`, but taking the turn's operation for granted."""

    def operate(self, table: Table, seat: str) -> None:
        raise NotImplementedError
