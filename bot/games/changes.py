"""What listeners are told of a change to a game, inside its transaction."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from bot.games.match import Match
from bot.storage import Session
from rules.engine import Event, Refusal


@dataclass(frozen=True)
class Change:
    """An `edit` changes seats, status or preferences, and the state may be absent or damaged.

    For an `undo`, `events` are those taken back, and `undone_from` numbers the first entry that held them.
    `automatic` means that the autopilot acted, so nobody has seen a private reply.
    """

    kind: Literal["start", "action", "undo", "edit"]
    before: Match
    after: Match
    seat: str | None = None
    events: Sequence[Event] = ()
    automatic: bool = False
    undone_from: int | None = None


Listener = Callable[[Session, Change], Awaitable[None]]
"""Writes rows of its own with the session it is given. If it raises, the change does not happen."""


class AlreadyDone(Refusal):
    def __init__(self) -> None:
        super().__init__("That has been done already, so nothing more has changed.")
