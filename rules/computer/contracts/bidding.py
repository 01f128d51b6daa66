"""Opening contract auctions, and bidding in them."""

from collections.abc import Iterator

from rules.computer.contracts.prospects import rocket_is_free, worthwhile
from rules.computer.worth import years_left
from rules.engine import Action, Auction, Decision, Reply, View, check
from rules.modules.contracts.decks import top_of
from rules.modules.contracts.ledger import Business, Ledger, terms_of
from rules.modules.contracts.tenders import AuctionContract, ReviewContracts, open_decks
from rules.planning.quotes import rockets
from rules.solar.operations.income import Income

_BROWSING_YEARS = 3
_SLACK = 1
"""Years in hand, for a flare or a budget cut."""


def fundraise(view: View, seat: str) -> Iterator[Action]:
    """Income, to auction a contract that is worth having, or now and then to turn up a new one."""
    business = view[Business]
    may_open = not business.fundraising and not business.used and not check(view, seat, Income())
    if may_open and (next(_wanted(view, seat), None) or _would_browse(view, seat)):
        yield Income()


def tender(view: View, seat: str) -> Iterator[Action]:
    """After any income. Burying a card costs nothing, and may turn up a better one."""
    if not view[Business].fundraising or seat in view[Ledger].jobs or not rocket_is_free(view, seat):
        return
    decks = [deck for deck in open_decks(view, seat) if not check(view, seat, AuctionContract(deck))]
    if decks:
        yield from (AuctionContract(deck) for deck in _wanted(view, seat) if deck in decks)
        yield ReviewContracts(decks[view.game.year % len(decks)])


def bid(view: View, seat: str, decision: Decision) -> Iterator[Reply]:
    auction, top = view.asker(decision), top_of(view, decision.about.get("contract", ""))
    most = next((choice.most for choice in decision.choices if choice.id == "bid"), None)
    if top is None or most is None or not isinstance(auction, Auction):
        return
    if (found := worthwhile(view, seat, top)) and (years := found.year - view.game.year + _SLACK) <= most:
        yield Reply("bid", most if auction.style == "open" else years)


def _would_browse(view: View, seat: str) -> bool:
    """Only a seat with an engine standing idle has any use for what it might find."""
    tops = [top for deck in open_decks(view, seat) if (top := top_of(view, deck))]
    is_idle = rocket_is_free(view, seat) and seat not in view[Ledger].jobs
    is_due = view.game.year % _BROWSING_YEARS == 0 and years_left(view) > _BROWSING_YEARS
    return bool(tops and is_idle and is_due and any(rockets(view, seat, tops[0], crew=False)))


def _wanted(view: View, seat: str) -> Iterator[str]:
    tops = {deck: top for deck in open_decks(view, seat) if (top := top_of(view, deck))}
    richest = sorted(tops, key=lambda deck: -terms_of(tops[deck]).advance)
    return (deck for deck in richest if worthwhile(view, seat, tops[deck]))
