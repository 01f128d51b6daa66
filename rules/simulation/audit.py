"""The checks that a simulation makes at every step."""

from collections import deque
from itertools import count
from random import Random

import msgspec

from rules.engine import Action, Refusal, State, View, apply, check, offers, save_game, warnings_for
from rules.invariants import faults

_REMEMBERED_ACTIONS = 50


class Fault(Exception):
    """The rules or a player did something that must never happen."""


class Audit:
    """It has dice of its own, so a game goes the same way with or without it.

    The invariants are checked at every step. The menus cost far more, and are tried once in `menus_every`.
    """

    def __init__(self, rng: Random, menus_every: int = 1) -> None:
        self._rng = rng
        self._menus_due = (step % menus_every == 0 for step in count())
        self._seen: deque[Action] = deque(maxlen=_REMEMBERED_ACTIONS)

    def inspect(self, state: State) -> None:
        if found := faults(state):
            raise Fault("; ".join(found))
        if state.game.result or not next(self._menus_due):
            return
        before = _fingerprint(state)
        offered = [(seat, action) for seat in state.view().playing for action in self._menu(state, seat)]
        seat, action = self._rng.choice(offered)
        self._try_offer(state, seat, action)
        self._seen.append(action)
        self._try_stale_action(state)
        if _fingerprint(state) != before:
            raise Fault("looking at the game, or trying an action on it, changed it")

    def note(self, state: State, seat: str, action: Action) -> None:
        """An action that is about to be played."""
        self._check_presentable(state.view(seat), seat, action)
        if state.rules.action_from(action.fields()) != action:
            raise Fault(f"{action} changes when it is saved and loaded")
        self._seen.append(action)

    def _menu(self, state: State, seat: str) -> list[Action]:
        view = state.view(seat)
        menu = offers(view, seat)
        if seat in view.awaited and not menu:
            raise Fault(f"play waits for {seat}, who is offered nothing")
        for action in menu:
            self._check_presentable(view, seat, action)
        return menu

    def _check_presentable(self, view: View, seat: str, action: Action) -> None:
        if not all([action.describe(view, seat), *warnings_for(view, seat, action)]):
            raise Fault(f"{action} has a blank label or warning")

    def _try_offer(self, state: State, seat: str, action: Action) -> None:
        try:
            after = apply(state, seat, action).state
        except Refusal as refusal:
            raise Fault(f"{seat} is offered {action}, which is then refused: {refusal}") from refusal
        if found := faults(after):
            raise Fault(f"if {seat} took {action}: {'; '.join(found)}")

    def _try_stale_action(self, state: State) -> None:
        """An earlier action, from any seat, is what a stale button sends."""
        seat = self._rng.choice([state.game.active, self._rng.choice(state.game.seats)])
        action = self._rng.choice(self._seen)
        if not check(state.view(seat), seat, action):
            self._try_offer(state, seat, action)
            return
        try:
            apply(state, seat, action)
        except Refusal:
            return
        raise Fault(f"{action} fails {seat}'s check, and is accepted all the same")


def _fingerprint(state: State) -> tuple[bytes, bytes]:
    return save_game(state.game), msgspec.json.encode(state.chance)
