"""The saved state of a game, and the events that tell how it changed."""

from typing import TYPE_CHECKING, Any, ClassVar

from msgspec import Struct

from rules.engine.decisions import Decision
from rules.engine.procedures import Procedure

if TYPE_CHECKING:
    from rules.engine.view import View

HIDDEN = "?"
"""Stands in a view for a card that nobody has seen."""


class Part(Struct):
    """A module's own state, saved under `key`. One that is `in_positions` can be set by a position."""

    key: ClassVar[str]
    in_positions: ClassVar[bool] = False

    def check(self, view: "View") -> None:
        """Raise a refusal if a position has set this to something impossible."""

    def cards_held(self) -> list[str]:
        """Cards that are in no hand, deck or stack because they are here."""
        return []


class Event(Struct, frozen=True, omit_defaults=True):
    """Something that happened. Events are public: they never hold a secret."""

    kind: str
    text: str
    seat: str | None = None
    data: dict[str, Any] = {}


class ScoreLine(Struct, frozen=True):
    label: str
    points: int


class Verdict(Struct, frozen=True):
    """How a game came out when VP do not decide it. With no `winners` it was lost.

    `grade` names the level of success and `detail` gives its figures, such as "in year 19". Of two games of
    one preset that were both won or both lost, the one with the greater `merit` was played better.
    """

    winners: tuple[str, ...] = ()
    grade: str = ""
    detail: str = ""
    merit: tuple[int, ...] = ()

    @property
    def note(self) -> str:
        """Words to follow "won" or "lost"."""
        words = ", ".join(filter(None, (self.grade, self.detail)))
        return f" ({words})" if words else ""


class Result(Struct, frozen=True):
    """How a game ended. `ranking` lists the places, best first, each with the seats that share it."""

    reason: str
    rule: str | None
    scores: dict[str, list[ScoreLine]]
    ranking: list[list[str]]
    verdict: Verdict | None = None

    @property
    def winners(self) -> list[str]:
        return list(self.verdict.winners) if self.verdict else self.ranking[0]

    def total(self, seat: str) -> int:
        return sum(line.points for line in self.scores[seat])


class Game(Struct, kw_only=True):
    """Everything about a game but its dice. Seats are in playing order; a deck's top card comes first.

    `turn` is an id that is never used twice, even after a rewind. `frames` is the stack of unfinished
    procedures, and `asides` holds the procedure behind each free-standing decision, by decision id.
    """

    preset: str
    modules: list[str]
    settings: dict[str, int] = {}
    seats: list[str]
    retired: list[str] = []
    active: str
    year: int = 1
    turn: int = 0
    wts: dict[str, int] = {}
    hands: dict[str, list[str]] = {}
    decks: dict[str, list[str]] = {}
    parts: dict[str, Any] = {}
    frames: list[Procedure] = []
    asides: dict[int, Procedure] = {}
    decisions: list[Decision] = []
    result: Result | None = None
