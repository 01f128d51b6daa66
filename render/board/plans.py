"""Pictures of flights not yet made: a preview, the planner's routes, and everything in reach."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from PIL import Image

from render.board.atlas import Atlas, atlas_of
from render.board.camera import Camera
from render.board.framing import banner, draw_view, fitted, points_of
from render.board.overlay import Overlay, Tag, Trail
from render.board.pieces import Subject, board_of, overlay_of
from render.board.scene import Scene
from render.board.tags import draw_tag
from render.canvas import Canvas, shortened
from render.picture import Picture, stacked
from render.style import GOLD, INK, NIGHT, PANEL, WIDTH, Colour

MOST_ROUTES = 3
_ROUTE_STYLES: tuple[tuple[str, Colour], ...] = (("A", GOLD), ("B", (96, 224, 255)), ("C", (178, 240, 150)))
_YEAR_COLOURS: tuple[Colour, ...] = (
    (255, 232, 104),
    (132, 226, 116),
    (70, 208, 214),
    (110, 156, 255),
    (190, 134, 250),
    (246, 130, 176),
)
_KEY_ROW = 46
_MOST_NUMBERED = 60
"""With more sites in reach than this, each gets a plain dot."""
_DOT = 7
_UNREACHED: Colour = (74, 78, 96)


class PlannedRoute(NamedTuple):
    """`years` has a path for each year, from where that year starts. A year of waiting is one space."""

    summary: str
    years: Sequence[Sequence[str]]


def preview_picture(subject: Subject, path: Sequence[str], stops: Sequence[str] = ()) -> Picture:
    """One flight, with the places where it could stop numbered from 1 in the order given."""
    board, overlay = board_of(subject), overlay_of(subject, quiet=True)
    title = f"{board.label(board.space(path[0]).id)} to {board.label(board.space(path[-1]).id)}"
    overlay.trails = [Trail(path, GOLD)]
    overlay.featured = [path[-1], path[0]]
    for number, stop in enumerate(stops, 1):
        overlay.marks[board.space(stop).id].append(Tag(GOLD, str(number)))
    alt = f"Map of a flight from {title}." + "".join(
        f" Stop {n}: {board.label(stop)}." for n, stop in enumerate(stops, 1)
    )
    view = _view(subject, overlay, [path, *((stop,) for stop in stops)])
    return Picture.of("flight", stacked(banner(title), view), alt)


def plan_picture(subject: Subject, routes: Sequence[PlannedRoute]) -> Picture:
    """Routes are lettered A to C. The tag B2 marks where route B ends its second year."""
    if not 1 <= len(routes) <= MOST_ROUTES or not all(route.years and all(route.years) for route in routes):
        raise ValueError(f"A plan picture takes 1 to {MOST_ROUTES} routes, each with a path for every year.")
    board, overlay = board_of(subject), overlay_of(subject, quiet=True)
    key, sentences = [], []
    for route, (letter, colour) in zip(routes, _ROUTE_STYLES, strict=False):
        path = [board.space(space).id for year in route.years for space in year]
        prefix, stops = letter if len(routes) > 1 else "", [year[-1] for year in route.years]
        overlay.trails.append(Trail(path, colour))
        overlay.featured += [path[-1], path[0], *(stop for stop in stops if stop in board.sites)]
        for stop in dict.fromkeys(stops):
            years = [year for year, there in enumerate(stops, 1) if there == stop]
            overlay.marks[stop].append(Tag(colour, prefix + _spans(years)))
        key.append((Tag(colour, letter), route.summary))
        sentences.append(
            f"Route {letter}, {route.summary}: years end at {'; '.join(map(board.label, stops))}."
        )
    start, end = overlay.trails[0].path[0], overlay.trails[0].path[-1]
    title = (
        f"Round trip from {board.label(start)}"
        if start == end
        else f"{board.label(start)} to {board.label(end)}"
    )
    view = _view(subject, overlay, [trail.path for trail in overlay.trails])
    image = stacked(banner(title, "numbers mark where each year ends"), view, _key(key, columns=1))
    return Picture.of("plan", image, " ".join([f"Map of a plan: {title}.", *sentences]))


def reach_picture(
    subject: Subject, start: str, years: Mapping[str, int], best: Sequence[str] = ()
) -> Picture:
    """Shades each space in `years` by the years needed to get there, and ranks the `best` sites from 1."""
    board, overlay = board_of(subject), overlay_of(subject, quiet=True)
    needed = {board.space(space).id: max(count, 1) for space, count in {start: 1, **years}.items()}
    overlay.shading = {space: _shade(count) for space, count in needed.items()}
    overlay.featured = [*best, start]
    ranked = []
    for rank, site in enumerate(best, 1):
        overlay.marks[board.space(site).id].append(
            Tag(_shade(needed[site]).colour if site in needed else INK, f"#{rank}")
        )
        ranked.append(f"{rank}. {board.label(site)}" + (f", year {years[site]}" if site in years else ""))
    key = [
        (_shade(band), _band_name(band))
        for band in sorted({min(count, len(_YEAR_COLOURS)) for count in needed.values()})
    ]
    title, sites = (
        f"In reach from {board.label(start)}",
        f"{len(board.sites.keys() & years.keys())} of {len(board.sites)} sites",
    )
    spaces, note = [(space,) for space in (*needed, *best)], sites
    if len(board.sites.keys() & needed.keys()) > _MOST_NUMBERED:
        atlas, note = atlas_of(board), f"{sites}; grey is out of reach"
        view = _Dotted(atlas, fitted(points_of(atlas, spaces), margin=85), overlay).draw().finish()
    else:
        view = _view(subject, overlay, spaces)
    alt = f"Map shaded by years of travel. {title}: {sites}." + (
        f" Best: {'; '.join(ranked)}." if best else ""
    )
    return Picture.of("reach", stacked(banner(title, note), view, _key(key, len(_YEAR_COLOURS))), alt)


class _Dotted(Scene):
    """Shading for a crowded map: a dot on each site, with the routes and pieces left in the background."""

    def __init__(self, atlas: Atlas, camera: Camera, overlay: Overlay) -> None:
        super().__init__(atlas, camera, Overlay(marks=overlay.marks, featured=overlay.featured, quiet=True))
        self._colours = {space: shade.colour for space, shade in overlay.shading.items()}

    def draw_ground(self) -> Canvas:
        canvas, places = super().draw_ground(), self.atlas.places
        featured = [self.camera.at(places[space]) for space in self.overlay.featured]
        for site in self.atlas.board.sites:
            centre = self.camera.at(places[site])
            if all(math.dist(centre, other) > 5 * _DOT for other in featured):
                canvas.circle(centre, _DOT + 2, self._colours.get(site, _UNREACHED), NIGHT, 2)
        return canvas


def _shade(years: int) -> Tag:
    return Tag(_YEAR_COLOURS[min(years, len(_YEAR_COLOURS)) - 1], str(years))


def _band_name(band: int) -> str:
    return "year" if band == 1 else "years" if band < len(_YEAR_COLOURS) else "or more"


def _spans(years: Sequence[int]) -> str:
    """Years spent waiting in one place read "2–4"."""
    if len(years) > 1 and years[-1] - years[0] == len(years) - 1:
        return f"{years[0]}–{years[-1]}"
    return ",".join(map(str, years))


def _view(subject: Subject, overlay: Overlay, paths: Sequence[Sequence[str]]) -> Image.Image:
    atlas = atlas_of(board_of(subject))
    points = points_of(atlas, paths)
    camera = fitted(points, margin=85)
    if camera.distant:
        # So many pieces would be in view that they would bury the plan.
        overlay.pieces, overlay.rings, overlay.busted = {}, {}, ()
    return draw_view(atlas, camera, overlay, points)


def _key(entries: Sequence[tuple[Tag, str]], columns: int) -> Image.Image:
    canvas, pitch = Canvas(WIDTH, -(-len(entries) // columns) * _KEY_ROW + 16, PANEL), WIDTH / columns
    for number, (tag, words) in enumerate(entries):
        x, y = number % columns * pitch + 36, 8 + (number // columns + 0.5) * _KEY_ROW
        draw_tag(canvas, tag, (x, y))
        canvas.text((x + 30, y), shortened(" ".join(words.split()), 26, pitch - 80), 26)
    return canvas.finish()
