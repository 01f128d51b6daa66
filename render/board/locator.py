"""The whole system in miniature, showing which part of it a picture is of."""

from collections.abc import Sequence
from functools import cache, lru_cache

from render.board.atlas import Atlas
from render.board.backdrop import draw_planet, zoned_canvas
from render.board.camera import Camera
from render.board.layout import PLANET_RADII, shipped_layout
from render.canvas import Canvas
from render.geometry import Box, Point
from render.style import INK, NIGHT, ROUTE, RULE, mix

_WIDTH = 190
_INSET = 10


def locator_box(camera: Camera, busy: Sequence[Point]) -> Box:
    """The corner of the picture that hides least of the `busy` points."""
    width, height = _camera().width, _camera().height
    corners = [
        Box(left, top, left + width, top + height)
        for top in (_INSET, camera.height - height - _INSET)
        for left in (camera.width - width - _INSET, _INSET)
    ]
    return min(corners, key=lambda corner: sum(map(corner.grown(40).holds, busy)))


def draw_locator(canvas: Canvas, atlas: Atlas, box: Box, windows: Sequence[Box]) -> None:
    camera = _camera()
    small = Canvas(camera.width, camera.height)
    small.paste(_miniature(atlas), (0, 0))
    for window in windows:
        (left, top), (right, bottom) = camera.along([window[:2], window[2:]])
        small.box(
            Box(max(left, 0), max(top, 0), min(right, box.width), min(bottom, box.height)), None, INK, 2
        )
    canvas.box(box.grown(4), NIGHT, RULE, 2, 5)
    canvas.paste(small, (box.left, box.top))


@cache
def _camera() -> Camera:
    width, height = shipped_layout().size
    return Camera((0, 0), _WIDTH / width, _WIDTH, round(_WIDTH * height / width))


@lru_cache(maxsize=8)
def _miniature(atlas: Atlas) -> Canvas:
    camera = _camera()
    canvas = zoned_canvas(camera)
    for place in map(atlas.place, atlas.board.spaces):
        canvas.circle(camera.at(place), 0.5, mix(ROUTE, NIGHT, 0.2))
    for planet, place in atlas.planets.items():
        draw_planet(canvas, planet, camera.at(place), 1.5 + PLANET_RADII[planet] / 20)
    return canvas
