"""Pictures of the board as it stands: all of it, a region, the space round a place, or a seat's pieces."""

import math
from collections import Counter
from collections.abc import Sequence

from render.board.atlas import Atlas, atlas_of
from render.board.camera import Camera
from render.board.framing import banner, draw_view, fitted
from render.board.legend import legend_picture
from render.board.panels import draw_arc, draw_panels
from render.board.pieces import Subject, board_of, describe_pieces, overlay_of, pieces
from render.board.poster import draw_poster
from render.board.regions import BELT, region_names, regions, spells_region
from render.board.signs import solar_effect
from render.geometry import Box, Point
from render.picture import Picture, stacked
from render.status import describe_status, status_strip
from render.style import WIDTH
from rules.components import LEO, ZONES, Board, Site, shipped_sheets
from rules.engine import Refusal, View, seat_name

LEGEND = "legend"
_HEIGHTS = (700, 820, 960, 1100, 1260)
_DETAILED_ZOOM = 0.68
_WIDEST = 2900


def map_picture(view: View | None, typed: str | None = None) -> Picture:
    """The whole board, the legend or a place, as a player asks for it. With no view it has no pieces."""
    subject = view or Board.of(shipped_sheets())
    if not typed or not typed.strip():
        return board_picture(subject)
    return legend_picture() if typed.strip().lower() in (LEGEND, "key") else place_picture(subject, typed)


def board_picture(subject: Subject) -> Picture:
    board = board_of(subject)
    status = None
    edge = "Neptune at the top left" if "neptune" in atlas_of(board).planets else "Saturn at the lower left"
    alt = f"The whole board and its legend. The Sun is at the lower right, and {edge}."
    if isinstance(subject, View):
        status = status_strip(subject)
        alt = f"{alt} {describe_status(subject)} {describe_pieces(subject, board.spaces)}".strip()
    return Picture.of("board", draw_poster(atlas_of(board), overlay_of(subject), status), alt)


def region_picture(subject: Subject, region: str) -> Picture:
    """`region` is a name as typed. One too large to read at WIDTH gets a larger picture, to zoom into."""
    board = board_of(subject)
    name, atlas = region_names(board).find(region), atlas_of(board)
    if name == BELT:
        return _belt_picture(subject, atlas)
    points = [atlas.places[space] for space in regions(board)[name]]
    camera = fitted(points, margin=80, heights=_HEIGHTS)
    if camera.zoom < _DETAILED_ZOOM:
        camera = _enlarged(points)
    return _picture(subject, atlas, camera, name, regions(board)[name])


def space_picture(subject: Subject, space_id: str) -> Picture:
    atlas = atlas_of(board_of(subject))
    camera = Camera.framing([atlas.place(space_id)], WIDTH, 760)
    return _picture(subject, atlas, camera, atlas.board.label(space_id), [space_id])


def place_picture(subject: Subject, typed: str) -> Picture:
    """A region, a seat or a space, by whatever a player typed. "Mars" is the system and "Ceres" the site."""
    board, wanted = board_of(subject), typed.strip().lower()
    if isinstance(subject, View) and wanted in subject.game.seats:
        return seat_picture(subject, wanted)
    if spells_region(board, typed):
        return region_picture(subject, typed)
    try:
        return space_picture(subject, board.find(typed))
    except Refusal:
        if not region_names(board).matches(typed):
            raise
    return region_picture(subject, typed)


def seat_picture(view: View, seat: str) -> Picture:
    """Pieces that are far apart get insets. A seat with nothing on the map is shown LEO."""
    if seat not in view.game.seats:
        raise Refusal(f"{seat_name(seat)} is not in this game.")
    overlay = overlay_of(view, quiet=True)
    overlay.featured = [space for space, owner in pieces(view) if owner == seat] or [LEO]
    title = f"{seat_name(seat)}'s pieces"
    panels = draw_panels(atlas_of(board_of(view)), overlay, [(space,) for space in overlay.featured])
    alt = f"Map of {title}. {describe_pieces(view, overlay.featured) or 'Nothing has left LEO.'}"
    return Picture.of(f"map-{seat}", stacked(banner(title), panels, status_strip(view)), alt)


def _belt_picture(subject: Subject, atlas: Atlas) -> Picture:
    spaces = regions(atlas.board)[BELT]
    sites = [atlas.board.sites[space] for space in spaces if space in atlas.board.sites]
    zone = sites[0].zone
    image = stacked(
        banner(BELT, f"{ZONES[zone].name} zone: {solar_effect(atlas.board, zone)}"),
        draw_arc(atlas, overlay_of(subject), sites),
    )
    alt = f"Map of {BELT}. Its {len(sites)} sites, clockwise. {describe_pieces(subject, spaces)}"
    return Picture.of("map", image, alt.strip())


def _enlarged(points: Sequence[Point]) -> Camera:
    box = Box.around(points)
    zoom = min(0.6, _WIDEST / max(box.width, box.height) * 0.92)
    width, height = (math.ceil(span * zoom) + 170 for span in (box.width, box.height))
    return Camera(Box.centred(box.centre, width / zoom, height / zoom)[:2], zoom, width, height)


def _picture(subject: Subject, atlas: Atlas, camera: Camera, title: str, spaces: Sequence[str]) -> Picture:
    overlay, points = overlay_of(subject), [atlas.places[space] for space in spaces]
    overlay.featured = list(spaces) if len(spaces) == 1 else []
    ((zone, count),) = Counter(atlas.board.spaces[space].zone for space in spaces).most_common(1)
    note = f"{ZONES[zone].name} zone: {solar_effect(atlas.board, zone)}" if count > 0.8 * len(spaces) else ""
    image = stacked(banner(title, note, camera.width), draw_view(atlas, camera, overlay, points))

    centre = Box.around(points).centre
    shown = sorted(atlas.within(camera.window), key=lambda space: math.dist(atlas.places[space.id], centre))
    sites = [
        f"{site.name} {site.size}{site.spectral}, water {site.hydration}"
        for site in shown
        if isinstance(site, Site)
    ]
    sentences = [f"Map of {title}.", describe_pieces(subject, {space.id for space in shown})]
    if sites:
        sentences.append(f"Nearest sites: {'; '.join(sites[:12])}.")
    return Picture.of("map", image, " ".join(filter(None, sentences)))
