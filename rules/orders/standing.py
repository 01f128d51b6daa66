"""A seat's standing orders: what they answer, and how they read."""

from collections.abc import Sequence

from rules.components import Board, Cards, Government
from rules.engine import Action, Answer, Decision, Refusal, View, check, seat_name
from rules.orders.order import DEFAULT, Order
from rules.orders.replies import Asked, opening_at
from rules.orders.topics import FAVOURS, GRAVE_FAVOURS, TOPICS, Topic, topic_of

MOST_ORDERS = 60


def ordered_answer(view: View, seat: str, orders: Sequence[Order]) -> Answer | None:
    """A legal answer to one of the seat's open decisions, if its orders give one."""
    for decision in view.decisions_for(seat):
        topic = topic_of(decision)
        order = _closest(topic, decision, orders) if topic else None
        if topic and order and (reply := topic.reply(Asked(view, seat, decision, topic.words(view)), order)):
            answer = Answer(decision.id, reply.choice, reply.amount)
            if not check(view, seat, answer):
                return answer
    return None


def ordered_action(view: View, seat: str, orders: Sequence[Order]) -> Action | None:
    """A free action that the seat's orders take for it now."""
    wanted = (act(view, seat, order) for order in orders if (act := TOPICS[order.topic].act))
    return next(filter(None, wanted), None)


def with_orders(orders: Sequence[Order], *new: Order) -> list[Order]:
    """A new order replaces the one for the same occasion."""
    occasions = [(order.topic, order.when) for order in new]
    kept = [order for order in orders if (order.topic, order.when) not in occasions]
    if len(kept) + len(new) > MOST_ORDERS:
        raise Refusal(f"You can have at most {MOST_ORDERS} orders. `/orders show` lets you cancel some.")
    return [*kept, *new]


def describe_order(view: View, order: Order) -> str:
    topic = TOPICS[order.topic]
    words = {DEFAULT: ["the default answer"], **topic.words(view)}
    joint = ", then " if topic.id == "idea" else ", else "
    parts = [joint.join(words.get(choice, [choice])[0] for choice in order.choices)]
    if topic.amount and order.amount is not None:
        parts.append(
            topic.amount.format(order.amount) if order.amount or topic.reply is opening_at else "pass"
        )
    occasion = "".join(f", {_occasion(view, key, value)}" for key, value in order.when.items())
    keeping = f", keeping {order.keep} WT" if order.keep else ""
    return f"{topic.title}{occasion}: {' '.join(filter(None, parts))}{keeping}"


def _closest(topic: Topic, decision: Decision, orders: Sequence[Order]) -> Order | None:
    fitting = [o for o in orders if o.topic == topic.id and o.when.items() <= decision.about.items()]
    if decision.about.get("favour") in GRAVE_FAVOURS:
        fitting = [order for order in fitting if "favour" in order.when]
    return max(fitting, key=lambda order: [key in order.when for key in topic.filters], default=None)


def _occasion(view: View, key: str, value: str) -> str:
    match key:
        case "card":
            return view[Cards][value].front.name
        case "deck":
            return f"any {value}"
        case "asker":
            return f"from {seat_name(value)}"
        case "favour":
            return FAVOURS.get(value, value)
        case "spot":
            return f"under {view[Government].spots[value].name}"
        case "at":
            return f"at {view[Board].label(value)}"
        case "spectral":
            return f"type {value}"
        case "humans":
            return "with humans aboard"
        case "gift":
            return "pure gifts of WT"
    return f"{key} {value}"
