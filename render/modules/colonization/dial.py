"""The Sunspot Cycle, and what its season shuts (M3, M4)."""

from collections.abc import Iterator
from typing import NamedTuple

from render.canvas import Canvas
from render.cards import blocks
from render.cards.blocks import Block, column, row, text
from render.geometry import arc, polar
from render.mat import FULL, HALF, Panel, titled
from render.registry import Registry
from render.status import Note
from render.style import HAZARD, INK, MUTED, NIGHT, PANEL, SEASONS, mix
from rules.components import Board, SunspotDial
from rules.engine import View
from rules.modules.colonization import sunspots
from rules.modules.colonization.events import special_event
from rules.modules.colonization.hooks import DIAL, ROLLS_EVENTS

_SEASON = "flyby-season:"


class DialMark(NamedTuple):
    """A seat's chit on the spot of a year, ringed if it is `overdue`."""

    seat: str
    year: int
    overdue: bool = False


DIAL_MARKS: Registry[[View], DialMark] = Registry()


def sector_note(view: View) -> Iterator[Note]:
    sector = sunspots.sector(view)
    yield Note("sun", f"{sector.capitalize()} sector", SEASONS[sector])


def out_of_season(view: View) -> Iterator[str]:
    yield from sunspots.comets_out_of_season(view)
    for space in view[Board].specials:
        if space.special.startswith(_SEASON) and space.special != _SEASON + sunspots.sector(view):
            yield space.id


def dial_panel(view: View, brief: bool) -> Iterator[Panel]:
    size, width = (132, HALF) if brief else (260, FULL)
    room, outlook = width - size - 24, list(_outlook(view))
    lines = [blocks.paragraph(line, room, 23) for line in outlook]
    if not brief:
        key = dial.key if (dial := DIAL.of(view, None, 0)) else _key(view)
        lines += [blocks.paragraph(line, room, 21, MUTED) for line in key]
    sector = sunspots.sector(view)
    body = titled("Sunspot Cycle", f"{sector} sector", width, row([_dial(view, size), column(lines, 6)], 24))
    yield Panel(body, " ".join([*[f"The sector is {sector}."] * (not brief), *outlook]))


def _key(view: View) -> tuple[str, ...]:
    if not ROLLS_EVENTS.of(view, True):
        return ("Blue: the Venus flyby. Red: radiation belts are 2 worse.",)
    activism = ", activism" * ("activism" in view.rules.actions)
    return (
        "Each white bar is an event roll: 1–2 inspiration, 3 glitch, 4 pad explosion, 5–6 by sector.",
        f"Blue: {special_event(view, 'blue')}{activism} and the Venus flyby. Yellow: budget cuts. "
        "Red: solar flares, and radiation belts are 2 worse.",
    )


def _outlook(view: View) -> Iterator[str]:
    year, ahead = view.game.year, range(1, len(view[SunspotDial].sectors) + 1)
    if dial := DIAL.of(view, None, 0):
        yield dial.outlook
    if not ROLLS_EVENTS.of(view, True):
        yield "No events are rolled."
    elif wait := next((n for n in ahead if sunspots.threshold(view, n) == "event"), 0):
        special = special_event(view, sunspots.sector(view, wait))
        yield f"Next event as year {year + wait} begins; 5–6 is {special}."
    if wait := next((n for n in ahead if sunspots.sector(view, n) != sunspots.sector(view)), 0):
        yield f"{sunspots.sector(view, wait).capitalize()} from year {year + wait}."


def _dial(view: View, size: float) -> Block:
    """The start is at the top. A large dial gives the year in which each spot comes next."""
    dial, now = view[SunspotDial], sunspots.spot(view)
    yearly = sunspots.spot(view, 1) != now
    thresholds = () if DIAL.of(view, None, 0) else dial.thresholds
    marks = DIAL_MARKS.gather(view.game.modules, view) if yearly else []
    step, outer, inner = 360 / len(dial.sectors), size / 2 - 5, size * 0.27

    def draw(canvas: Canvas, left: float, top: float) -> None:
        centre = (left + size / 2, top + size / 2)
        for spot, sector in enumerate(dial.sectors):
            angle, colour = spot * step - 90, SEASONS[sector]
            start, end = angle - step / 2, angle + step / 2
            wedge = [*arc(centre, outer, start, end, 6), *arc(centre, inner, end, start, 6)]
            canvas.polygon(wedge, colour if spot == now else mix(PANEL, colour, 0.42), PANEL, 2)
            at = polar(centre, (outer + inner) / 2, angle)
            if spot == now:
                canvas.circle(at, (outer - inner) * 0.37, INK, NIGHT, 2)
            if size > 200 and yearly:
                year = view.game.year + (spot - now) % len(dial.sectors)
                canvas.text(at, str(year), 21, NIGHT if spot == now else INK, "Bold", "mm")
        for spot, threshold in enumerate(thresholds):
            if threshold == "event":
                edge = (spot - 0.5) * step - 90
                canvas.line([polar(centre, inner - 4, edge), polar(centre, outer + 5, edge)], INK, 4)
        spots = [(now + mark.year - view.game.year) % len(dial.sectors) for mark in marks]
        for number, (mark, spot) in enumerate(zip(marks, spots, strict=True)):
            aside = spots[:number].count(spot) - (spots.count(spot) - 1) / 2
            at = polar(centre, inner if size > 200 else outer - 4, spot * step - 90 + aside * step * 0.4)
            if mark.overdue:
                canvas.circle(at, size * 0.062, HAZARD)
            canvas.seat_badge(mark.seat, at, max(18, size * 0.1))
        sector = dial.sectors[now]
        name = text(sector, 30 if size > 200 else 21, SEASONS[sector], "Bold")
        blocks.sized(name, size, size, 0.5).draw(canvas, left, top)

    return Block(size, size, draw)
