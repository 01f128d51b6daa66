"""The typed questions through which the game and its modules consult one another."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any, Concatenate, Generic, NamedTuple, ParamSpec, TypeVar

from rules.engine.actions import Action, Consent
from rules.engine.game import ScoreLine
from rules.engine.procedures import Procedure

if TYPE_CHECKING:
    from rules.engine.table import Table
    from rules.engine.view import View

P = ParamSpec("P")
R = TypeVar("R")


class Binding(NamedTuple):
    """A module's handler for one hook. Handlers run in the catalogue's order of modules."""

    hook: object
    handler: Callable[..., Any]


class Question(Generic[R, P]):
    """Gathers what every module has to add."""

    def on(self, handler: Callable[Concatenate[View, P], Iterable[R]]) -> Binding:
        return Binding(self, handler)

    def ask(self, view: View, /, *args: P.args, **kwargs: P.kwargs) -> list[R]:
        return [answer for handler in view.rules.handlers(self) for answer in handler(view, *args, **kwargs)]


class Adjustment(Generic[R, P]):
    """Passes a value through every module, each of which may change it."""

    def on(self, handler: Callable[Concatenate[View, R, P], R]) -> Binding:
        return Binding(self, handler)

    def of(self, view: View, value: R, /, *args: P.args, **kwargs: P.kwargs) -> R:
        for handler in view.rules.handlers(self):
            value = handler(view, value, *args, **kwargs)
        return value


class Veto(Generic[P]):
    """Lets any module raise a refusal."""

    def on(self, handler: Callable[Concatenate[View, P], None]) -> Binding:
        return Binding(self, handler)

    def check(self, view: View, /, *args: P.args, **kwargs: P.kwargs) -> None:
        for handler in view.rules.handlers(self):
            handler(view, *args, **kwargs)


class Trigger(Generic[P]):
    """Tells every module that something has happened. Handlers may change the game and push frames."""

    def on(self, handler: Callable[Concatenate[Table, P], None]) -> Binding:
        return Binding(self, handler)

    def fire(self, table: Table, /, *args: P.args, **kwargs: P.kwargs) -> None:
        for handler in table.rules.handlers(self):
            handler(table, *args, **kwargs)


LAY_TABLE: Trigger[[Mapping[str, str]]] = Trigger()
"""Deal the components for these seats, each with its side of the crew card."""

OPEN_GAME: Trigger[[]] = Trigger()
"""The table is laid and no position takes over: begin play."""

SCORE: Question[ScoreLine, [str]] = Question()
"""A seat's victory points as things stand."""

IDLE_MOVES: Question[Action, [str]] = Question()
"""What may be done for a seat whose time has run out on its own turn, best first."""

FAULTS: Question[str, []] = Question()
"""What is unsound about a module's own state, seen with no secrets removed."""

PERMIT: Veto[[str, Action]] = Veto()
"""May this seat take this action?"""

CONSENTS: Question[Consent, [str, Action]] = Question()
"""Leave that this seat's action needs, beyond what the action itself asks."""

WAIVED: Adjustment[bool, [str, Action, Consent]] = Adjustment()
"""Can this seat's action do without this leave?"""

REMINDERS: Question[str, [str]] = Question()
"""What is pressing for a seat that is being chased for its move."""

WARNINGS: Question[str, [str, Action]] = Question()
"""What is legal but probably ruinous about this seat's action, beyond what the action itself says."""

PROCEDURE: Adjustment[Procedure, []] = Adjustment()
"""A frame about to be pushed; a module may put its own in its place."""

WEALTH: Adjustment[int, [str]] = Adjustment()
"""A seat's WTs, with whatever it could turn into WTs when asked to pay."""

SHORT_OF_WTS: Trigger[[str, int]] = Trigger()
"""A seat must have this many WTs and has fewer: time to turn in what `WEALTH` counted."""

SETTLE: Trigger[[]] = Trigger()
"""Play has come to rest: the place for rules that watch the position rather than an action."""
