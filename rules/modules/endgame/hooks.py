"""Where other modules add to the Futures, change them, or end the game otherwise."""

from rules.engine import Adjustment, Question, Trigger
from rules.modules.endgame.model import Future

FUTURES: Adjustment[dict[str, Future], []] = Adjustment()
"""Every Future, by id. A handler returns a new dict."""

FUTURE_ACHIEVED: Trigger[[str, Future]] = Trigger()
FUTURE_FAILED: Trigger[[str, Future]] = Trigger()
"""A star has been busted."""

STAR_VALUES: Adjustment[tuple[int, ...], []] = Adjustment()
"""In the order filled; the last figure is that of every later star."""

MOST_OF_A_KIND: Adjustment[int | None, [str]] = Adjustment()
"""How many Futures of this kind a seat may score. None is any number."""

STARS_TO_END: Adjustment[int | None, []] = Adjustment()
"""How many stars start the countdown (U5). None if no number does."""

FOOTFALL_THRESHOLDS: Adjustment[int | None, []] = Adjustment()
"""The event thresholds still to be crossed after Footfall's comet lands. None if it ends nothing."""

CHITS: Question[str, [str]] = Question()
"""For a card that is leaving the solar system: the chits on it, to be recorded."""
