"""Playing for someone who is not there: by their standing orders, their queued turn, or the time-out."""

from rules.orders.order import DEFAULT, Order
from rules.orders.queue import Step, objection, plan_turn, supposed_turn
from rules.orders.standing import describe_order, ordered_action, ordered_answer, with_orders
from rules.orders.timeouts import timeout_action
from rules.orders.topics import TOPICS, Topic

__all__ = [
    "DEFAULT",
    "TOPICS",
    "Order",
    "Step",
    "Topic",
    "describe_order",
    "objection",
    "ordered_action",
    "ordered_answer",
    "plan_turn",
    "supposed_turn",
    "timeout_action",
    "with_orders",
]
