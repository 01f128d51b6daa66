"""Which part of the map a picture shows, and how large."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from render.board.layout import shipped_layout
from render.geometry import Box, Point

CLOSE_UP = 1.0
_SMALLEST_TRUE_SCALE = 0.72
_STEPS_PER_DOUBLING = 8  # Few distinct zooms let symbols and lettering be reused.


@dataclass(frozen=True)
class Camera:
    """`corner` is the point of the map at the picture's top left."""

    corner: Point
    zoom: float
    width: int
    height: int

    @classmethod
    def framing(
        cls, points: Iterable[Point], width: int, height: int, margin: float = 105, closest: float = CLOSE_UP
    ) -> Self:
        """The closest view that keeps every point `margin` pixels inside the picture."""
        box = Box.around(points)
        fit = min(
            (width - 2 * margin) / max(box.width, 1), (height - 2 * margin) / max(box.height, 1), closest
        )
        zoom = 2 ** (math.floor(math.log2(fit) * _STEPS_PER_DOUBLING) / _STEPS_PER_DOUBLING)
        sheet = shipped_layout().extent.grown(margin / zoom / 2)
        left = _slid(box.centre[0], width / zoom, sheet.left, sheet.right)
        top = _slid(box.centre[1], height / zoom, sheet.top, sheet.bottom)
        return cls((left, top), zoom, width, height)

    @cached_property
    def window(self) -> Box:
        left, top = self.corner
        return Box(left, top, left + self.width / self.zoom, top + self.height / self.zoom)

    @property
    def distant(self) -> bool:
        """Too far to read a site's figures."""
        return self.zoom < 0.45

    @cached_property
    def symbol_scale(self) -> float:
        """From afar, symbols take up some of the room between them."""
        return min(self.zoom * 1.25, max(self.zoom, _SMALLEST_TRUE_SCALE))

    def at(self, point: Point) -> Point:
        return (point[0] - self.corner[0]) * self.zoom, (point[1] - self.corner[1]) * self.zoom

    def along(self, points: Sequence[Point]) -> list[Point]:
        (left, top), zoom = self.corner, self.zoom
        return [((x - left) * zoom, (y - top) * zoom) for x, y in points]

    def traced(self, curve: Sequence[Point]) -> list[Point]:
        """A curve on the screen. From afar, a few of its points are enough."""
        return self.along([*curve[: -1 : 2 if self.zoom > 0.3 else 3], curve[-1]] if self.distant else curve)


def _slid(centre: float, span: float, low: float, high: float) -> float:
    """Where a span starts when it is as near to centred as the sheet allows."""
    if span >= high - low:
        return (low + high - span) / 2
    return min(max(centre - span / 2, low), high - span)
