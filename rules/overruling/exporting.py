"""A whole game as a file that anyone at the table may read."""

from copy import deepcopy
from typing import Any

from msgspec import Struct, json

from rules.corrections import TITLES
from rules.engine import Auction, Game, State, Table, run, save_game
from rules.solar.operations.research import PatentSale

FORMAT = "highfrontier-game"


class Export(Struct):
    """`seed` is given only once the game is over."""

    format: str
    saved: dict[str, Any]
    sheets: dict[str, str]
    seed: str | None = None


def export_game(state: State) -> bytes:
    """Built from an onlooker's view, so that it can hold only what a view does."""
    game = deepcopy(state.view().game)
    game.decks = {deck: cards[:1] + sorted(cards[1:]) for deck, cards in state.game.decks.items()}
    _unanswer(game)
    public = run(State(state.rules, game, state.chance), _reopen_auctions).state.game
    sheets = {name: text for name, text in state.rules.sheets.files.items() if name in TITLES}
    seed = state.chance.seed if game.result else None
    return json.format(json.encode(Export(FORMAT, json.decode(save_game(public)), sheets, seed)), indent=1)


def _unanswer(game: Game) -> None:
    for decision in game.decisions:
        if decision.secret:
            decision.seats = [seat for seat in game.seats if seat in (*decision.seats, *decision.replies)]
            decision.replies = {}


def _reopen_auctions(table: Table) -> None:
    """The auctioneer's last word is weighed against secret limits, and those have gone."""
    frames = table.game.frames
    for decision in table.blocking:
        auction = table.asker(decision)
        if not (isinstance(auction, Auction) and auction.style == "limits" and decision.kind == "last-word"):
            continue
        sale = frames[decision.frame - 1] if decision.frame else None
        if isinstance(sale, PatentSale):
            table.close(decision)
            auction.step, auction.price = "start", sale.bid
        else:
            # With the opening price unknown, the leaders' public bids stand as their limits.
            auction.bids = dict.fromkeys(auction.leaders, auction.price)
