"""From one game to the next: a starshot becomes a ship, and a colony launches another (Y.1D, 4E4, Y.7D)."""

from rules.legacy.voyage import SEQUELS, Voyage, next_voyage

__all__ = ["SEQUELS", "Voyage", "next_voyage"]
