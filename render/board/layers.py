"""What a module lays on the map."""

from typing import NamedTuple

from render.registry import Registry
from rules.engine import Event, View


class Fixture(NamedTuple):
    """Something of a seat's that is neither a stack nor a claim."""

    space: str
    seat: str
    words: str
    icon: str


FIXTURES: Registry[[View], Fixture] = Registry()

EVENT_MARKS: Registry[[View, Event], Fixture] = Registry()
"""What the picture that ends a turn pins to the place of an event. Its `words` are a sentence."""

OUT_OF_SEASON: Registry[[View], str] = Registry()
"""The spaces that are shut, or give nothing, this year."""
