"""Deals, favours and felonies. The computer offers no deal itself, and counts a promise for nothing."""

from collections.abc import Iterator

from rules.components import LEO, Cards
from rules.computer.patents import RESALE, Portfolio
from rules.computer.worth import WTS_A_POINT, points_gained, years_left
from rules.engine import Answer, Decision, Permission, Reply, View, check
from rules.solar.deals import Deal, Goods
from rules.solar.sites.claims import Claim, Claims, exploitation_value
from rules.solar.stacks import cargo
from rules.solar.stacks.model import LEO_STACK, OUTPOST, Stacks
from rules.solar.stacks.transfer import Transfer

_FAVOUR_PRICES = {"powersat": 1, "thruster": 1, "assist": 2, "refuel": 3}
_MOST_FOR_A_FAVOUR = 3
_SPOILT_MISSION = 30
_UNBUILT_CLAIM_POINTS = 3
_YEARS_TO_TURN_WTS_INTO_POINTS = 10


def weigh_deal(view: View, seat: str, decision: Decision) -> Iterator[Reply]:
    deal = view.asker(decision)
    # An offer whose goods have since changed hands cannot be valued, or accepted.
    if not isinstance(deal, Deal) or check(view, seat, Answer(decision.id, "accept")):
        return
    portfolio = Portfolio(view, seat)
    wts = _received(view, seat, portfolio, deal.give) - _parted_with(view, portfolio, deal.take)
    points = _points_traded(view, deal)
    usable = min(1, years_left(view) / _YEARS_TO_TURN_WTS_INTO_POINTS)
    if wts * (usable if wts > 0 else 1) + points * WTS_A_POINT > 0:
        yield Reply("accept")


def grant_favour(view: View, seat: str, decision: Decision) -> Iterator[Reply]:
    if price := _FAVOUR_PRICES.get(decision.about["favour"]):
        yield Reply("price", price)
    elif isinstance(request := view.asker(decision), Permission):
        action = view.rules.action_from(request.action)
        if isinstance(action, Transfer) and _is_welcome(view, seat, action):
            yield Reply("allow")


def pay_for_favour(view: View, seat: str, decision: Decision) -> Iterator[Reply]:
    if all(choice.cost <= _MOST_FOR_A_FAVOUR for choice in decision.choices):
        yield Reply("pay")


def prevent_felony(view: View, seat: str, decision: Decision) -> Iterator[Reply]:
    yield Reply("refuse")


def _received(view: View, seat: str, portfolio: Portfolio, goods: Goods) -> float:
    # Patents may duplicate one another, so only the best is taken at more than its resale.
    worths = [portfolio.worth(card) for card in goods.hand]
    total = goods.wts + RESALE * len(worths) + max(worths, default=RESALE) - RESALE
    for card in goods.cargo:
        stack, piece = cargo.locate(view, card)
        saleable = stack.at == LEO and piece.side == "black"
        total += RESALE + saleable * (exploitation_value(view, view[Cards][card].letter) - RESALE)
    return total


def _parted_with(view: View, portfolio: Portfolio, goods: Goods) -> float:
    total = goods.wts + sum(map(portfolio.worth, goods.hand + goods.cargo))
    for card in goods.cargo:
        stack, piece = cargo.locate(view, card)
        total += cargo.mass_of(view, [piece]) + _SPOILT_MISSION * (stack.at != LEO)
        total += exploitation_value(view, view[Cards][card].letter) if piece.side == "black" else 0
    return total


def _points_traded(view: View, deal: Deal) -> float:
    """The partner's gain. A site given up counts once more, since a rival gains it."""
    held, seat = view[Claims].held, deal.partner
    gained = {site: Claim(seat, held[site].factory, held[site].colony) for site in deal.give.sites}
    lost = points_gained(view, seat, dict.fromkeys(deal.take.sites))
    unbuilt = sum(not held[site].factory for site in deal.take.sites)
    return points_gained(view, seat, gained) + 2 * lost - _UNBUILT_CLAIM_POINTS * unbuilt


def _is_welcome(view: View, seat: str, transfer: Transfer) -> bool:
    """A gift that weighs no rocket down, a passenger leaving, or a lift for a stranded crew."""
    if transfer.owner == seat and transfer.to != LEO_STACK:
        return False
    for card in transfer.cards:
        stack = view[Stacks].holding(card)
        piece = stack and stack.piece(card)
        if not stack or not piece:
            return False
        stranded = view[Cards][card].is_human and stack.kind == OUTPOST
        if piece.owner == seat and not stranded and transfer.owner != seat:
            return False
    return True
