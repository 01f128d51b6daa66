"""Making a living under each policy, and keeping room in the hand for a supported rocket's many cards."""

from collections.abc import Iterator

from rules.computer.advisers.launching import boost, yards
from rules.computer.missions.designs import may_boost
from rules.computer.patents import Portfolio
from rules.engine import Action, Decision, Reply, View, check
from rules.modules.colonization.operators import price_of
from rules.modules.colonization.policies import Levy
from rules.solar import hooks
from rules.solar.operations.free_market import Sell
from rules.solar.operations.income import Income
from rules.solar.operations.produce import Produce
from rules.solar.operations.research import HAND_LIMIT, Research, may_bid, patents_in_hand
from rules.solar.scoring import total_score
from rules.solar.stacks import cargo
from rules.solar.stacks.model import FREIGHTER
from rules.solar.stacks.scrap import Discard
from rules.solar.turn import may_operate

_USUAL_INCOME = 2
_FAVOUR_PRICES = {"cycler": 1, "lab": 2, "beam": 2, "market": 2}


def make_room(view: View, seat: str) -> Iterator[Action]:
    """A full hand bars research, so what is needed waits in orbit and what cannot be sold is dropped."""
    if may_bid(view, seat) or not may_operate(view, seat):
        return
    portfolio, hand = Portfolio(view, seat), patents_in_hand(view, seat)
    if not portfolio.wanted_decks:
        return
    if spares := portfolio.spares():
        yield from (Discard(card) for card in spares if not may_boost(view, seat, card))
        return
    pieces = [piece for piece in portfolio.pieces if piece.card in hand]
    pieces = sorted(pieces, key=lambda piece: cargo.mass_of(view, [piece]))[: len(hand) - HAND_LIMIT]
    yield from (boost(pieces, yard) for yard in yards(view, seat) if pieces)


def make_a_living(view: View, seat: str) -> Iterator[Action]:
    """A levy costs a rival what it earns. Where income is poor or barred, patents are bought to be sold."""
    if not may_operate(view, seat):
        return
    yield from map(Levy, sorted(view.playing, key=lambda rival: -total_score(view, rival)))
    if not check(view, seat, Income()) and hooks.INCOME.of(view, _USUAL_INCOME, seat) >= _USUAL_INCOME:
        return
    if price_of(view, seat, Income()):
        return
    decks, portfolio = view.game.decks, Portfolio(view, seat)
    tops = {deck: portfolio.worth(pile[0]) for deck, pile in decks.items() if pile}
    yield from map(Research, sorted(tops, key=lambda deck: -tops[deck]))
    if not may_bid(view, seat):
        yield from map(Sell, sorted(patents_in_hand(view, seat), key=portfolio.worth))


def is_wasteful(view: View, seat: str, action: Action) -> bool:
    """An extra operation that earns no more than its fee, or making a needed card into a product."""
    match action:
        case Income():
            return hooks.INCOME.of(view, _USUAL_INCOME, seat) <= action.fee(view, seat)
        case Levy():
            return action.fee(view, seat) >= _USUAL_INCOME
        case Produce(card=card) if action.to == FREIGHTER:
            return Portfolio(view, seat).needs(card)
    return False


def give_up_card(view: View, seat: str, decision: Decision) -> Iterator[Reply]:
    """The least useful, of those in the hand or in space."""
    portfolio = Portfolio(view, seat)

    def worth(card: str) -> tuple[bool, int, float]:
        if card in view.game.hands[seat]:
            return False, 0, portfolio.worth(card)
        piece = cargo.locate(view, card)[1]
        return (
            cargo.is_human(view, piece),
            cargo.preciousness(view, piece),
            portfolio.flies(card) - piece.heavy,
        )

    yield Reply(min((choice.id for choice in decision.choices), key=worth))


def grant_favour(view: View, seat: str, decision: Decision) -> Iterator[Reply]:
    if price := _FAVOUR_PRICES.get(decision.about["favour"]):
        yield Reply("price", price)
