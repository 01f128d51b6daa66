"""Where the rest of Exodus plugs into contracts. A first `str` argument is a seat, unless noted."""

from typing import NamedTuple

from rules.components import Face
from rules.engine import Adjustment, Question, Trigger
from rules.solar.stacks.model import Piece


class Isobank(NamedTuple):
    at: str
    owner: str


PROVIDES: Question[str, []] = Question()
"""What a card's `requires` may name besides modules: "isobank", "augmentations" and "spaceborn"."""

ISOBANK: Adjustment[Isobank | None, []] = Adjustment()
AUGMENTED: Adjustment[bool, [Piece]] = Adjustment()
SPACEBORN: Adjustment[bool, [Piece]] = Adjustment()
ENEMIES: Adjustment[bool, [str, str]] = Adjustment()
"""Are these two seats at war with each other? In the third edition's wars, everyone is."""

OPEN_DECKS: Adjustment[list[str], [str]] = Adjustment()
"""The contract decks that a seat may auction from in peacetime."""

FIXED_TERM: Adjustment[int | None, []] = Adjustment()
"""The years that every contract allows, where there is no bidding (4G1)."""

FULFILLED: Trigger[[str, Face, str]] = Trigger()
"""A contract has become an enterprise in this space. Its rewards follow."""

DEFAULTED: Trigger[[str, Face]] = Trigger()
ISOTOPES_EARNED: Trigger[[str, int]] = Trigger()
"""So many isotopes are due to a seat's bank."""
