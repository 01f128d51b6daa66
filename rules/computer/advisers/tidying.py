"""Recalling cards that lie idle in space, and ending the turn."""

from collections.abc import Iterator

from rules.components import LEO, Cards
from rules.computer.missions.kit import FACTORY_PARTS
from rules.computer.patents import Portfolio
from rules.engine import Action, View
from rules.solar.sites.claims import Claims
from rules.solar.stacks import cargo
from rules.solar.stacks.model import LEO_STACK, MAX_OUTPOSTS, Stacks
from rules.solar.stacks.scrap import Decommission
from rules.solar.stacks.transfer import Transfer
from rules.solar.turn import EndTurn, may_operate


def recall_idle_cards(view: View, seat: str) -> Iterator[Action]:
    """A factory's parts may wait on the seat's own claim. Anything else is of more use in the hand."""
    unbuilt = view[Claims].withdrawable(seat)
    for outpost in view[Stacks].outposts(seat):
        if outpost.at == LEO:
            yield Transfer(tuple(piece.card for piece in outpost.cards), LEO_STACK)
        for piece in outpost.cards:
            if outpost.at not in unbuilt or view[Cards][piece.card].kind not in FACTORY_PARTS:
                yield Decommission((piece.card,))


def recall_parked_cards(view: View, seat: str) -> Iterator[Action]:
    """A white card in LEO can be sold only from the hand."""
    parked = view[Stacks].get(seat, LEO_STACK)
    white = [piece.card for piece in parked.cards if piece.side == "white"] if parked else []
    if white and may_operate(view, seat):
        portfolio = Portfolio(view, seat)
        if not portfolio.wanted_decks:
            yield from (Decommission((card,)) for card in white if not portfolio.flies(card))


def end_turn(view: View, seat: str) -> Iterator[Action]:
    outposts = view[Stacks].outposts(seat)
    if len(outposts) > MAX_OUTPOSTS:
        for outpost in sorted(outposts, key=lambda stack: cargo.mass_of(view, stack.cards)):
            cards = tuple(piece.card for piece in outpost.cards)
            yield from (Transfer(cards, other.id) for other in outposts if other.at == outpost.at)
            yield Decommission(cards)
    yield EndTurn()
