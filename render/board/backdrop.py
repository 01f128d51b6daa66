"""What lies behind the routes: zones, stars, the Sun and the planets."""

import math
import random
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from render.board.camera import Camera
from render.board.layout import PLANET_RADII, shipped_layout
from render.canvas import Canvas
from render.geometry import Point, arc, bearing, polar
from render.style import GOLD, INK, NIGHT, Colour, mix

# Warm near the Sun and cold far from it. Neighbours differ enough to stay apart in a 256-colour PNG.
ZONE_COLOURS: dict[str, Colour] = {
    "mercury": (72, 40, 36),
    "venus": (56, 36, 42),
    "earth": (22, 40, 66),
    "mars": (44, 26, 44),
    "ceres": (26, 36, 44),
    "jupiter": (36, 26, 56),
    "saturn": (14, 34, 44),
    "uranus": (18, 24, 56),
    "neptune": (12, 12, 28),
}


class _Globe(NamedTuple):
    """Bands run between two heights, and spots are (x, y, radius), all as shares of the globe's radius."""

    ground: Colour
    marking: Colour
    bands: tuple[tuple[float, float], ...] = ()
    spots: tuple[tuple[float, float, float], ...] = ()


_CRATERS = ((-0.35, -0.35, 0.22), (0.4, 0.1, 0.16), (-0.1, 0.52, 0.18))
_LANDS = ((-0.4, -0.42, 0.32), (-0.15, -0.55, 0.26), (-0.3, -0.1, 0.2), (0.42, 0.3, 0.34), (0.25, 0.62, 0.2))
_GLOBES = {
    "mercury": _Globe((176, 164, 154), (140, 128, 122), spots=_CRATERS),
    "venus": _Globe((238, 208, 146), (220, 176, 112), ((-0.6, -0.35), (0.1, 0.3), (0.6, 0.75))),
    "earth": _Globe((58, 134, 226), (92, 190, 124), spots=_LANDS),
    "mars": _Globe((220, 112, 70), (176, 82, 56), spots=_CRATERS),
    "jupiter": _Globe(
        (232, 204, 164),
        (192, 132, 92),
        ((-0.78, -0.66), (-0.46, -0.2), (0.16, 0.38), (0.66, 0.8)),
        ((0.34, 0.44, 0.17),),
    ),
    "saturn": _Globe((234, 210, 150), (204, 172, 112), ((-0.62, -0.42), (-0.12, 0.1), (0.5, 0.64))),
    "uranus": _Globe((150, 222, 228), (122, 200, 214), ((-0.62, -0.4), (0.35, 0.6))),
    "neptune": _Globe((76, 116, 232), (108, 150, 244), ((-0.6, -0.46), (0.36, 0.56))),
}


def zone_accent(zone: str) -> Colour:
    red, green, blue = (min(255, 70 + round(2.3 * part)) for part in ZONE_COLOURS[zone])
    return mix((red, green, blue), INK, 0.25)


def zoned_canvas(camera: Camera) -> Canvas:
    """Filling is slow, so zones that lie outside the picture or wholly under another are left out."""
    layout, window = shipped_layout(), camera.window
    x, y = layout.planets["sol"]
    nearest = math.hypot(max(window.left - x, x - window.right, 0), max(window.top - y, y - window.bottom, 0))
    farthest = math.hypot(max(x - window.left, window.right - x), max(y - window.top, window.bottom - y))
    # The outer borders are not round, so only the directions in view count.
    middle = round(bearing((x, y), window.centre))
    spread = math.ceil(math.degrees(2 * math.atan2(math.hypot(window.width, window.height) / 2, 2 * nearest)))
    degrees = range(middle - spread, middle + spread + 1) if nearest else range(360)
    borders = {zone: [radii[degree % 360] for degree in degrees] for zone, radii in layout.borders.items()}
    ground = next((zone for zone, radii in borders.items() if min(radii) > farthest), "neptune")
    canvas = Canvas(camera.width, camera.height, ZONE_COLOURS[ground])
    for zone, radii in reversed(borders.items()):
        if min(radii) <= farthest and max(radii) >= nearest:
            border = camera.along(_border(zone))
            canvas.polygon(border, ZONE_COLOURS[zone])
            canvas.line(
                [*border, border[0]],
                mix(ZONE_COLOURS[zone], zone_accent(zone), 0.26),
                max(1, 2 * camera.zoom),
            )
    return canvas


