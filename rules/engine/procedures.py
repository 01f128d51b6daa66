"""Anything that takes several steps and may have to wait between them."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar, Self

from msgspec import Struct

from rules.engine.decisions import Decision, Reply

if TYPE_CHECKING:
    from rules.engine.table import Table
    from rules.engine.view import View

DONE = "done"


class Procedure(Struct, tag_field="name", kw_only=True):
    """A frame on the game's stack. Its tag is its saved name, and its fields are its locals.

    The referee calls `advance` while the frame is on top and awaits no decision, so each call must ask,
    push, move on or finish.
    """

    committed: ClassVar[bool] = False
    """True when a choice is fixed and its dice are still to come, so that no deal may be settled."""

    step: str = "start"

    def advance(self, table: Table) -> None:
        self.finish()

    def answered(self, table: Table, decision: Decision) -> None:
        """Every seat has replied to a decision that this procedure asked."""

    def resumed(self, table: Table, child: Procedure) -> None:
        """The frame above has finished; its fields hold its result."""

    def check_reply(self, view: View, seat: str, decision: Decision, reply: Reply) -> None:
        """Raise a refusal for a reply that fits the choices but not the position."""

    def is_moot(self, view: View) -> bool:
        """True when nobody is left to want the answers, so that the questions can be dropped."""
        return False

    def frozen_wts(self, seat: str) -> int:
        """WTs that a seat has publicly pledged here and may not spend elsewhere."""
        return 0

    def cards_held(self) -> list[str]:
        """Cards that are in no hand, deck or stack while this procedure runs."""
        return []

    def seen_by(self, seat: str | None) -> Self:
        """This frame without what the seat may not know."""
        return self

    def finish(self) -> None:
        self.step = DONE
