"""The signs that the star map, its key and a ship's course share."""

from render.canvas import Canvas
from render.geometry import Box, Point, regular_polygon
from render.style import GOLD, GOOD, HAZARD, MUTED, NIGHT, ROUTE, WATER, Colour, seat_style
from rules.engine import View
from rules.interstellar.charts.starmap import FUEL, GAS_GIANT, HABITABLE, LIVING, StarMap
from rules.interstellar.exploration import is_hazard
from rules.interstellar.ship.model import Ship

PLANET_ICONS: dict[str, tuple[str, Colour]] = {
    LIVING: ("leaf", GOOD),
    HABITABLE: ("home", GOOD),
    GAS_GIANT: ("balloon", GOLD),
    FUEL: ("drop", WATER),
}
_STARLIGHT: dict[str, Colour] = {
    "A": (214, 228, 255),
    "F": (250, 246, 228),
    "G": (255, 230, 130),
    "K": (255, 190, 110),
    "M": (240, 140, 116),
}


def draw_space(canvas: Canvas, view: View, space: str, at: Point, scale: float = 1) -> None:
    if star := view[StarMap].stars.get(space):
        light = _STARLIGHT.get(star.spectral_class[0], MUTED)
        canvas.circle(at, 14 * scale, NIGHT)
        if is_hazard(view, space):
            canvas.icon("burst", at, 32 * scale, HAZARD)
        else:
            canvas.circle(at, 11 * scale, light)
        if star.edge:
            draw_edge(canvas, at, scale)
    elif space in view[StarMap].clouds:
        draw_cloud(canvas, at, scale)
    else:
        canvas.circle(at, 3.5 * scale, ROUTE)


def draw_cloud(canvas: Canvas, at: Point, scale: float = 1) -> None:
    canvas.polygon(regular_polygon(at, 8 * scale, 4), WATER)


def draw_edge(canvas: Canvas, at: Point, scale: float = 1) -> None:
    canvas.circle(at, 18 * scale, None, MUTED, 2)


def draw_ship(canvas: Canvas, ship: Ship, tip: Point) -> None:
    """A tag that stands on `tip`, with the founder's letter and what has become of the ship."""
    (x, y), style = tip, seat_style(ship.id)
    icon = {"": "comet" if ship.beehive else "rocket", "colony": "dome"}.get(ship.fate, "skull")
    canvas.polygon([tip, (x - 9, y - 15), (x + 9, y - 15)], style.colour, NIGHT, 2)
    canvas.box(Box(x - 32, y - 48, x + 32, y - 12), style.colour, NIGHT, 2, 9)
    canvas.text((x - 14, y - 30), style.letter, 24, NIGHT, "Black", "mm")
    canvas.icon(icon, (x + 13, y - 30), 24, NIGHT)
