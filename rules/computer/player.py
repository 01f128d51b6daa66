"""Choosing one action."""

from rules.engine import Action, Answer, View, offers
from rules.solar.operations.income import Income
from rules.solar.stacks.scrap import Decommission
from rules.solar.turn import EndTurn


def choose(view: View, seat: str) -> Action:
    """A legal action for a seat that is awaited or has an open decision."""
    for decision in view.decisions_for(seat):
        return Answer(decision.id, decision.timeout)
    return offers(view, seat, [Income, EndTurn, Decommission])[0]
