"""Modules, and the set of them that one game is played with."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

import msgspec

from rules.engine.actions import Action
from rules.engine.game import Part
from rules.engine.hooks import Binding
from rules.engine.procedures import Procedure
from rules.engine.refusal import Refusal
from rules.engine.sheets import Component, Sheets

C = TypeVar("C", bound=Component)


@dataclass(frozen=True)
class Module:
    """A game, an expansion or a house rule. A later module's action replaces an earlier one of its kind.

    `repeals` takes away other modules' hooks and actions.
    """

    name: str
    title: str
    summary: str
    sections: tuple[str, ...] = ()
    needs: tuple[str, ...] = ()
    clashes: tuple[str, ...] = ()
    decks: tuple[str, ...] = ()
    parts: tuple[type[Part], ...] = ()
    actions: tuple[type[Action], ...] = ()
    procedures: tuple[type[Procedure], ...] = ()
    hooks: tuple[Binding, ...] = ()
    patch: Callable[[Sheets], Sheets] | None = None
    repeals: tuple[Binding | type[Action], ...] = ()


class Ruleset:
    """Some modules and a set of component figures.

    `source` is the function that made it from module names. A worker process calls it again rather than
    unpickle the modules.
    """

    def __init__(
        self,
        modules: Sequence[Module],
        sheets: Sheets,
        source: Callable[[tuple[str, ...], Sheets], "Ruleset"],
    ) -> None:
        self.modules = tuple(modules)
        self.sheets = sheets
        self.decks = tuple(deck for module in modules for deck in module.decks)
        self.parts = {part.key: part for module in modules for part in module.parts}
        repealed = [rule for module in modules for rule in module.repeals]
        actions = [action for module in modules for action in module.actions if action not in repealed]
        self.actions = {action.kind(): action for action in actions}
        self.procedures = {
            procedure.__struct_config__.tag: procedure
            for module in modules
            for procedure in module.procedures
        }
        self._source = source
        self._patched = sheets
        self._components: dict[type[Component], Any] = {}
        self._handlers: dict[object, list[Callable[..., Any]]] = {}
        for module in modules:
            if module.patch:
                self._patched = module.patch(self._patched)
            for hook, handler in (binding for binding in module.hooks if binding not in repealed):
                # Modules may share a rule by declaring the same handler, which then runs once.
                if handler not in (handlers := self._handlers.setdefault(hook, [])):
                    handlers.append(handler)

    def handlers(self, hook: object) -> Sequence[Callable[..., Any]]:
        return self._handlers.get(hook, ())

    def component(self, kind: type[C]) -> C:
        if kind not in self._components:
            self._components[kind] = kind.of(self._patched)
        found: C = self._components[kind]
        return found

    def action_from(self, fields: dict[str, Any]) -> Action:
        """The inverse of `Action.fields`."""
        kind = self.actions.get(str(fields.get("kind")))
        if kind is None:
            raise Refusal(f'This game has no action "{fields.get("kind")}".')
        try:
            return msgspec.convert(fields, kind)
        except msgspec.ValidationError as error:
            raise Refusal(f"That is not a well-formed {kind.kind()} action: {error}.") from error

    def own(self, action: Action) -> Action:
        """The same request in this game's terms: each game has its own way to end a turn, or to concede."""
        return self.action_from(action.fields()) if action.kind() in self.actions else action

    def __reduce__(self) -> tuple[Any, ...]:
        return self._source, (tuple(module.name for module in self.modules), self.sheets)
