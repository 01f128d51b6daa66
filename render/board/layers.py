"""What a module lays on the map."""

from typing import NamedTuple

from render.registry import Registry
from rules.engine import View


class Fixture(NamedTuple):
    """Something of a seat's that is neither a stack nor a claim."""

    space: str
    seat: str
    words: str
    icon: str


FIXTURES: Registry[[View], Fixture] = Registry()

OUT_OF_SEASON: Registry[[View], str] = Registry()
"""The spaces that are shut, or give nothing, this year."""
