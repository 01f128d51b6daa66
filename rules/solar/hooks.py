"""Where modules plug into the solar-system game. A lone `str` argument is a seat."""

from typing import NamedTuple

from rules.components import Face, Site, Space
from rules.engine import Action, Adjustment, Modifier, Question, ScoreLine, Trigger
from rules.solar.flight.mover import Terrain
from rules.solar.stacks.model import Piece, Stack


class Ending(NamedTuple):
    reason: str
    rule: str | None


STARTING_WTS: Adjustment[int, [str]] = Adjustment()
OPENING: Trigger[[]] = Trigger()
"""The table is laid. Frames pushed here run before the first turn."""

TURN_BEGAN: Trigger[[str]] = Trigger()
TURN_ENDED: Trigger[[str]] = Trigger()
YEAR_ENDED: Trigger[[]] = Trigger()
ENDING: Adjustment[Ending | None, []] = Adjustment()
"""Asked as each year ends: is the game over?"""

SCORE: Question[ScoreLine, [str]] = Question()
PRIVILEGES: Adjustment[frozenset[str], [str]] = Adjustment()
DEPOT: Adjustment[str, [str]] = Adjustment()
"""The space where a seat's WTs are kept."""

MASS: Adjustment[int, [Piece]] = Adjustment()
LACKS: Question[str, [Stack, Piece]] = Question()
"""What keeps a card from being operational."""

DECOMMISSIONED: Trigger[[Stack, Piece, bool]] = Trigger()
"""A card has left a stack, and whether its owner chose that."""

THRUST_MODIFIERS: Question[Modifier, [Stack, Face | None]] = Question()
"""For a stack and its active thruster; a freighter has none."""

TERRAIN: Adjustment[Terrain, [Stack]] = Adjustment()
ENTERED: Trigger[[Stack, Space]] = Trigger()
"""A moving stack has entered a space and survived its hazards. Entering a site is a landing."""

MAY_OPERATE: Adjustment[bool, [str]] = Adjustment()
OPERATED: Trigger[[str, Action]] = Trigger()
INCOME: Adjustment[int, [str]] = Adjustment()
HAND_CARD_PRICE: Adjustment[int, [str]] = Adjustment()
EXPLOITATION_TRACK: Adjustment[tuple[int, ...], []] = Adjustment()
"""A spectral type's value with 0, 1, 2… factories; the last figure is the floor."""

CARD_WON: Trigger[[str, str]] = Trigger()
"""A seat, and the card that it researched."""

BOOSTED: Trigger[[str]] = Trigger()
PROSPECTED: Trigger[[str, Site]] = Trigger()
"""A claim made by an operation, rather than jumped or traded."""

INDUSTRIALIZED: Trigger[[str, Site]] = Trigger()
