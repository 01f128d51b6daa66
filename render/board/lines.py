"""Routes, roads and the trails that craft leave on them."""

import math
from collections.abc import Sequence
from itertools import pairwise

from render.board.atlas import Atlas, Stretch
from render.board.camera import Camera
from render.canvas import Canvas
from render.geometry import Point, bearing, polar
from render.style import GOLD, NIGHT, ROUTE, WATER, Colour, mix

SIGNPOST_COLOURS: dict[str, Colour] = {
    "red": (240, 92, 92),
    "orange": (248, 158, 66),
    "yellow": (238, 218, 84),
    "green": (112, 210, 112),
    "blue": (88, 186, 246),
    "indigo": (124, 128, 255),
    "violet": (206, 132, 240),
}
ONE_WAY = mix(ROUTE, WATER, 0.6)


def draw_routes(canvas: Canvas, atlas: Atlas, camera: Camera, quiet: bool = False) -> None:
    scale, dimming = camera.symbol_scale, 0.3 * quiet + 0.25 * camera.distant
    width, plain, one_way = max(1, 2.6 * scale), mix(ROUTE, NIGHT, dimming), mix(ONE_WAY, NIGHT, dimming)
    for stretch in atlas.stretches:
        if not stretch.box.overlaps(camera.window):
            continue
        for run in map(camera.traced, stretch.runs):
            if stretch.signposts and not quiet:
                strand = max(1.5, (4.2 if len(stretch.signposts) == 1 else 3.2) * scale)
                for lane, colour in zip(lanes(len(stretch.signposts)), stretch.signposts, strict=True):
                    canvas.line(shifted(run, lane * strand), SIGNPOST_COLOURS.get(colour, plain), strand)
            else:
                canvas.line(run, one_way if stretch.one_way else plain, width)
        if stretch.one_way and not camera.distant:
            draw_arrowhead(canvas, *_arrow_place(atlas, camera, stretch), 10 * scale, one_way)
    for road in atlas.roads:
        if road.box.overlaps(camera.window) and not camera.distant:
            draw_road(canvas, camera.along(road.points), scale)


def draw_road(canvas: Canvas, points: Sequence[Point], scale: float) -> None:
    for place, _ in paced(points, 9 * scale):
        canvas.circle(place, 2.5 * scale, GOLD)


def draw_trail(canvas: Canvas, curves: Sequence[list[Point]], colour: Colour, width: float) -> None:
    """A bold line with a dark edge, a blob where it starts, and arrowheads on the longer steps."""
    for ink, breadth in ((NIGHT, width + 5), (colour, width)):
        for points in curves:
            # Rounding every joint is slow, and where a curve runs straight it does not show.
            canvas.line(points, ink, breadth)
            for joint in _bends(points):
                canvas.circle((joint[0] + 0.25, joint[1] + 0.25), breadth / 2, ink)
        if curves:
            canvas.circle(curves[0][0], breadth / 2 + 6, ink)
    since_arrow = math.inf
    for points in curves:
        span = length(points)
        since_arrow += span
        if span > 52 and since_arrow > 130:
            place, heading = paced(points, span / 2)[0]
            draw_arrowhead(canvas, place, heading, 1.2 * width + 7, NIGHT)
            draw_arrowhead(canvas, place, heading, 1.2 * width + 3.5, colour)
            since_arrow = 0


def _bends(points: Sequence[Point]) -> list[Point]:
    """The ends of a line, and the joints at which it turns."""
    headings = [bearing(start, end) for start, end in pairwise(points)]
    turns = (abs((after - before + 180) % 360 - 180) for before, after in pairwise(headings))
    return [
        points[0],
        *(joint for joint, turn in zip(points[1:], turns, strict=False) if turn > 2),
        points[-1],
    ]


def draw_arrowhead(canvas: Canvas, place: Point, heading: float, size: float, colour: Colour) -> None:
    corners = ((1, 0), (1, 135), (0.3, 180), (1, 225))
    canvas.polygon([polar(place, size * reach, heading + turn) for reach, turn in corners], colour)


def lanes(count: int) -> list[float]:
    """Offsets for lines that run side by side, in line widths."""
    return [lane - (count - 1) / 2 for lane in range(count)]


def shifted(points: list[Point], offset: float) -> list[Point]:
    if not offset:
        return points
    around = zip([points[0], *points[:-1]], points, [*points[1:], points[-1]], strict=True)
    return [polar(point, offset, bearing(before, after) + 90) for before, point, after in around]


def length(points: Sequence[Point]) -> float:
    return sum(math.dist(start, end) for start, end in pairwise(points))


def paced(points: Sequence[Point], pace: float) -> list[tuple[Point, float]]:
    """The place and heading after each `pace` along a line."""
    marks, ahead = [], pace
    for start, end in pairwise(points):
        span, heading = math.dist(start, end), bearing(start, end)
        while ahead <= span:
            marks.append((polar(start, ahead, heading), heading))
            ahead += pace
        ahead -= span
    return marks


def _arrow_place(atlas: Atlas, camera: Camera, stretch: Stretch) -> tuple[Point, float]:
    """Half way along the part that the symbols at its ends leave bare, and never in a gap."""
    middle = (length(stretch.points) + atlas.radii[stretch.start.id] - atlas.radii[stretch.end.id]) / 2
    line = max(stretch.runs, key=length)
    place, heading = paced(line, middle if len(stretch.runs) == 1 else length(line) / 2)[0]
    return camera.at(place), heading
