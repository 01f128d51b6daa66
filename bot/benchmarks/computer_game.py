"""Real turns to draw: a seeded game between computer players."""

from collections.abc import Iterator

from rules.catalogue import Setup, new_game
from rules.components import shipped_sheets
from rules.computer import choose
from rules.engine import Chance, Event, View, apply

SEATS = ("white", "green", "red", "purple")
_MOST_YEARS = 60


def computer_turns(seed: int) -> Iterator[tuple[View, list[Event]]]:
    """What an onlooker sees at the end of each turn, and what happened in it."""
    setup = Setup("basic", (), dict.fromkeys(SEATS, "legacy"))
    state = new_game(setup, Chance.from_number(seed), shipped_sheets()).state
    events: list[Event] = []
    while not state.game.result and state.game.year <= _MOST_YEARS:
        turn, seat = state.game.turn, state.view().awaited[0]
        outcome = apply(state, seat, choose(state.view(seat), seat))
        state, events = outcome.state, [*events, *outcome.events]
        if state.game.turn != turn:
            yield state.view(), events
            events = []