def draw_heavens(canvas: Canvas, camera: Camera, planets: Mapping[str, Point]) -> None:
    stars, (left, top, right, bottom) = _stars(), camera.window
    for (x, y), size, colour in stars[: round(len(stars) * min(1, camera.zoom**1.5))]:
        if left <= x <= right and top <= y <= bottom:
            canvas.circle(camera.at((x, y)), size, colour)
    for planet, place in planets.items():
        if camera.window.grown(2.2 * PLANET_RADII[planet]).holds(place):
            draw_planet(canvas, planet, camera.at(place), PLANET_RADII[planet] * camera.symbol_scale)


def draw_planet(canvas: Canvas, planet: str, centre: Point, radius: float) -> None:
    if planet == "sol":
        for reach, opacity in ((2.1, 0.07), (1.6, 0.1), (1.25, 0.16), (1, 1)):
            canvas.wash(arc(centre, radius * reach, 0, 360, 72), (255, 160, 56), opacity)
        canvas.circle(centre, radius * 0.9, GOLD)
        canvas.circle(centre, radius * 0.72, (255, 236, 160))
        return
    globe, (x, y) = _GLOBES[planet], centre
    canvas.wash(arc(centre, radius * 1.3, 0, 360, 60), globe.ground, 0.1)
    if planet == "saturn":
        radius *= 0.68
        _draw_rings(canvas, centre, radius, 180)
    canvas.circle(centre, radius, globe.ground)
    for band in globe.bands:
        top, bottom = (math.degrees(math.asin(height)) for height in band)
        sides = arc(centre, radius, top - 14, bottom - 14, 4) + arc(
            centre, radius, 166 - bottom, 166 - top, 4
        )
        canvas.polygon(sides, globe.marking)
    for across, down, size in globe.spots:
        canvas.circle((x + across * radius, y + down * radius), size * radius, globe.marking)
    planets = shipped_layout().planets
    away = bearing(planets["sol"], planets[planet])
    dusk = arc(polar(centre, -0.75 * radius, away), 1.25 * radius, away + 53, away - 53)
    canvas.wash(arc(centre, radius + 0.5, away - 90, away + 90) + dusk, NIGHT, 0.34)
    if planet == "saturn":
        _draw_rings(canvas, centre, radius, 0)


def _draw_rings(canvas: Canvas, centre: Point, radius: float, start: float) -> None:
    """The half that begins at `start`: the far half goes behind the globe and the near half in front."""
    for inner, outer, colour in ((1.2, 1.48, (214, 196, 160)), (1.54, 1.7, (160, 146, 124))):
        flat = arc((0, 0), outer, start, start + 180) + arc((0, 0), inner, start + 180, start)
        tilted = (complex(x, 0.34 * y) * radius * (0.97 - 0.24j) for x, y in flat)
        canvas.polygon([(centre[0] + point.real, centre[1] + point.imag) for point in tilted], colour)


@cache
def _border(zone: str) -> list[Point]:
    return shipped_layout().border(zone)


@cache
def _stars() -> list[tuple[Point, float, Colour]]:
    """Too small and faint to be taken for spaces."""
    chance, sky = random.Random(0), shipped_layout().extent.grown(500)
    return [
        (
            (chance.uniform(sky.left, sky.right), chance.uniform(sky.top, sky.bottom)),
            chance.choice((0.6, 0.8, 0.8, 1.1)),
            mix(NIGHT, INK, chance.uniform(0.28, 0.55)),
        )
        for _ in range(5000)
    ]
