"""Shorthand for tests of the wars and solitaires of Exodus."""

from rules.modules.colonization.politics import move_politics
from rules.modules.endgame.hooks import FUTURE_ACHIEVED
from rules.modules.endgame.stars import futures
from rules.modules.exodus_scenarios.war.blocs import Conflict
from rules.solar.operations.industrialize import Industrialize
from tests.rules.solar.scenes import cards, stack
from tests.support.contracts import change

_KIT = ("Carbo-Chlorination", "Solar-Pumped MHD Exciplex Laser", "Cascade Photovoltaic")
BUILDER = {"claims": ["nereus"], "outposts": [stack("nereus", *_KIT)]}
BUILD = Industrialize("nereus", *cards(*_KIT[:2]))
ENGINE = stack("eros", "Dusty Plasma")
"""A TW thruster, which with enough isotope makes a starshot."""


def sides(play):
    """Each seat's bloc, by its initial."""
    return {seat: bloc[0] for seat, bloc in play.view[Conflict].sides.items()}


def politics_moved(play, seat, spot):
    return change(play, lambda table: move_politics(table, seat, spot))


def achieved(play, seat, future):
    return change(play, lambda table: FUTURE_ACHIEVED.fire(table, seat, futures(table)[future]))


def silence(play):
    """Every open question gets its time-out answer."""
    while play.view.blocking:
        seat = play.view.awaited[0]
        play.answer(seat, play.asked(seat).timeout)
    return play
