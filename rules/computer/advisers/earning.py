"""Spending the operation on WTs and patents when no mission needs it."""

from collections.abc import Iterator

from rules.components import LEO
from rules.computer.advisers.shipping import closing
from rules.computer.patents import RESALE, Portfolio
from rules.computer.worth import wealth
from rules.engine import Action, View
from rules.solar.operations.free_market import Sell
from rules.solar.operations.income import Income
from rules.solar.operations.research import Research, may_bid
from rules.solar.stacks import cargo
from rules.solar.stacks.model import FREIGHTER, ROCKET, Stacks
from rules.solar.turn import may_operate

_WORTH_AN_AUCTION = RESALE + 1.5
_IDLE_WTS = 8


def trade(view: View, seat: str) -> Iterator[Action]:
    """Auctions make the whole table wait, so none is opened merely for a card to sell."""
    if not may_operate(view, seat):
        return
    portfolio = Portfolio(view, seat)
    yield from map(Sell, _products(view, seat, portfolio))
    spares = portfolio.spares()
    tops = {deck: pile[0] for deck, pile in view.game.decks.items() if pile and may_bid(view, seat)}
    if spares and view.game.wts[seat] < _WORTH_AN_AUCTION:
        yield from map(Sell, spares)
    worths = {deck: portfolio.worth(card) for deck, card in tops.items()}
    ranked = sorted(worths, key=lambda deck: -worths[deck])
    yield from (Research(deck) for deck in ranked if worths[deck] >= _WORTH_AN_AUCTION)
    yield from map(Sell, spares)
    if not closing(view):
        yield from map(Research, _decks_to_turn_over(view, seat, portfolio))


def take_income(view: View, seat: str) -> Iterator[Action]:
    yield Income()


def _products(view: View, seat: str, portfolio: Portfolio) -> Iterator[str]:
    for stack in view[Stacks].of(seat):
        if stack.at in (LEO, cargo.depot(view, seat)) and (stack.kind != FREIGHTER or not closing(view)):
            black = [piece.card for piece in stack.cards if piece.side == "black"]
            yield from (card for card in black if not portfolio.flies(card, "black"))


def _decks_to_turn_over(view: View, seat: str, portfolio: Portfolio) -> list[str]:
    """A deck shows a new card only once its top has been sold."""
    if portfolio.wanted_decks:
        return portfolio.wanted_decks
    outlay = portfolio.project.outlay if portfolio.project else 0
    if view[Stacks].get(seat, ROCKET) or wealth(view, seat) < outlay + _IDLE_WTS:
        return []
    # Rich and still not launching: these cards cannot do what they seemed to promise.
    decks = list(view.game.decks)
    return [decks[view.game.year % len(decks)]]
