"""Turns a finished drawing into the file that ships."""

from itertools import pairwise

import msgspec
import numpy as np
from scipy.spatial import KDTree

from render.board.layout import PLANET_RADII, Layout, curve, line_key
from render.geometry import Point
from rules.components import ZONES
from scripts.layout.lettering import place_signposts, place_zone_names
from scripts.layout.network import cross, segments_cross
from scripts.layout.relax import Drawing


def to_layout(drawing: Drawing, sides: dict[str, list[int]]) -> Layout:
    network, sketch = drawing.network, drawing.sketch

    def on_sheet(point: complex) -> Point:
        return round(float(point.real - sketch.low.real), 1), round(float(point.imag - sketch.low.imag), 1)

    places = dict(zip(network.names, map(on_sheet, drawing.points), strict=True))
    degrees = (np.degrees(drawing.headings) % 360).round(1)
    signposts = place_signposts(drawing)
    zone_names = place_zone_names(drawing, np.array([*signposts.values()]))
    width, height = on_sheet(sketch.high)
    return Layout(
        size=(round(width), round(height)),
        planets={planet: places[planet] for planet in PLANET_RADII},
        borders=dict(zip(ZONES, sketch.borders.round(1).tolist(), strict=False)),
        spaces={space: places[space] for space in network.board.spaces},
        headings={
            line_key(line): degrees[network.stop_lines == n].tolist() for n, line in enumerate(network.lines)
        },
        gaps={line: [*map(on_sheet, points)] for line, points in _underpasses(drawing).items()},
        sides=sides,
        zone_spots={zone: [*map(on_sheet, spots)] for zone, spots in zone_names.items()},
        signpost_spots={site: on_sheet(spot) for site, spot in signposts.items()},
    )


def to_json(layout: Layout) -> str:
    """One entry a line, so that a change to the layout reads as a diff."""

    def section(value: object) -> str:
        if not isinstance(value, dict):
            return msgspec.json.encode(value).decode()
        return "{\n" + ",\n".join(f'"{key}":{section(item)}' for key, item in value.items()) + "\n}"

    return section(msgspec.structs.asdict(layout)) + "\n"


def _underpasses(drawing: Drawing) -> dict[str, list[complex]]:
    """Where lines cross without meeting. A signposted line goes over; otherwise the earlier one does."""
    network, degrees = drawing.network, np.degrees(drawing.headings)
    signed = {frozenset(step) for signpost in network.board.signposts for step in pairwise(signpost.path)}
    pieces, lines, heights = [], [], []
    for stop, start, end in zip(network.leaves, network.starts, network.ends, strict=True):
        a, b = drawing.points[start], drawing.points[end]
        points = curve(
            (a.real, a.imag), (b.real, b.imag), degrees[stop], degrees[stop + 1], int(abs(b - a) / 8)
        )
        pieces += [(complex(*one), complex(*other)) for one, other in pairwise(points)]
        lines += [line_key(network.lines[network.stop_lines[stop]])] * (len(points) - 1)
        heights += [(frozenset((network.names[start], network.names[end])) in signed, -stop)] * (
            len(points) - 1
        )
    a, b = np.array(pieces).T
    one, other = KDTree(np.c_[a.real, a.imag]).query_pairs(30, output_type="ndarray").T
    crossed = segments_cross(a[one], b[one], a[other], b[other])
    gaps: dict[str, list[complex]] = {}
    for first, second in sorted(zip(one[crossed], other[crossed], strict=True)):
        along, across = b[first] - a[first], b[second] - a[second]
        point = a[first] + along * cross(a[second] - a[first], across) / cross(along, across)
        if (np.abs(drawing.points - point) > network.radii).all():
            gaps.setdefault(lines[min(first, second, key=heights.__getitem__)], []).append(point)
    return gaps
