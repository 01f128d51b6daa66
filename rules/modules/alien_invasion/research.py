"""Research auctions that are run like elections, and paid to the pool."""

from rules.engine import Action, Auction, Procedure, Refusal, View
from rules.modules.colonization.elections import MAX_BID
from rules.solar.operations.research import PatentSale, Research


def pay_the_pool(view: View, payee: str | None) -> None:
    """An `AUCTION_PAYEE` handler."""


def seal_the_bids(view: View, frame: Procedure) -> Procedure:
    if isinstance(frame, Auction) and _sells_a_patent(view):
        frame.style, frame.end, frame.rule = "blind", MAX_BID, "V6"
    return frame


def open_the_bids(view: View, frame: Procedure) -> Procedure:
    if isinstance(frame, Auction) and _sells_a_patent(view):
        frame.style, frame.rule = "open", "8.7B"
    return frame


def no_opening_bid(view: View, seat: str, action: Action) -> None:
    if isinstance(action, Research) and action.bid:
        raise Refusal(
            "All bids are sealed here. Open the auction with none, and then bid with the rest.", "V6"
        )


def _sells_a_patent(view: View) -> bool:
    return bool(view.game.frames) and isinstance(view.game.frames[-1], PatentSale)
