"""The shipped layout, measured afresh and without the generator's code."""

import math
from collections import defaultdict
from itertools import combinations, pairwise

import pytest

from render.board.atlas import atlas_of
from render.board.captions import SIGNPOST_CAPTION, ZONE_CAPTION
from render.board.layout import PLANET_RADII, line_key, roads
from render.board.lines import paced
from render.geometry import Box, bearing
from rules.components import ZONES
from tests.support.game import BOARD

ATLAS = atlas_of(BOARD)
LAYOUT = ATLAS.layout
BORDERS = {zone: LAYOUT.border(zone) for zone in LAYOUT.borders}
LINES = ATLAS.stretches + ATLAS.roads
DISCS = {space: (ATLAS.places[space], ATLAS.radii[space]) for space in BOARD.spaces} | {
    planet: (place, PLANET_RADII[planet]) for planet, place in LAYOUT.planets.items()
}


def distance_to_box(point, box):
    x, y = point
    return math.hypot(max(box.left - x, x - box.right, 0), max(box.top - y, y - box.bottom, 0))


def zone_at(point):
    sol = LAYOUT.planets["sol"]
    degrees = math.floor(bearing(sol, point))
    for zone, border in BORDERS.items():
        if side(border[degrees], border[degrees + 1], point) > 0:
            return zone
    return "neptune"


def angle_between(one, other):
    return abs((one - other + 180) % 360 - 180)


def side(a, b, c):
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


@pytest.fixture(scope="module")
def arms():
    """For each space, the line and the outward heading of every stretch that leaves it."""
    found = defaultdict(list)
    for line in ATLAS.stretches:
        found[line.start.id].append((line.line, bearing(*line.points[:2])))
        found[line.end.id].append((line.line, bearing(line.points[-1], line.points[-2])))
    return found


def test_the_layout_is_of_this_board():
    assert LAYOUT.spaces.keys() == BOARD.spaces.keys()
    assert LAYOUT.sides.keys() == ATLAS.captions.keys()
    assert LAYOUT.signpost_spots.keys() == {signpost.path[-1] for signpost in BOARD.signposts}
    assert LAYOUT.headings.keys() == {*map(line_key, [route.spaces for route in BOARD.routes] + roads(BOARD))}


def test_no_two_spaces_or_planets_touch():
    pairs = combinations(DISCS.items(), 2)
    assert [(a, b) for (a, (p, r)), (b, (q, s)) in pairs if math.dist(p, q) < r + s + 12] == []


def test_no_line_runs_through_a_space_that_it_does_not_visit():
    struck = set()
    for line in LINES:
        near = line.box.grown(100)
        others = [
            name
            for name, (place, _) in DISCS.items()
            if near.holds(place) and name not in (line.start.id, line.end.id)
        ]
        for point, _ in paced(line.points, 3):
            struck |= {
                (line.start.id, name)
                for name in others
                if math.dist(point, DISCS[name][0]) < DISCS[name][1] + 6
            }
    assert struck == set()


def test_no_caption_covers_a_space_or_another_caption_or_leaves_the_sheet():
    boxes = {space: ATLAS.caption_box(space) for space in ATLAS.captions}
    boxes |= {
        f"to {site}": Box.centred(spot, *SIGNPOST_CAPTION) for site, spot in LAYOUT.signpost_spots.items()
    }
    boxes |= {
        (zone, spot): Box.centred(spot, *ZONE_CAPTION)
        for zone, spots in LAYOUT.zone_spots.items()
        for spot in spots
    }
    assert [(a, b) for (a, one), (b, other) in combinations(boxes.items(), 2) if one.overlaps(other)] == []
    covering = [
        (a, b)
        for a, box in boxes.items()
        for b, (place, reach) in DISCS.items()
        if distance_to_box(place, box) < reach
    ]
    assert covering == []
    assert [
        name for name, box in boxes.items() if not all(map(LAYOUT.extent.holds, (box[:2], box[2:])))
    ] == []


def test_each_space_lies_wholly_in_its_own_zone():
    for space in BOARD.spaces.values():
        (x, y), reach = DISCS[space.id]
        rim = [(x - reach, y), (x + reach, y), (x, y - reach), (x, y + reach)]
        assert {*map(zone_at, rim)} == {space.zone}, space.id


def test_each_zone_is_named_inside_itself():
    assert {zone: {*map(zone_at, spots)} for zone, spots in LAYOUT.zone_spots.items()} == {
        zone: {zone} for zone in ZONES
    }


def test_a_line_runs_straight_through_a_hohmann_and_a_pivot_is_a_visible_turn(arms):
    for space in BOARD.spaces.values():
        if space.kind == "hohmann":
            for (line, heading), (other, other_heading) in combinations(arms[space.id], 2):
                turn = 180 - angle_between(heading, other_heading)
                assert turn < 15 if line == other else turn > (60 if len(arms[space.id]) == 2 else 22), (
                    space.id
                )


def test_lines_leave_a_space_in_different_directions(arms):
    close = [
        space
        for space, own in arms.items()
        for (_, a), (_, b) in combinations(own, 2)
        if angle_between(a, b) < 15
    ]
    assert close == []


def test_lines_that_cross_without_meeting_have_a_gap():
    def crossings(one, other):
        return [
            a
            for a, b in pairwise(one)
            for c, d in pairwise(other)
            if side(a, b, c) * side(a, b, d) < 0 and side(c, d, a) * side(c, d, b) < 0
        ]

    pairs = [(one, other) for one, other in combinations(LINES, 2) if one.box.overlaps(other.box)]
    crossing = [(one, other) for one, other in pairs if crossings(one.points, other.points)]
    assert crossing
    for one, other in crossing:
        assert not any(crossings(a, b) for a in one.runs for b in other.runs), (one.start.id, other.start.id)


def test_the_geography_follows_the_squares():
    """Every space is nearer the left or the top than any space five squares further on."""
    for axis, digits in enumerate((slice(0, 2), slice(2, 4))):
        by_square = defaultdict(list)
        for space in BOARD.spaces.values():
            by_square[int(space.square[digits])].append(ATLAS.places[space.id][axis])
        assert all(max(by_square[n]) < min(by_square[n + 5]) for n in by_square if n + 5 in by_square)
