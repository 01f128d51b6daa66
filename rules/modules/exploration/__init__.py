"""Modules W6-W8 and W10: what Futures and glories change, and another way to end the game."""
