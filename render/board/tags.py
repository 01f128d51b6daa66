"""Drawing tags: the tabs that stand for pieces, stops and ranks."""

import math
from collections.abc import Sequence

from render.board.overlay import Tag
from render.canvas import Canvas, text_width
from render.geometry import Box, Point
from render.style import INK, NIGHT, SMALLEST_TEXT

_TEXT = 27
_HEIGHT = 36
_ICON = 27
_GAP = 2
_WIDEST_ROW = 190
SMALL_TAGS = SMALLEST_TEXT / _TEXT


class TagBlock:
    """All the tags of one space, in rows, so that none hides another."""

    def __init__(self, tags: Sequence[Tag], scale: float = 1) -> None:
        self._tags, self._scale = tags, scale
        self._centres: list[Point] = []
        x = y = widest = 0.0
        for tag in tags:
            if x and x + _width(tag) > _WIDEST_ROW:
                x, y = 0, y + _HEIGHT + _GAP
            self._centres.append(((x + _width(tag) / 2) * scale, (y + _HEIGHT / 2) * scale))
            widest = max(widest, x + _width(tag))
            x += _width(tag) + _GAP
        self.width, self.height = widest * scale, (y + _HEIGHT) * scale

    def draw_pin(self, canvas: Canvas, box: Box, pinned_to: Point) -> None:
        nearest = min(self._within(box), key=lambda centre: math.dist(centre, pinned_to))
        ink = self._tags[0].colour if len({tag.colour for tag in self._tags}) == 1 else INK
        canvas.line([pinned_to, nearest], NIGHT, 6)
        canvas.line([pinned_to, nearest], ink, 3 * self._scale, rounded=True)

    def draw(self, canvas: Canvas, box: Box) -> None:
        for tag, centre in zip(self._tags, self._within(box), strict=True):
            draw_tag(canvas, tag, centre, self._scale)

    def _within(self, box: Box) -> list[Point]:
        return [(box.left + x, box.top + y) for x, y in self._centres]


def draw_tag(canvas: Canvas, tag: Tag, centre: Point, scale: float = 1) -> None:
    box = Box.centred(centre, _width(tag) * scale, _HEIGHT * scale)
    canvas.box(box.grown(2), tag.colour, NIGHT, 2, (11 if tag.icons else 19) * scale)
    words = text_width(tag.text, _TEXT, "Black") * scale
    left = centre[0] - (words + _ICON * scale * len(tag.icons)) / 2
    canvas.text((left, centre[1] + 8.8 * scale), tag.text, _TEXT * scale, NIGHT, "Black", "ls")
    for number, icon in enumerate(tag.icons):
        canvas.icon(icon, (left + words + ((number + 0.5) * _ICON + 2) * scale, centre[1]), 24 * scale, NIGHT)


def _width(tag: Tag) -> float:
    return max(_HEIGHT, 17 + text_width(tag.text, _TEXT, "Black") + _ICON * len(tag.icons))
