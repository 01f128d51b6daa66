"""Where everything lies on the map. `scripts/layout` writes the data. Lengths are pixels at zoom 1."""

import cmath
import math
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import msgspec

from render.geometry import Box, Point, polar
from rules.components import LEO, Board, Site, Space

LAYOUT_FILE = Path(__file__).parent / "data" / "layout.json"
PLANET_RADII = {
    "sol": 84,
    "mercury": 26,
    "venus": 38,
    "earth": 48,
    "mars": 40,
    "jupiter": 72,
    "saturn": 78,
    "uranus": 54,
    "neptune": 52,
}
_RADII = {"site": 40, "hohmann": 6, "lagrange": 11, "burn": 12, "lander": 17, "half-lander": 17}


class Layout(msgspec.Struct, frozen=True):
    """Lines (routes and buggy roads) are keyed by `line_key`.

    `borders` has each zone's outer edge as distances from Sol at each degree of the compass. `headings`
    has a line's direction at each of its spaces, and `gaps` the points where it passes under another.
    `sides` ranks the directions in which a space's label may lie. `zone_spots` and `signpost_spots` are
    clear places for those captions, the latter by destination.
    """

    size: tuple[int, int]
    planets: dict[str, Point]
    borders: dict[str, list[float]]
    spaces: dict[str, Point]
    headings: dict[str, list[float]]
    gaps: dict[str, list[Point]]
    sides: dict[str, list[int]]
    zone_spots: dict[str, list[Point]]
    signpost_spots: dict[str, Point]

    @property
    def extent(self) -> Box:
        return Box(0, 0, *self.size)

    def border(self, zone: str) -> list[Point]:
        radii = self.borders[zone]
        return [polar(self.planets["sol"], radius, degree) for degree, radius in enumerate(radii)]


@cache
def shipped_layout() -> Layout:
    return msgspec.json.decode(LAYOUT_FILE.read_bytes(), type=Layout)


def line_key(spaces: Sequence[str]) -> str:
    return " ".join(spaces)


def roads(board: Board) -> list[tuple[str, str]]:
    return [(site.id, other) for site in board.sites.values() for other in site.roads if site.id < other]


def radius(space: Space) -> int:
    """How far the space's symbol reaches, badges included."""
    if isinstance(space, Site):
        return _RADII["site"]
    if space.id == LEO or space.flyby or space.special or (space.hazard and space.is_lander):
        return 21
    return 16 if space.hazard or space.radiation else _RADII[space.kind]


def curve(start: Point, end: Point, leaving: float, arriving: float, steps: int) -> list[Point]:
    """The cubic that leaves and arrives on the given headings, so that a line has no kink at a space."""
    first, last = complex(*start), complex(*end)
    reach = abs(last - first) / 3
    second = first + cmath.rect(reach, math.radians(leaving))
    third = last - cmath.rect(reach, math.radians(arriving))
    points = (
        (1 - t) ** 3 * first + 3 * t * (1 - t) ** 2 * second + 3 * t * t * (1 - t) * third + t**3 * last
        for t in (step / steps for step in range(steps + 1))
    )
    return [(point.real, point.imag) for point in points]
