"""The finished pictures of an Interstellar game."""

from collections.abc import Mapping, Sequence

from PIL import Image

from render.cards import blocks
from render.cards.blocks import CONTENT_WIDTH, column, painted, row, text
from render.interstellar import ship_sheet
from render.interstellar.age_track import age_track
from render.interstellar.sky import sky, sky_key
from render.interstellar.wording import RECONSTRUCTION, ship_name, survey_text, whereabouts
from render.mat.panels import GAP, arranged, described
from render.picture import Picture, animation, stacked, thinned
from render.style import INK
from rules.engine import Event, View
from rules.interstellar.charts.starmap import StarMap
from rules.interstellar.ending.scoring import sailed_by
from rules.interstellar.ship.model import Fleet, Ship

_ON_THE_MAP = {"game-started", "explored", "glimpse", "course", "launched", "game-over"}
_MOST_FRAMES, _FRAME_MS, _LAST_MS = 24, 600, 5000


def star_map_picture(view: View, marked: Sequence[str] = ()) -> Picture:
    """`marked` is a way to pick out, ending at the place that was asked about."""
    starmap = view[StarMap]
    image = stacked(_fleet_strip(view), sky(view, marked), painted(sky_key()))
    subject = f"The way to {starmap.label(marked[-1])}" if marked else "The star map"
    known = [f"{starmap.label(space)}: {survey_text(view, space)}." for space in view[Fleet].surveys]
    words = [f"{subject} in turn {view.game.year}.", RECONSTRUCTION, _fleet_text(view), *known]
    return Picture.of("star-map", image, " ".join(words))


def ship_picture(view: View, seat: str, player: str = "", *, brief: bool = False) -> Picture:
    """The seat's ship, even one that it has left. `player` is the name of whoever holds the seat."""
    ship = sailed_by(view, seat)
    masthead = ship_sheet.masthead(view, ship, player)
    panels = [ship_sheet.course_panel(view, ship)] if ship.route or ship.trail else []
    panels += [
        age_track(view, ship),
        ship_sheet.stores_panel(view, ship, brief=brief and not ship.preparation),
    ]
    if not brief and not ship.fate:
        panels += [] if ship.beehive or ship.preparation else [ship_sheet.speed_panel(view, ship)]
        panels.append(ship_sheet.risks_panel(view, ship))
    image = painted(column([masthead.body, arranged(panels)], GAP))
    return Picture.of(f"ship-{ship.id}", image, described([masthead, *panels]))


def turn_picture(view: View, events: list[Event], names: Mapping[str, str]) -> Picture:
    """The map if there is news on it or several ships have moved, and otherwise the mover's ship."""
    moved = {event.data["ship"] for event in events if event.kind == "ship-moved"}
    if len(moved) > 1 or any(event.kind in _ON_THE_MAP for event in events):
        return star_map_picture(view)
    seat = next((event.seat for event in events if event.kind == "turn-ended"), None) or view.game.active
    return ship_picture(view, seat, names.get(seat, ""), brief=True)


def voyage_time_lapse(views: Sequence[View]) -> Picture:
    """`views` are one game's, oldest first."""
    shown = thinned(views, _MOST_FRAMES)

    def frame(number: int) -> Image.Image:
        return stacked(_fleet_strip(shown[number]), sky(shown[number]))

    pauses = [_FRAME_MS] * (len(shown) - 1) + [_LAST_MS]
    words = f"Animated star map, from turn {shown[0].game.year} to {shown[-1].game.year}."
    return Picture("time-lapse.gif", animation(frame, pauses), f"{words} {_fleet_text(shown[-1])}")


def _fleet_strip(view: View) -> Image.Image:
    lines = [
        row([blocks.seat_badge(ship.id, 30), text(_standing(view, ship), 25, room=CONTENT_WIDTH - 170)], 10)
        for ship in view[Fleet].ships.values()
    ]
    turn = text(f"Turn {view.game.year}", 27, INK, "Bold")
    return painted(blocks.apart(column(lines, 4), turn, CONTENT_WIDTH))


def _fleet_text(view: View) -> str:
    return " ".join(f"{_standing(view, ship)}." for ship in view[Fleet].ships.values())


def _standing(view: View, ship: Ship) -> str:
    return f"{ship_name(ship)}: {whereabouts(view, ship)}"
