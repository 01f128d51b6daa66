"""A game set up from a position with fixed dice, for tests of the rules."""

import pytest

from rules.catalogue import PRESETS
from rules.components import Board, Cards, FuelStrip, shipped_sheets
from rules.engine import Answer, Chance, Refusal, apply, offers, save_game
from rules.invariants import faults
from rules.positions import read_position, start_from
from rules.positions.document import SeatPosition
from rules.solar.stacks.model import Stacks
from rules.solar.turn import EndTurn

BOARD = Board.of(shipped_sheets())
CARDS = Cards.of(shipped_sheets())
STRIP = FuelStrip.of(shipped_sheets())


def card(name):
    """A card's id, from the name of either side."""
    return CARDS.names.find(name)


class Play:
    """Checks the invariants after every action. A lone seat gets an idle rival, except in a solitaire."""

    def __init__(self, position="[seats.red]", dice=(), seed=1):
        document = read_position(position)
        solitaire = document.preset in PRESETS and PRESETS[document.preset].least_players == 1
        if len(document.seats) == 1 and not solitaire:
            document.seats["green" if "orange" in document.seats else "orange"] = SeatPosition()
        self.last = start_from(document, Chance.from_number(seed, tuple(dice)), shipped_sheets())
        self.state = self.last.state

    @property
    def game(self):
        return self.state.game

    @property
    def view(self):
        return self.state.view(self.game.active)

    @property
    def text(self):
        """What the last action announced."""
        return " ".join(event.text for event in self.last.events)

    def do(self, action, seat=None):
        self.last = apply(self.state, seat or self.game.active, action)
        self.state = self.last.state
        assert faults(self.state) == []
        return self

    def refused(self, action, seat=None):
        before = save_game(self.game)
        with pytest.raises(Refusal) as caught:
            apply(self.state, seat or self.game.active, action)
        assert save_game(self.game) == before
        return caught.value

    def asked(self, seat):
        (decision,) = self.state.view(seat).decisions_for(seat)
        return decision

    def answer(self, seat, choice, amount=None):
        return self.do(Answer(self.asked(seat).id, choice, amount), seat)

    def next_year(self):
        """End turns until the active seat is on again."""
        seat = self.game.active
        self.do(EndTurn())
        while self.game.active != seat and not self.game.result:
            self.do(EndTurn())
        return self

    def offers(self, kind, seat=None):
        seat = seat or self.game.active
        return offers(self.state.view(seat), seat, [kind])

    def stack(self, stack_id="rocket", seat=None):
        return self.view[Stacks].get(seat or self.game.active, stack_id)

    def wet_mass(self, seat=None):
        return STRIP.labels[self.stack("rocket", seat).tank.position]
