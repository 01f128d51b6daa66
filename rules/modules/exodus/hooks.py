"""Where the scenarios plug into Exodus."""

from rules.engine import Adjustment

CYCLES: Adjustment[int | None, []] = Adjustment()
"""How many sunspot cycles the game lasts. None if something else ends it."""
