"""The star map, with what has been found and every ship's wake and course."""

from collections import Counter
from collections.abc import Sequence

from PIL import Image

from render.canvas import Canvas
from render.cards import blocks
from render.cards.blocks import CONTENT_WIDTH, Block, column, row, text
from render.geometry import Point
from render.interstellar.layout import HEIGHT, STARS, label_boxes, places
from render.interstellar.symbols import PLANET_ICONS, draw_cloud, draw_edge, draw_ship, draw_space
from render.interstellar.wording import RECONSTRUCTION, percent, planet_chance
from render.style import GOLD, HAZARD, INK, MUTED, NIGHT, RAISED, WIDTH, mix, seat_style
from rules.engine import View
from rules.interstellar.charts.starmap import StarMap
from rules.interstellar.ship.model import Fleet, Ship

_NAME_SIZE = 21
_SHORT_NAMES = {"proxima-centauri": "Proxima"}
_SIDE_BY_SIDE = 7
"""Pixels between the courses of ships that share a link."""


def sky(view: View, marked: Sequence[str] = ()) -> Image.Image:
    """`marked` is a way to pick out, ending at the place that was asked about."""
    canvas, starmap, ships = Canvas(WIDTH, HEIGHT), view[StarMap], list(view[Fleet].ships.values())
    at = places(starmap)
    for link in starmap.links:
        canvas.line([at[link[0]], at[link[-1]]], RAISED, 3)
    if marked:
        canvas.line([at[space] for space in marked if space in at], mix(NIGHT, GOLD, 0.45), 18, rounded=True)
        canvas.circle(at[marked[-1]], 26, None, GOLD, 4)
    for number, ship in enumerate(ships):
        _draw_course(canvas, at, ship, (number - (len(ships) - 1) / 2) * _SIDE_BY_SIDE)
    _draw_labels(canvas, view)
    for space, point in at.items():
        draw_space(canvas, view, space, point)
    for space in view[Fleet].surveys.keys() & starmap.clouds:
        icon, colour = ("drop", INK) if view[Fleet].planets(space) else ("cross", MUTED)
        canvas.icon(icon, (at[space][0] + 13, at[space][1] + 13), 18, colour)
    _draw_ships(canvas, at, ships)
    return canvas.finish()


def _draw_course(canvas: Canvas, at: dict[str, Point], ship: Ship, shift: float) -> None:
    """The way flown is a thin line, and the way ahead a band that ends in a ring."""
    colour = seat_style(ship.id).colour

    def along(spaces: Sequence[str]) -> list[Point]:
        return [(at[space][0] + shift, at[space][1] + shift) for space in spaces if space in at]

    if ship.route and not ship.fate:
        canvas.line(along([ship.at, *ship.route]), mix(NIGHT, colour, 0.35), 15, rounded=True)
        canvas.circle(at[ship.route[-1]], 22 + abs(shift), None, colour, 3)
    canvas.line(along([*ship.trail, ship.at]), colour, 3)


def _draw_ships(canvas: Canvas, at: dict[str, Point], ships: list[Ship]) -> None:
    """Ships in one space stand side by side. One that has left the map stays where it was last seen."""
    spaces = [next(space for space in (ship.at, *reversed(ship.trail)) if space in at) for ship in ships]
    crowd, drawn = Counter(spaces), Counter[str]()
    for ship, space in zip(ships, spaces, strict=True):
        x, y = at[space]
        tip = (x + 66 * (drawn[space] - (crowd[space] - 1) / 2), max(50, y - (26 if crowd[space] > 1 else 4)))
        canvas.line([tip, (x, y)], seat_style(ship.id).colour, 3)
        draw_ship(canvas, ship, tip)
        drawn[space] += 1


def _draw_labels(canvas: Canvas, view: View) -> None:
    starmap = view[StarMap]
    labels = {
        star.id: [
            text(_SHORT_NAMES.get(star.id, star.name), _NAME_SIZE, INK, "Semibold"),
            _findings(view, star.id),
        ]
        for star in starmap.stars.values()
    }
    sizes = tuple(column(lines, -3)[:2] for lines in labels.values())
    for star, box in label_boxes(starmap, sizes).items():
        x = STARS[star][0]
        align = 1 if box.right < x else 0 if box.left > x else 0.5
        column(labels[star], -3, align).draw(canvas, box.left, box.top)


def _findings(view: View, star: str) -> Block:
    """A claimed star's planets, a cross for an empty one, or the chance that it is habitable."""
    fleet = view[Fleet]
    if (survey := fleet.surveys.get(star)) is None:
        chance = planet_chance(view, star)
        return text(percent(chance), _NAME_SIZE, MUTED) if chance else blocks.space()
    signs = [PLANET_ICONS[planet] for planet in survey.planets] or [("cross", MUTED)]
    signs += [("dome", INK)] * (star in fleet.colonies)
    owner = [blocks.seat_badge(survey.by, 24)] if survey.by else []
    return blocks.sized(row([*owner, *(blocks.icon(icon, 22, tint) for icon, tint in signs)], 3), height=30)


def sky_key() -> Block:
    cloud = Block(22, 22, lambda canvas, x, y: draw_cloud(canvas, (x + 11, y + 11)))
    edge = Block(26, 26, lambda canvas, x, y: draw_edge(canvas, (x + 13, y + 13), 0.7))
    signs = {
        "cloud": cloud,
        "flare star": blocks.icon("burst", 24, HAZARD),
        "edge of the map": edge,
        **{
            planet.replace("-", " "): blocks.icon(icon, 22, tint)
            for planet, (icon, tint) in PLANET_ICONS.items()
        },
        "empty": blocks.icon("cross", 20, MUTED),
        "chance of being habitable": text("28%", 21, INK),
    }
    key = [row([sign, text(words, 21, MUTED)], 6) for words, sign in signs.items()]
    return blocks.flow([*key, text(RECONSTRUCTION, 21, MUTED, "It")], CONTENT_WIDTH, 22, 4)
