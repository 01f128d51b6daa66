"""The sixteen Futures of the colonists that Exodus adds (4I)."""
