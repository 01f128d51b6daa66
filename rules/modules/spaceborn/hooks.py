"""Where the rest of Exodus plugs into the spaceborn."""

from rules.engine import Adjustment

UNION_STANDS: Adjustment[bool, []] = Adjustment()
"""Are the two queues kept apart, so that no seat has colonists from both (4D2c, 4D2d)?"""

BANKED_ISOTOPES: Adjustment[int, [str]] = Adjustment()
"""A seat's isotopes at the isobank, apart from any that are FFTs in a stack there."""
