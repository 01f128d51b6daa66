"""Where the rest of Exodus plugs into the spaceborn."""

from rules.engine import Adjustment, Question, Refusal

QUEUE_BANS: Question[Refusal, [str, str]] = Question()
"""Why this seat may take no colonist from this queue, whatever the Spacer Union allows."""

BANKED_ISOTOPES: Adjustment[int, [str]] = Adjustment()
"""A seat's isotopes in the isobank, or in the starship made of it. They are neither FFTs nor in a tank."""
