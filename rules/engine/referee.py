"""The one door: every change to a game goes through `apply`."""

import pickle
from collections.abc import Callable, Iterable
from copy import copy
from dataclasses import dataclass
from itertools import count

from rules.engine.actions import REFEREE, Action, Timing
from rules.engine.answers import forced_reply, record_reply
from rules.engine.chance import Chance, Roll
from rules.engine.game import Event, Game
from rules.engine.hooks import PERMIT, SETTLE, WARNINGS
from rules.engine.modules import Ruleset
from rules.engine.permission import Permission, consents_needed
from rules.engine.procedures import DONE
from rules.engine.refusal import Refusal
from rules.engine.table import Table
from rules.engine.view import View, seat_name, view_for

_MOST_STEPS = 10_000
"""Should two modules undo each other for ever, the action fails rather than hang every game."""


@dataclass(frozen=True)
class State:
    """A whole game, secrets included. It is never changed in place."""

    rules: Ruleset
    game: Game
    chance: Chance

    def view(self, seat: str | None = None) -> View:
        return view_for(self.rules, self.game, seat)


@dataclass(frozen=True)
class Outcome:
    """`irreversible` means that a die was rolled, a card revealed or another player heard: no undo."""

    state: State
    events: list[Event]
    rolls: list[Roll]
    irreversible: bool


def apply(state: State, seat: str, action: Action) -> Outcome:
    """The state after the action and all that follows from it, or a raised `Refusal`."""
    view = state.view(seat)
    if refusal := check(view, seat, action):
        raise refusal
    if consents := consents_needed(view, seat, action):
        permission = Permission(mover=seat, action=action.fields(), consents=consents)
        return run(state, lambda table: table.push(permission))
    return run(state, lambda table: action.perform(table, seat))


def check(view: View, seat: str, action: Action) -> Refusal | None:
    """Why `apply` would refuse this, or None if it would not."""
    try:
        _check_timing(view, seat, action.timing)
        if view.rules.actions.get(action.kind()) is not type(action):
            raise Refusal("That action is not part of this game.")
        action.check(view, seat)
        PERMIT.check(view, seat, action)
    except Refusal as refusal:
        return refusal
    return None


def warnings_for(view: View, seat: str, action: Action) -> list[str]:
    """What to tell a player before taking a legal action."""
    return action.warnings(view, seat) + WARNINGS.ask(view, seat, action)


def offers(view: View, seat: str, kinds: Iterable[type[Action]] | None = None) -> list[Action]:
    """What a seat can do now, for menus. `apply` accepts each, and variations that are not listed."""
    found: list[Action] = []
    for kind in view.rules.actions.values() if kinds is None else kinds:
        try:
            _check_timing(view, seat, kind.timing)
        except Refusal:
            continue
        found += [action for action in kind.candidates(view, seat) if not check(view, seat, action)]
    return found


def run(state: State, change: Callable[[Table], None]) -> Outcome:
    """Make an unchecked change to a copy, then let play run on until it needs somebody. For set-up."""
    # Pickle is the fastest deep copy there is; the bytes never leave this line.
    table = Table(state.rules, pickle.loads(pickle.dumps(state.game)), copy(state.chance))
    change(table)
    steps = count()
    while not (table.game.result or table.closing):
        if next(steps) > _MOST_STEPS:
            raise RuntimeError(f"Play never comes to rest: {[event.text for event in table.events[-3:]]}")
        if _take_forced_reply(table) or _advance(table):
            continue
        before = len(table.game.frames), len(table.events)
        SETTLE.fire(table)
        if (len(table.game.frames), len(table.events)) == before:
            break
    if table.closing and not table.game.result:
        table.closing(table)
    return Outcome(
        State(table.rules, table.game, table.chance), table.events, table.rolls, table.irreversible
    )


def _take_forced_reply(table: Table) -> bool:
    for decision in table.game.decisions:
        if table.asker(decision).is_moot(table):
            table.asker(decision).finish()
            table.close(decision)
            return True
        for seat in decision.seats:
            if reply := forced_reply(table, seat, decision):
                record_reply(table, seat, decision, reply)
                return True
    return False


def _advance(table: Table) -> bool:
    frames = table.game.frames
    if not frames or any(decision.frame == len(frames) - 1 for decision in table.game.decisions):
        return False
    if frames[-1].step != DONE:
        frames[-1].advance(table)
        return True
    finished = frames.pop()
    if frames:
        frames[-1].resumed(table, finished)
    return True


def _check_timing(view: View, seat: str, timing: Timing) -> None:
    game = view.game
    if game.result:
        raise Refusal("The game is over.", game.result.rule)
    if timing is Timing.OVERRULING:
        if seat != REFEREE:
            raise Refusal("Only the whole table can overrule the game.")
        return
    if seat not in view.playing:
        raise Refusal(
            "You have left this game." if seat in game.retired else "You are not seated in this game."
        )
    if timing is Timing.ANY_TIME:
        return
    if blocking := view.blocking:
        mine = next((decision for decision in blocking if seat in decision.seats), None)
        if mine:
            raise Refusal(f"First answer this: {mine.prompt}", mine.rule)
        awaited = " and ".join(map(seat_name, view.awaited))
        raise Refusal(f"Play is waiting for {awaited}: {blocking[0].prompt}", blocking[0].rule)
    if seat != game.active:
        raise Refusal(f"It is {seat_name(game.active)}'s turn.", "D")
