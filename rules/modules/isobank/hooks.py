"""Where the scenarios plug into the isobank. A first `str` argument is a seat."""

from rules.engine import Adjustment, Trigger

FOUNDED: Trigger[[str]] = Trigger()
"""A seat has become the isobanker, by founding or by takeover."""

MAY_FLEE: Adjustment[bool, [str]] = Adjustment()
"""Are the times desperate enough for this seat to launch? Unless changed, in a year that has seen War."""
