"""The ways in which an order becomes a reply. Each gives None when the player must be asked after all."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rules.components import Board
from rules.engine import Choice, Decision, Permission, Reply, View, open_choices
from rules.names import plain
from rules.orders.order import DEFAULT, Order
from rules.solar.stacks.model import Stacks

Vocabulary = Mapping[str, Sequence[str]]
"""What an order may name, each with its spellings. The first spelling is the one shown."""


class Asked(NamedTuple):
    view: View
    seat: str
    decision: Decision
    vocabulary: Vocabulary

    def choices(self) -> list[Choice]:
        return open_choices(self.view, self.seat, self.decision)

    def spare_wts(self, order: Order) -> int:
        return max(0, self.view.game.wts[self.seat] - order.keep)


def by_rank(asked: Asked, order: Order) -> Reply | None:
    for wanted in order.choices:
        if wanted == DEFAULT:
            return Reply(asked.decision.timeout)
        choice = _named(asked, wanted)
        if choice and choice.cost <= asked.spare_wts(order):
            return Reply(choice.id, None if choice.least is None else order.amount)
    return None


def up_to_limit(asked: Asked, order: Order) -> Reply | None:
    """A sealed bid is the limit itself. In the open, each bid is the least that will do."""
    choice = next((choice for choice in asked.choices() if choice.least is not None), None)
    if order.amount and choice and choice.least is not None:
        if not choice.spends:
            return None
        limit = min(order.amount, choice.most or 0, asked.spare_wts(order))
        if limit >= choice.least:
            return Reply(choice.id, limit if asked.decision.secret else choice.least)
    return Reply(asked.decision.timeout)


def down_to_limit(asked: Asked, order: Order) -> Reply | None:
    """For a falling auction. A sealed bid is the limit itself; in the open, the most that will do."""
    choice = next((choice for choice in asked.choices() if choice.most is not None), None)
    if order.amount and choice and choice.most is not None and order.amount <= choice.most:
        return Reply(choice.id, order.amount if asked.decision.secret else choice.most)
    return Reply(asked.decision.timeout)


def opening_at(asked: Asked, order: Order) -> Reply | None:
    bid = min(order.amount or 0, asked.spare_wts(order))
    return Reply("bid", bid) if bid else Reply(asked.decision.timeout)


def within_ceiling(asked: Asked, order: Order) -> Reply | None:
    request = asked.view.asker(asked.decision)
    if isinstance(request, Permission) and sum(request.prices.values()) <= (order.amount or 0):
        return Reply("pay")
    return None


def next_pick(asked: Asked, order: Order) -> Reply | None:
    """Each pick adds a card to the hand, which so keeps the place in the list."""
    place = len(asked.view.game.hands[asked.seat]) - order.from_hand
    if not 0 <= place < len(order.choices):
        return None
    on_top = {cards[0]: deck for deck, cards in asked.view.game.decks.items() if cards}
    pick = order.choices[place]
    return Reply(on_top.get(pick, pick))


def _named(asked: Asked, wanted: str) -> Choice | None:
    """By id, or else the only choice whose label holds the name: a module may number its choices.

    A choice that puts things in order joins their ids with "+", and goes by the first.
    A site stands for itself, or for the first piece on it: "Khufu" is not a cube at Khufu HEO.
    """
    choices = asked.choices()
    if wanted in asked.view[Board].sites:
        return next((choice for choice in choices if _place_of(asked.view, choice) == wanted), None)
    if led := [choice for choice in choices if choice.id.startswith(f"{wanted}+")]:
        return led[0]
    names = [f" {plain(name)} " for name in asked.vocabulary.get(wanted, ())]
    found = [choice for choice in choices if choice.id == wanted] or [
        choice for choice in choices if any(name in f" {plain(choice.label)} " for name in names)
    ]
    return found[0] if len(found) == 1 else None


def _place_of(view: View, choice: Choice) -> str:
    stack = view[Stacks].holding(choice.id)
    return stack.at if stack else choice.id
