"""One-colour icons, each drawn in a square that runs from -1 to 1. `Canvas.icon` paints them by name."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from PIL import Image, ImageDraw

from render.geometry import Point, arc, polar, regular_polygon

_SIDE = 192
_ORIGIN = (0, 0)


class Stencil:
    """Shapes add ink, or with `cut` take it away."""

    def __init__(self) -> None:
        self.mask = Image.new("L", (_SIDE, _SIDE))
        self._draw = ImageDraw.Draw(self.mask)

    def shape(self, *points: Point, cut: bool = False) -> None:
        self._draw.polygon([((x + 1) * _SIDE / 2, (y + 1) * _SIDE / 2) for x, y in points], 0 if cut else 255)

    def mirrored(self, *right_half: Point) -> None:
        self.shape(*right_half, *((-x, y) for x, y in reversed(right_half)))

    def disc(self, x: float, y: float, radius: float, cut: bool = False) -> None:
        self.shape(*arc((x, y), radius, 0, 360, 48), cut=cut)

    def stroke(self, points: Sequence[Point], width: float, cut: bool = False) -> None:
        scaled = [((x + 1) * _SIDE / 2, (y + 1) * _SIDE / 2) for x, y in points]
        self._draw.line(scaled, 0 if cut else 255, round(width * _SIDE / 2))
        for x, y in points:
            self.disc(x, y, width / 2, cut)


ICONS: dict[str, Callable[[Stencil], None]] = {}


def _icon(draw: Callable[[Stencil], None]) -> Callable[[Stencil], None]:
    ICONS[draw.__name__] = draw
    return draw


@lru_cache(maxsize=512)
def icon_mask(name: str, side: int) -> Image.Image:
    stencil = Stencil()
    ICONS[name](stencil)
    return stencil.mask.resize((side, side), Image.Resampling.BOX)


@_icon
def drop(pen: Stencil) -> None:
    pen.shape((0, -1), *arc((0, 0.32), 0.66, -30, 210))


@_icon
def skull(pen: Stencil) -> None:
    pen.disc(0, -0.16, 0.8)
    pen.mirrored((0.48, 0.3), (0.44, 0.95))
    for side in (-1, 1):
        pen.disc(0.34 * side, -0.08, 0.24, cut=True)
        pen.stroke([(0.16 * side, 0.68), (0.16 * side, 1)], 0.1, cut=True)
    pen.shape((0, 0.18), (0.13, 0.44), (-0.13, 0.44), cut=True)


@_icon
def parachute(pen: Stencil) -> None:
    pen.shape(*arc((0, -0.02), 0.92, 180, 360))
    for x in (-0.82, 0, 0.82):
        pen.stroke([(x, -0.05), (0, 0.8)], 0.13)
    pen.disc(0, 0.8, 0.19)


@_icon
def lander(pen: Stencil) -> None:
    pen.mirrored(
        (0.26, -0.85), (0.5, -0.55), (0.5, -0.2), (0.62, -0.2), (0.62, 0.3), (0.16, 0.3), (0.26, 0.58)
    )
    for side in (-1, 1):
        pen.stroke([(0.5 * side, 0.15), (0.8 * side, 0.8)], 0.17)
        pen.stroke([(0.66 * side, 0.82), (0.92 * side, 0.82)], 0.15)
    pen.disc(0, -0.42, 0.17, cut=True)


@_icon
def radiation(pen: Stencil) -> None:
    for start in (60, 180, 300):
        pen.shape(*arc(_ORIGIN, 1, start, start + 60), *arc(_ORIGIN, 0.3, start + 60, start))
    pen.disc(0, 0, 0.19)


@_icon
def microscope(pen: Stencil) -> None:
    pen.stroke([(0.12, -0.78), (-0.3, 0)], 0.42)
    pen.stroke(arc((0.08, 0.14), 0.6, -80, 100), 0.22)
    pen.stroke([(-0.65, 0.44), (0, 0.44)], 0.15)
    pen.stroke([(-0.65, 0.86), (0.65, 0.86)], 0.24)


@_icon
def star(pen: Stencil) -> None:
    pen.shape(*(polar((0, 0.08), 0.46 if tip % 2 else 1.04, 36 * tip - 90) for tip in range(10)))


@_icon
def burst(pen: Stencil) -> None:
    pen.shape(*(polar((0, 0), (1.05, 0.42, 0.8, 0.42)[tip % 4], 18 * tip - 80) for tip in range(20)))


@_icon
def sun(pen: Stencil) -> None:
    pen.disc(0, 0, 0.46)
    for angle in range(0, 360, 45):
        pen.stroke([polar(_ORIGIN, 0.68, angle), polar(_ORIGIN, 0.9, angle)], 0.18)


@_icon
def rocket(pen: Stencil) -> None:
    nose = ((0, -1), (0.22, -0.76), (0.36, -0.42), (0.39, -0.1), (0.37, 0.16))
    pen.mirrored(*nose, (0.72, 0.52), (0.72, 0.95), (0.3, 0.64), (0.2, 0.64), (0, 1))
    pen.disc(0, -0.3, 0.17, cut=True)


@_icon
def cube(pen: Stencil) -> None:
    pen.shape(*regular_polygon(_ORIGIN, 1, 6, 30))
    for angle in (90, 210, 330):
        pen.stroke([_ORIGIN, polar(_ORIGIN, 1, angle)], 0.13, cut=True)


@_icon
def factory(pen: Stencil) -> None:
    roof = ((-0.9, -0.9), (-0.48, -0.9), (-0.48, 0), (0.2, -0.45), (0.2, 0), (0.9, -0.45))
    pen.shape(*roof, (0.9, 0.8), (-0.9, 0.8))


@_icon
def bernal(pen: Stencil) -> None:
    pen.disc(0, 0, 0.5)
    pen.stroke([(0, -0.85), (0, 0.85)], 0.2)
    for y in (-0.78, 0.78):
        pen.stroke([(-0.65, y), (0.65, y)], 0.26)


@_icon
def truck(pen: Stencil) -> None:
    roof = ((-0.9, -0.95), (-0.5, -0.95), (-0.5, -0.3), (0.2, -0.7), (0.2, -0.3), (0.9, -0.7))
    pen.shape(*roof, (0.9, 0.28), (-0.9, 0.28))
    for x in (-0.5, 0.5):
        pen.disc(x, 0.68, 0.3)


@_icon
def elevator(pen: Stencil) -> None:
    pen.stroke([(0, -0.5), (0, 0.5)], 0.26)
    for end in (-1, 1):
        pen.shape((0, end), (0.6, 0.3 * end), (-0.6, 0.3 * end))


@_icon
def ring(pen: Stencil) -> None:
    pen.disc(0, 0, 0.92)
    pen.disc(0, 0, 0.54, cut=True)


@_icon
def dome(pen: Stencil) -> None:
    pen.shape(*arc((0, 0.38), 0.9, 180, 360))
    pen.stroke([(-0.88, 0.62), (0.88, 0.62)], 0.2)
    pen.stroke(arc((0, 0.38), 0.6, 205, 260), 0.14, cut=True)


@_icon
def flag(pen: Stencil) -> None:
    pen.stroke([(-0.6, -0.85), (-0.6, 0.88)], 0.22)
    pen.shape((-0.6, -0.92), (0.92, -0.36), (-0.6, 0.24))


@_icon
def outpost(pen: Stencil) -> None:
    pen.disc(0, 0, 0.34)
    pen.stroke([(-0.4, -0.4), (0.4, 0.4)], 0.14)
    pen.stroke(arc((0.66, -0.66), 0.4, 70, 200), 0.16)
    for side in (-1, 1):
        pen.shape(*regular_polygon((0.55 * side, 0.55 * side), 0.45, 4))


@_icon
def leaf(pen: Stencil) -> None:
    pen.shape(*arc((0.62, 0.62), 1.45, 178, 272), *arc((-0.68, -0.68), 1.45, -2, 92))
    pen.stroke([(-0.45, 0.45), (0.3, -0.3)], 0.13, cut=True)
    pen.stroke([(-0.88, 0.88), (-0.55, 0.55)], 0.18)


@_icon
def waves(pen: Stencil) -> None:
    for y in (-0.75, -0.15, 0.45):
        for x in (-0.42, 0.42):
            pen.stroke(arc((x, y - 0.1), 0.5, 33, 147, 8), 0.24)


@_icon
def cloud(pen: Stencil) -> None:
    pen.stroke([(-0.58, 0.25), (0.58, 0.25)], 0.8)
    pen.disc(-0.16, -0.18, 0.5)
    pen.disc(0.36, -0.04, 0.36)


@_icon
def balloon(pen: Stencil) -> None:
    pen.shape(*arc((0, -0.32), 0.68, 140, 400), (0.18, 0.52), (-0.18, 0.52))
    pen.mirrored((0.24, 0.66), (0.2, 1))


@_icon
def comet(pen: Stencil) -> None:
    pen.disc(-0.45, 0.45, 0.48)
    pen.shape(
        (-0.8, 0.12), (0.3, -0.9), (0.05, -0.35), (0.95, -0.95), (0.35, -0.05), (0.9, -0.3), (-0.12, 0.8)
    )


@_icon
def bolt(pen: Stencil) -> None:
    pen.shape((0.35, -1), (-0.65, 0.16), (-0.08, 0.16), (-0.35, 1), (0.65, -0.2), (0.08, -0.2))


@_icon
def flame(pen: Stencil) -> None:
    pen.shape((0.1, -1), (0.3, -0.45), *arc((0, 0.32), 0.68, -25, 200), (-0.45, -0.45), (-0.25, -0.15))
    pen.shape((0, 0.05), *arc((0, 0.58), 0.26, -30, 210), cut=True)


@_icon
def buggy(pen: Stencil) -> None:
    pen.shape(
        (-0.95, 0.2), (-0.95, -0.2), (-0.5, -0.2), (-0.3, -0.65), (0.35, -0.65), (0.95, -0.1), (0.95, 0.2)
    )
    for x in (-0.52, 0.52):
        pen.disc(x, 0.38, 0.44, cut=True)
        pen.disc(x, 0.38, 0.33)


@_icon
def raygun(pen: Stencil) -> None:
    pen.stroke([(-0.65, -0.25), (0, -0.25)], 0.62)
    pen.stroke([(0, -0.25), (0.85, -0.25)], 0.2)
    pen.stroke([(0.48, -0.55), (0.48, 0.05)], 0.16)
    pen.stroke([(-0.45, -0.1), (-0.68, 0.68)], 0.34)


@_icon
def missile(pen: Stencil) -> None:
    pen.stroke([(-0.4, 0.4), (0.48, -0.48)], 0.46)
    pen.shape((0.92, -0.92), (0.64, -0.32), (0.32, -0.64))
    pen.shape((-0.2, -0.1), (-0.95, 0.25), (-0.25, 0.95), (0.1, 0.2))


@_icon
def person(pen: Stencil) -> None:
    pen.disc(0, -0.48, 0.44)
    pen.shape(*arc((0, 0.92), 0.82, 180, 360))


@_icon
def weight(pen: Stencil) -> None:
    pen.disc(0, -0.55, 0.38)
    pen.disc(0, -0.55, 0.18, cut=True)
    pen.mirrored((0.58, -0.28), (0.9, 0.88))


@_icon
def home(pen: Stencil) -> None:
    pen.mirrored((0, -0.92), (0.98, 0), (0.66, 0), (0.66, 0.85), (0.2, 0.85), (0.2, 0.25))


@_icon
def cross(pen: Stencil) -> None:
    for side in (-1, 1):
        pen.stroke([(-0.72 * side, -0.72), (0.72 * side, 0.72)], 0.38)


@_icon
def leave(pen: Stencil) -> None:
    pen.stroke([(-0.62, 0.62), (0.4, -0.4)], 0.34)
    pen.shape((0.82, -0.82), (0.82, 0.36), (-0.36, -0.82))


@_icon
def scroll(pen: Stencil) -> None:
    pen.shape((-0.72, -0.92), (0.3, -0.92), (0.72, -0.5), (0.72, 0.92), (-0.72, 0.92))
    for y in (-0.3, 0.1, 0.5):
        pen.stroke([(-0.38, y), (0.38, y)], 0.17, cut=True)


@_icon
def bank(pen: Stencil) -> None:
    pen.shape((0, -0.95), (0.95, -0.38), (-0.95, -0.38))
    for x in (-0.6, 0, 0.6):
        pen.shape((x - 0.16, -0.24), (x + 0.16, -0.24), (x + 0.16, 0.46), (x - 0.16, 0.46))
    pen.shape((-0.92, 0.6), (0.92, 0.6), (0.92, 0.9), (-0.92, 0.9))


@_icon
def lens(pen: Stencil) -> None:
    pen.shape(*arc((0, 0.6), 1.16, 211, 329), *arc((0, -0.6), 1.16, 31, 149))
    pen.disc(0, 0, 0.38, cut=True)
    pen.disc(0, 0, 0.2)


@_icon
def moon(pen: Stencil) -> None:
    pen.disc(0, 0, 0.92)
    pen.disc(0.45, -0.28, 0.76, cut=True)
