"""Smooth drawing with Pillow: shapes are drawn at twice their size, and `finish` reduces them."""

from collections.abc import Sequence
from functools import lru_cache

from PIL import Image, ImageDraw

from render.geometry import Box, Point
from render.icons import icon_mask
from render.style import INK, NIGHT, Colour, Weight, font, seat_style

OVERSAMPLE = 2


class Canvas:
    """All positions and sizes are in pixels of the finished image. With no background it is transparent."""

    def __init__(self, width: int, height: int, background: Colour | None = NIGHT) -> None:
        self.width, self.height = width, height
        size = (width * OVERSAMPLE, height * OVERSAMPLE)
        self._image = (
            Image.new("RGB", size, background) if background else Image.new("RGBA", size, (*NIGHT, 0))
        )
        self._draw = ImageDraw.Draw(self._image)

    def finish(self) -> Image.Image:
        return self._image.reduce(OVERSAMPLE)

    def box(
        self,
        box: Box,
        fill: Colour | None,
        outline: Colour | None = None,
        width: float = 1,
        radius: float = 0,
    ) -> None:
        left, top, right, bottom = map(_fine, box)
        corners = (left, top, max(left, right - 1), max(top, bottom - 1))
        self._draw.rounded_rectangle(corners, _fine(radius), fill, outline, _fine(width))

    def circle(
        self,
        centre: Point,
        radius: float,
        fill: Colour | None,
        outline: Colour | None = None,
        width: float = 1,
    ) -> None:
        left, top, right, bottom = map(_fine, Box.centred(centre, 2 * radius, 2 * radius))
        self._draw.ellipse(
            (left, top, max(left, right - 1), max(top, bottom - 1)), fill, outline, _fine(width)
        )

    def polygon(
        self, points: Sequence[Point], fill: Colour | None, outline: Colour | None = None, width: float = 1
    ) -> None:
        if fill:
            self._draw.polygon(_fine_points(points), fill)
        if outline:
            self.line([*points, points[0]], outline, width, rounded=True)

    def line(self, points: Sequence[Point], colour: Colour, width: float = 1, rounded: bool = False) -> None:
        """`rounded` softens the ends and corners, which a thick line needs."""
        self._draw.line(_fine_points(points), colour, max(1, _fine(width)))
        if rounded:
            for point in points:
                self.circle((point[0] + 0.25, point[1] + 0.25), width / 2, colour)

    def text(
        self,
        at: Point,
        words: str,
        size: float,
        colour: Colour = INK,
        weight: Weight = "Regular",
        anchor: str = "lm",
        halo: Colour | None = None,
    ) -> None:
        """One line. `anchor` is Pillow's: l, m or r across, then a (top), m (middle) or s (baseline)."""
        points = max(1, _fine(size))
        for ink, stroke in ((halo, max(2, round(points / 8))), (colour, 0)):
            if ink:
                mask, left, top = _lettering(words, points, weight, anchor, stroke)
                self._draw.bitmap((_fine(at[0]) + left, _fine(at[1]) + top), mask, ink)

    def icon(self, name: str, centre: Point, size: float, colour: Colour = INK) -> None:
        """One of `icons.ICONS`, `size` pixels across."""
        corner = (_fine(centre[0] - size / 2), _fine(centre[1] - size / 2))
        self._draw.bitmap(corner, icon_mask(name, max(1, _fine(size))), colour)

    def seat_badge(self, seat: str, centre: Point, size: float) -> None:
        style = seat_style(seat)
        self.circle(centre, size / 2, style.colour)
        self.text(centre, style.letter, size * 0.68, NIGHT, "Black", "mm")

    def wash(self, points: Sequence[Point], colour: Colour, opacity: float) -> None:
        """A see-through polygon, for a canvas that has a background."""
        ImageDraw.Draw(self._image, "RGBA").polygon(_fine_points(points), (*colour, round(255 * opacity)))

    def fade(self, opacity: float) -> None:
        """Makes all that is on a transparent canvas see-through."""
        self._image.putalpha(self._image.getchannel("A").point(lambda alpha: round(alpha * opacity)))

    def paste(self, other: "Canvas", corner: Point) -> None:
        mask = other._image if other._image.mode == "RGBA" else None
        self._image.paste(other._image, (_fine(corner[0]), _fine(corner[1])), mask)


@lru_cache(maxsize=4096)
def text_width(words: str, size: float, weight: Weight = "Regular") -> float:
    return font(max(1, _fine(size)), weight).getlength(words) / OVERSAMPLE


def shortened(words: str, size: float, width: float, weight: Weight = "Regular") -> str:
    """The words, cut with an ellipsis if they are wider than `width`."""
    if text_width(words, size, weight) <= width:
        return words
    kept = words[: int(4 * width / size)]
    while kept and text_width(kept + "…", size, weight) > width:
        kept = kept[:-1]
    return kept.rstrip() + "…"


def wrapped(words: str, size: float, width: float, weight: Weight = "Regular") -> list[str]:
    lines: list[str] = []
    for word in words.split():
        if lines and text_width(f"{lines[-1]} {word}", size, weight) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _fine(length: float) -> int:
    return round(length * OVERSAMPLE)


def _fine_points(points: Sequence[Point]) -> list[Point]:
    return [(x * OVERSAMPLE, y * OVERSAMPLE) for x, y in points]


@lru_cache(maxsize=1500)
def _lettering(
    words: str, size: int, weight: Weight, anchor: str, stroke: int
) -> tuple[Image.Image, int, int]:
    """Shaping text is the slowest part of a picture, and the same words keep coming back."""
    face = font(size, weight)
    left, top, right, bottom = map(int, face.getbbox(words, anchor=anchor, stroke_width=stroke))
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), words, 255, face, anchor, stroke_width=stroke)
    return mask, left, top
