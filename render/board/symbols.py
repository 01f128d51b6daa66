"""The symbol for each kind of space. Shape and icon tell them apart; colour only helps."""

import math
from dataclasses import replace
from functools import lru_cache

from render.board.layout import radius
from render.canvas import Canvas
from render.geometry import Box, Point, polar, regular_polygon
from render.style import (
    BURN,
    GOLD,
    GOOD,
    HAZARD,
    INK,
    NIGHT,
    RADIATION,
    ROUTE,
    RULE,
    SEASONS,
    SPECTRAL,
    WATER,
    Colour,
    mix,
    seat_style,
)
from rules.components import LEO, Site, Space

HEX_RADIUS = 35
FLYBY: Colour = (96, 230, 208)
ORBIT = mix(ROUTE, INK, 0.55)
SITE_BADGES: dict[str, tuple[str, Colour]] = {
    "science": ("microscope", INK),
    "tno": ("star", GOLD),
    "astrobiology": ("leaf", GOOD),
    "ocean": ("waves", WATER),
    "atmospheric": ("cloud", ORBIT),
    "aerostat": ("balloon", ORBIT),
    "push": ("bolt", GOLD),
    "comet": ("comet", FLYBY),
}
_FAINT = 0.4
_SMALLEST_DETAIL = 0.42  # Below this scale, figures and badges would be specks.


def draw_symbol(canvas: Canvas, space: Space, centre: Point, scale: float, faint: bool = False) -> None:
    if isinstance(space, Site) and scale < _SMALLEST_DETAIL:
        colour = mix(NIGHT, SPECTRAL[space.spectral], _FAINT if faint else 1)
        canvas.polygon(regular_polygon(centre, 0.8 * HEX_RADIUS * scale, 6), colour)
        return
    sprite = _sprite(_look(space), scale, faint)
    canvas.paste(sprite, (centre[0] - sprite.width / 2, centre[1] - sprite.height / 2))


def draw_badge(
    canvas: Canvas, centre: Point, scale: float, colour: Colour, icon: str = "", letter: str = ""
) -> None:
    canvas.circle(centre, 11 * scale, NIGHT)
    canvas.circle(centre, 9.5 * scale, colour)
    if letter:
        canvas.text(centre, letter, 15 * scale, NIGHT, "Black", "mm")
    else:
        canvas.icon(icon, centre, 14 * scale, NIGHT)


def draw_claim_ring(canvas: Canvas, centre: Point, scale: float, colour: Colour) -> None:
    reach, width = HEX_RADIUS * scale * (0.8 if scale < _SMALLEST_DETAIL else 1) + 2, max(3, 6 * scale)
    canvas.circle(centre, reach + width, None, colour, width)


def draw_no_entry(canvas: Canvas, centre: Point, scale: float) -> None:
    """At the shoulder of a space that is out of season."""
    at, radius = polar(centre, 24 * scale, 215), max(5, 12 * scale)
    canvas.circle(at, radius, SEASONS["red"], NIGHT, 1.5)
    canvas.box(Box.centred(at, 1.2 * radius, 0.4 * radius), INK)


def draw_bust(canvas: Canvas, centre: Point, scale: float) -> None:
    """The figures still show, since a busted mine can be revived."""
    draw_claim_ring(canvas, centre, scale, RULE)
    place = polar(centre, 38 * scale, 180) if scale >= _SMALLEST_DETAIL else centre
    draw_badge(canvas, place, max(1.35 * scale, 0.8), HAZARD, "cross")


@lru_cache(maxsize=2048)
def _look(space: Space) -> Space:
    """The space without what does not show, so that all plain burns share one sprite."""
    return replace(space, id=LEO if space.id == LEO else "", name="", zone="", square="", near="")


@lru_cache(maxsize=320)
def _sprite(space: Space, scale: float, faint: bool) -> Canvas:
    side = 2 * math.ceil((radius(space) + 8) * scale)
    canvas, centre = Canvas(side, side, None), (side / 2, side / 2)
    if isinstance(space, Site):
        _draw_site(canvas, space, centre, scale)
    elif space.kind == "hohmann":
        canvas.polygon(regular_polygon(centre, max(2, 7.5 * scale), 4), ORBIT)
    else:
        (_draw_lander if space.is_lander else _draw_orbit)(canvas, space, centre, scale)
        if scale >= _SMALLEST_DETAIL:
            _draw_extras(canvas, space, centre, scale)
    if faint:
        canvas.fade(_FAINT)
    return canvas


