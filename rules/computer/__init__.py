"""Computer players. Each works from its own seat's view and remembers nothing between actions."""

from rules.computer.player import choose

__all__ = ["choose"]
