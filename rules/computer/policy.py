"""What a module tells the computer player about playing it."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from enum import IntEnum

from rules.engine import Action, Decision, Reply, View

Adviser = Callable[[View, str], Iterable[Action]]
"""Suggests actions for a seat's own turn, best first. Any that is illegal or needs leave is passed over.

It is asked afresh after every action, so it must never suggest undoing what another adviser does.
"""

Answerer = Callable[[View, str, Decision], Iterable[Reply]]
"""Suggests replies, best first. If none is legal, the time-out answer is given."""

Objection = Callable[[View, str, Action], bool]
"""Whether a legal action that some adviser suggests would be a mistake with this module in play."""


class Stage(IntEnum):
    """The order in which advisers are heard."""

    SCORE = 10
    FLY = 20
    LAUNCH = 30
    EARN = 40
    FALL_BACK = 50
    CLOSE = 60


@dataclass(frozen=True)
class Policy:
    """`answers` are by kind of decision. Within a stage or a kind, a later module is heard first."""

    advisers: tuple[tuple[Stage, Adviser], ...] = ()
    answers: Mapping[str, Answerer] = field(default_factory=dict)
    objections: tuple[Objection, ...] = ()
