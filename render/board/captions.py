"""The words beside a space, and the box that they fill."""

import math
import re
from typing import NamedTuple

from render.canvas import text_width, wrapped
from render.geometry import Box, Point
from render.style import Weight
from rules.components import LEO, Board, Site, Space

SIDES = (90, 0, 180, 270, 45, 135, 315, 225)
LINE_SPACING = 1.0
_SITE_TEXT = 23
ZONE_CAPTION = (204, 58)
SIGNPOST_CAPTION = (190, 58)
_MINOR_TEXT = 19
_EMS_PER_LINE = 6.6


class Caption(NamedTuple):
    lines: tuple[tuple[str, Weight], ...]
    size: float

    @property
    def width(self) -> float:
        # Measured at one size, so that any zoom costs no more fonts.
        return max(text_width(words, 20, weight) for words, weight in self.lines) * self.size / 20

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * LINE_SPACING


def caption(board: Board, space: Space) -> Caption | None:
    """A site's body is bold and its place is not. Most spaces have no name, and so no caption."""
    if isinstance(space, Site):
        body, _, place = space.name.partition(": ")
        return Caption(_lines(body, "Bold") + _lines(place, "Regular"), _SITE_TEXT)
    if space.id == LEO:
        return Caption(_lines(space.name, "Black"), 26)
    return Caption(_lines(_short_name(board, space), "Regular"), _MINOR_TEXT) if space.name else None


def beside(centre: Point, distance: float, width: float, height: float, side: int) -> Box:
    """A box that keeps `distance` from the centre, in the direction of one of SIDES."""
    across, down = math.cos(math.radians(side)), math.sin(math.radians(side))
    x = centre[0] + across * distance + round(across) * width / 2
    y = centre[1] + down * distance + round(down) * height / 2
    return Box.centred((x, y), width, height)


def _lines(words: str, weight: Weight) -> tuple[tuple[str, Weight], ...]:
    """A number such as L4 stays with the word before it."""
    bound = re.sub(r" (L?\d|[A-C])$", r"_\1", words)
    return tuple((line.replace("_", " "), weight) for line in wrapped(bound, 20, 20 * _EMS_PER_LINE, weight))


def _short_name(board: Board, space: Space) -> str:
    """Drops what the picture already says: "Eros rapid rotation" lies next to Eros."""
    name = re.sub(r" \(.*\)| Lagrange(?= L\d)| High Inclination Retrograde", "", space.name)
    if space.hazard:
        for near in board.adjacent(space.id):
            if near in board.sites:
                name = re.sub(
                    rf"^(Comet )?{re.escape(board.sites[near].body.removeprefix('Comet '))} ", "", name
                )
        if name != space.name:
            return re.sub(r"^(Saturn|Uranus|Neptune) ", "", name).capitalize()
    return name
