"""A standing order, as plain data."""

from msgspec import Struct

DEFAULT = "default"
"""Among an order's choices, whatever silence would give."""


class Order(Struct, frozen=True, omit_defaults=True):
    """Answers the decisions of a topic whose `about` agrees with `when`.

    `choices` are ranked, best first. `amount` is a limit, a price or a fixed number, as the topic has it.
    The last `keep` WTs are never spent. Quick Start picks begin when the hand holds `from_hand` cards.
    """

    topic: str
    when: dict[str, str] = {}
    choices: tuple[str, ...] = ()
    amount: int | None = None
    keep: int = 0
    from_hand: int = 0
