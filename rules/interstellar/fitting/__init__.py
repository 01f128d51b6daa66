"""Everything before the first turn (Y.1)."""
