"""Replies to the questions that a voyage asks."""

from collections.abc import Iterator

from rules.components import Cards
from rules.engine import Decision, Reply, View
from rules.interstellar.ship.model import ship_of


def cooperate(view: View, seat: str, decision: Decision) -> Iterator[Reply]:
    """Shipmates sink or swim together. A rival ship gets nothing."""
    if decision.about["favour"] in ("control", "end-voyage"):
        yield Reply("allow")


def draft_a_loyalist(view: View, seat: str, decision: Decision) -> Iterator[Reply]:
    fronts = [view[Cards][choice.id].front for choice in decision.choices]
    yield Reply(max(fronts, key=lambda front: (front.loyalty == seat, front.advanced_mass)).card)


def spare_the_lander(view: View, seat: str, decision: Decision) -> Iterator[Reply]:
    landers = [each.card for each in ship_of(view, seat).alert if "spacewalker" in each.discs]
    yield from (Reply(choice.id) for choice in decision.choices if choice.id not in landers)
