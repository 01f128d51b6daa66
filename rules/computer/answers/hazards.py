"""Paying a hazard off, or rolling."""

from collections.abc import Iterator

from rules.components import Cards, FuelStrip
from rules.computer.missions.glory import glory_points
from rules.computer.missions.kit import FACTORY_PARTS
from rules.computer.worth import WTS_A_POINT, years_left
from rules.engine import Decision, Reply, View
from rules.solar.flight.hazards import HAZARD_FEE
from rules.solar.sites.claims import exploitation_value
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Stack, Stacks

_ODDS_AGAINST = 6
_FACTORY_DELAY_IN_WTS = 20
_PROMOTION_IN_WTS = 25
_YEARS_TO_SPEND_WTS = 3


def worth_insuring(view: View, stack: Stack) -> bool:
    """Whether a sixth of the loss is more than the fee. At the very end, WTs can buy nothing else."""
    cards = [view[Cards][piece.card] for piece in stack.cards]
    loss: float = cargo.mass_of(view, stack.cards)
    if stack.tank:
        loss += view[FuelStrip].whole_tanks(stack.tank.position, stack.tank.dry)
    loss += _FACTORY_DELAY_IN_WTS * ({card.kind for card in cards} >= FACTORY_PARTS)
    for card, piece in zip(cards, stack.cards, strict=True):
        loss += exploitation_value(view, card.letter) if piece.side == "black" else 0
        loss += _PROMOTION_IN_WTS * (piece.side == "purple")
        loss += WTS_A_POINT * glory_points(view, piece.visited) if piece.visited else 0
    return loss > _ODDS_AGAINST * HAZARD_FEE or years_left(view) <= _YEARS_TO_SPEND_WTS


def face_hazard(view: View, seat: str, decision: Decision) -> Iterator[Reply]:
    stack = view[Stacks].get(seat, decision.about["craft"])
    if stack and worth_insuring(view, stack):
        yield Reply("pay")
    yield Reply("roll")
