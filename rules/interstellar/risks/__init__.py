"""The event roll and the ways to die (Y.2C, Y.6)."""