def _draw_site(canvas: Canvas, site: Site, centre: Point, scale: float) -> None:
    (x, y), colour, reach = centre, SPECTRAL[site.spectral], HEX_RADIUS * scale
    if site.synodic:
        canvas.polygon(regular_polygon(centre, reach + 4 * scale, 6), SEASONS[site.synodic])
        canvas.polygon(regular_polygon(centre, reach - 0.5 * scale, 6), NIGHT)
        reach -= 2.5 * scale
    canvas.polygon(regular_polygon(centre, reach, 6), colour)
    inner, shore = reach - 2.6 * scale, 7 * scale
    edge = inner - shore / math.sqrt(3)
    pool = [(x + edge, y + shore), polar(centre, inner, 60), polar(centre, inner, 120), (x - edge, y + shore)]
    canvas.polygon(pool, NIGHT)
    canvas.text((x, y + 2 * scale), f"{site.size}{site.spectral}", 27 * scale, NIGHT, "Black", "ms")
    for drop in range(site.hydration):
        canvas.icon(
            "drop", (x + (drop - (site.hydration - 1) / 2) * 9.6 * scale, y + 16 * scale), 13 * scale, WATER
        )
    badges = [SITE_BADGES[mark] for mark in (site.science, *site.traits) if mark in SITE_BADGES]
    for number, (icon, ink) in enumerate(badges):
        angle = -90 + 33 * (number - (len(badges) - 1) / 2)
        draw_badge(canvas, polar(centre, 35 * scale, angle), scale, ink, icon)
    if site.synodic:
        draw_badge(
            canvas,
            polar(centre, 33 * scale, 22),
            scale,
            SEASONS[site.synodic],
            letter=site.synodic[0].upper(),
        )


def _draw_lander(canvas: Canvas, space: Space, centre: Point, scale: float) -> None:
    box = Box.centred(centre, 29 * scale, 29 * scale)
    if space.kind == "lander":
        canvas.box(box, BURN, radius=6 * scale)
        canvas.icon("lander", centre, 22 * scale, NIGHT)
    else:
        canvas.box(box, NIGHT, BURN, 2.5 * scale, 6 * scale)
        canvas.box(box._replace(right=centre[0] + 1.5 * scale), BURN, radius=6 * scale)
        canvas.text(centre, "½", 23 * scale, INK, "Black", "mm")


def _draw_orbit(canvas: Canvas, space: Space, centre: Point, scale: float) -> None:
    reach = (19 if space.flyby or space.special == "exit" else 16) * scale
    icon, colour = _emblem(space)
    if space.id == LEO:
        canvas.circle(centre, 21 * scale, NIGHT, WATER, 3 * scale)
        canvas.icon("home", centre, 24 * scale, WATER)
    elif space.special == "triangle":
        corners = [polar(centre, 22 * scale, angle) for angle in (-90, 30, 150)]
        canvas.polygon(corners, BURN, INK, max(1, 2 * scale))
    elif space.is_burn:
        canvas.circle(centre, reach if icon else 12 * scale, BURN)
    else:
        canvas.circle(
            centre, reach if icon or space.flyby else 11 * scale, NIGHT, colour, max(1, 2.6 * scale)
        )
    if icon:
        canvas.icon(icon, centre, 21 * scale, NIGHT if space.is_burn else colour)
    elif space.flyby and scale >= _SMALLEST_DETAIL:
        canvas.text(centre, f"+{space.flyby}", 21 * scale, colour, "Black", "mm")


def _emblem(space: Space) -> tuple[str, Colour]:
    if space.hazard:
        return ("skull", HAZARD) if space.hazard == "crash" else ("parachute", WATER)
    if space.radiation:
        return "radiation", RADIATION
    if space.special == "exit":
        return "leave", GOLD
    return "", FLYBY if space.flyby else ORBIT


def _draw_extras(canvas: Canvas, space: Space, centre: Point, scale: float) -> None:
    corner = polar(centre, 19 * scale, -45)
    special, _, whose = space.special.partition(":")
    if space.is_lander and space.hazard:
        icon, colour = _emblem(space)
        draw_badge(canvas, corner, scale, colour, icon)
    elif space.flyby == "oberth":
        draw_badge(canvas, corner, scale, GOLD, "sun")
    elif special == "moon-boost":
        draw_badge(canvas, corner, 0.9 * scale, FLYBY, "moon")
    elif special == "flyby-season":
        draw_badge(canvas, corner, 0.9 * scale, SEASONS[whose], letter=whose[0].upper())
    elif special == "home":
        seat = seat_style(whose)
        canvas.circle(centre, 18 * scale, None, seat.colour, 1.6 * scale)
        canvas.circle(corner, 8.5 * scale, NIGHT)
        canvas.text(corner, seat.letter, 14 * scale, seat.colour, "Black", "mm")
