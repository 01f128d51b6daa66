"""Finishing a game, and starting the voyage that carries on from it."""

from rules.components import shipped_sheets
from rules.engine import REFEREE, Chance
from rules.invariants import faults
from rules.legacy import next_voyage
from rules.positions import start_from
from tests.support.futures import time_out
from tests.support.voyages import Voyage


def finished(play):
    return play if play.game.result else time_out(play.do(play.view.rules.actions["finish-early"](), REFEREE))


def carried_on(*plays, seats=None, dice=()):
    """With no `seats`, those that have a ship of their own."""
    voyage = next_voyage(*(finished(play).view for play in plays))
    play = Voyage.__new__(Voyage)
    position = voyage.position(seats or voyage.ships)
    play.last = start_from(position, Chance.from_number(1, tuple(dice)), shipped_sheets())
    play.state = play.last.state
    assert faults(play.state) == []
    return play


def ships_after(play):
    return next_voyage(finished(play).view).ships
