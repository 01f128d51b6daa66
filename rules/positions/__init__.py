"""A small readable document that sets up any position. docs/positions.md describes it."""

from rules.positions.document import MAX_POSITION_BYTES, Position, read_position
from rules.positions.placing import start_from

__all__ = ["MAX_POSITION_BYTES", "Position", "read_position", "start_from"]
