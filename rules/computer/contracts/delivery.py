"""Building a contract's rocket and flying it, and keeping other advisers' hands off it meanwhile."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from rules.components import LEO
from rules.computer.contracts.prospects import limits_for, rocket_for, rocket_is_free
from rules.engine import Action, Decision, Reply, View
from rules.modules.contracts.debts import AbandonContract
from rules.modules.contracts.ledger import Ledger, carrier, face_of, terms_of
from rules.modules.contracts.progress import Fulfil
from rules.planning.quotes import Quote, quote_under_way
from rules.solar.operations.boost import Boost
from rules.solar.stacks import cargo
from rules.solar.stacks.fuel import LoadFuel
from rules.solar.stacks.model import LEO_STACK, ROCKET, Stack, Stacks
from rules.solar.stacks.transfer import Transfer


class Delivery(NamedTuple):
    """The `cards` that the contract needs, and what to do with them now."""

    cards: frozenset[str] = frozenset()
    actions: tuple[Action, ...] = ()


def deliver(view: View, seat: str) -> Iterator[Action]:
    if seat not in view[Ledger].jobs:
        return
    yield Fulfil()
    delivery = _delivery(view, seat)
    yield from delivery.actions if delivery.cards else [AbandonContract()]


def insure_passengers(view: View, seat: str, decision: Decision) -> Iterator[Reply]:
    """Losing a manned contract is a default, which costs far more than the fee."""
    job = view[Ledger].jobs.get(seat)
    stack = carrier(view, job) if job and terms_of(face_of(view, job)).manned else None
    if stack and stack.id == decision.about["craft"]:
        yield Reply("pay")


def interferes(view: View, seat: str, action: Action) -> bool:
    """Whether another adviser would use the rocket or its cards, or boost the contract to no purpose."""
    job = view[Ledger].jobs.get(seat)
    if job is None or action in (delivery := _delivery(view, seat)).actions:
        return False
    fields = action.fields()
    named = {fields.get("card"), *fields.get("cards", ())}
    if not delivery.cards:
        return isinstance(action, Boost) and job.card in named
    craft = getattr(action, "craft", None)
    return bool(named & delivery.cards) or isinstance(action, Boost) or ROCKET in (craft, fields.get("to"))


@lru_cache(maxsize=4)
def _delivery(view: View, seat: str) -> Delivery:
    job = view[Ledger].jobs[seat]
    face, stack = face_of(view, job), carrier(view, job)
    at_depot = stack is None or stack.at == cargo.depot(view, seat)
    ready = stack and stack.id == ROCKET and (not at_depot or cargo.fuel_steps(view, stack))
    for limits in limits_for(view, seat, face):
        if stack and ready and (found := quote_under_way(view, stack, face, limits)):
            return Delivery(_cards(stack), tuple(_fly(view, found)))
    if at_depot and rocket_is_free(view, seat) and (found := rocket_for(view, seat, face)):
        return Delivery(_cards(found.craft), tuple(_build(view, seat, found)))
    return Delivery()


def _cards(stack: Stack) -> frozenset[str]:
    return frozenset(piece.card for piece in stack.cards)


def _fly(view: View, found: Quote) -> Iterator[Action]:
    plan = found.plan
    if plan.legs and plan.first_year + plan.legs[0].year - 1 == view.game.year:
        yield plan.legs[0].action
    elif not plan.legs and found.dash and found.year <= view.game.year + 1:
        yield found.dash


def _build(view: View, seat: str, found: Quote) -> Iterator[Action]:
    """It waits on the ground for its season, where no event can touch it."""
    plan, depot, wanted = found.plan, cargo.depot(view, seat), found.craft.cards
    rocket, here = view[Stacks].get(seat, ROCKET), view[Stacks].at(depot, seat)
    aloft = {piece.card: stack.id for stack in here for piece in stack.cards}
    if rocket and (spare := tuple(_cards(rocket) - _cards(found.craft))):
        yards = [LEO_STACK] if depot == LEO else [stack.id for stack in here if stack.id != ROCKET]
        yield from (Transfer(tuple(sorted(spare)), yard) for yard in yards)
    elif grounded := [piece for piece in wanted if piece.card not in aloft]:
        if not plan.legs or plan.legs[0].year == 1:
            heavy = tuple(piece.card for piece in grounded if piece.heavy)
            yield Boost(tuple(piece.card for piece in grounded), ROCKET, heavy, at=depot)
    elif parked := tuple(piece.card for piece in wanted if aloft[piece.card] != ROCKET):
        yield Transfer(parked, ROCKET)
    elif rocket and (missing := found.tanks - cargo.cashable_tanks(view, rocket)) > 0:
        yield LoadFuel(missing)
    else:
        yield from _fly(view, found)
