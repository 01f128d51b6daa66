"""Buying patents, at auction and in the Quick Start."""

from collections.abc import Iterator

from rules.computer.patents import RESALE, Portfolio
from rules.engine import Auction, Decision, Reply, View

_RIVALS_SHARE, _AUCTIONEERS_SHARE = 0.7, 0.6
"""Of a card's worth. A rival's price enriches the auctioneer, who in turn forgoes it by keeping the card."""


def bid(view: View, seat: str, decision: Decision) -> Iterator[Reply]:
    auction, card = view.asker(decision), decision.about.get("card")
    bidding = next((choice for choice in decision.choices if choice.id == "bid"), None)
    if not isinstance(auction, Auction) or (auction.direction, auction.unit) != (1, "WT"):
        return
    if card is None or bidding is None or bidding.least is None:
        return
    portfolio = Portfolio(view, seat)
    worth = portfolio.worth(card)
    if worth <= RESALE and portfolio.spares():
        return
    share = _AUCTIONEERS_SHARE if seat == auction.auctioneer else _RIVALS_SHARE
    limit = min(int(worth * share), view.game.wts[seat])
    if limit >= bidding.least:
        yield Reply("bid", bidding.least if auction.style == "open" else limit)


def buy_idea(view: View, seat: str, decision: Decision) -> Iterator[Reply]:
    portfolio, decks = Portfolio(view, seat), view.game.decks
    gains = {c.id: portfolio.worth(decks[c.id][0]) - c.cost for c in decision.choices if c.id in decks}
    yield from (Reply(deck) for deck in sorted(gains, key=lambda deck: -gains[deck]) if gains[deck] > 0)
