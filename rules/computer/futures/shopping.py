"""Turning the decks over until the cards for a Future come up."""

from collections.abc import Iterator

from rules.computer.futures.agenda import agenda_for
from rules.computer.futures.wishes import Wishes
from rules.computer.patents import Portfolio
from rules.computer.worth import wealth
from rules.engine import Action, Decision, Reply, View
from rules.modules.colonist.people import COLONIST
from rules.modules.colonist.recruiting import Recruit
from rules.solar.operations.free_market import Sell
from rules.solar.operations.research import HAND_LIMIT, Research, may_bid, patents_in_hand
from rules.solar.stacks.model import ROCKET, Stacks
from rules.solar.stacks.scrap import Discard
from rules.solar.turn import may_operate

_WTS_TO_WIN_AN_AUCTION = 4
_IDLE_WTS, _RICH = 12, 20


def hunt(view: View, seat: str) -> Iterator[Action]:
    """Unwanted cards that it wins on the way are sold, or dropped to save a year once it is rich."""
    wts = view.game.wts[seat]
    if not may_operate(view, seat) or wts < _WTS_TO_WIN_AN_AUCTION or not agenda_for(view, seat):
        return
    wishes, portfolio = Wishes(view, seat), Portfolio(view, seat)
    decks = [*wishes.decks, *portfolio.wanted_decks * (wts >= _IDLE_WTS)]
    tops = {deck: pile[0] for deck in decks if (pile := view.game.decks[deck])}
    if may_bid(view, seat):
        for deck in sorted(tops, key=lambda deck: (deck not in wishes.decks, -portfolio.worth(tops[deck]))):
            yield from [Recruit()] * (deck == COLONIST)
            yield Research(deck)
    elif tops and wts >= _RICH:
        spares = portfolio.spares()
        if len(patents_in_hand(view, seat)) - len(spares) <= HAND_LIMIT:
            yield from map(Discard, spares)


def shortlist(view: View, seat: str, decision: Decision) -> Iterator[Reply]:
    """The three on the shortlist are in no hand, so they are still among those sought."""
    agenda = agenda_for(view, seat)
    for card in agenda.seeks if agenda else ():
        yield from (Reply(choice.id) for choice in decision.choices if choice.id.split("+")[0] == card)


def break_up_an_idle_hand(view: View, seat: str) -> Iterator[Action]:
    """A full hand bars research. If money is not what keeps its cards on the ground, one of them goes."""
    if may_bid(view, seat) or not may_operate(view, seat) or not agenda_for(view, seat):
        return
    portfolio, wishes = Portfolio(view, seat), Wishes(view, seat)
    if view[Stacks].get(seat, ROCKET):
        stuck = bool(wishes.decks)
    else:
        project = portfolio.project
        stuck = not project or (not portfolio.wanted_decks and wealth(view, seat) >= project.outlay + _RICH)
    if stuck:
        cards = [card for card in patents_in_hand(view, seat) if card not in wishes.reserved]
        yield from map(Sell, sorted(cards, key=portfolio.worth))
