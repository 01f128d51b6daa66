"""Finds the clearest places for captions."""

from itertools import pairwise

import numpy as np
from scipy.spatial import KDTree

from render.board.captions import SIDES, SIGNPOST_CAPTION, ZONE_CAPTION, beside, caption
from rules.components import ZONES
from scripts.layout.network import Numbers, Points, shortfall
from scripts.layout.relax import Drawing, separation

# Readers look below or beside a symbol first.
_HABIT = np.array([0, 0.3, 0.5, 0.6, 1.6, 1.6, 1.6, 1.6])
_ZONE_CAPTION_SPACING = 260


def place_captions(drawing: Drawing, loyalty: float) -> dict[str, list[int]]:
    """Moves each caption to its best side, and ranks the rest. `loyalty` favours where it already is."""
    network = drawing.network
    captions = {
        node: words for node, space in enumerate(network.spaces) if (words := caption(network.board, space))
    }
    options = np.array(
        [
            [
                complex(*beside((0, 0), network.radii[node] + 3, words.width, words.height, side).centre)
                for side in SIDES
            ]
            for node, words in captions.items()
        ]
    )
    if not len(drawing.owners):
        drawing.owners, drawing.offsets = np.array([*captions]), options[:, 0].copy()
        drawing.halves = np.array([complex(words.width, words.height) / 2 for words in captions.values()])
    samples, ranking = drawing.samples(), {}
    for _ in range(3):
        for number, node in enumerate(drawing.owners):
            places, half = drawing.points[node] + options[number], drawing.halves[number]
            cost = _HABIT + _clutter(drawing, samples, places, half, node)
            cost -= loyalty * (options[number] == drawing.offsets[number])
            drawing.offsets[number] = options[number, np.argmin(cost)]
            ranking[network.names[node]] = [SIDES[side] for side in np.argsort(cost)]
    return ranking


def place_signposts(drawing: Drawing) -> dict[str, complex]:
    """Each sign stands in the clear by its own route, where it can on a part that no other shares."""
    network, samples, spots = drawing.network, drawing.samples(), dict[str, complex]()
    half = complex(*SIGNPOST_CAPTION) / 2
    ends = zip(network.starts, network.ends, strict=True)
    stretches = [{network.names[start], network.names[end]} for start, end in ends]
    paths = [[set(step) for step in pairwise(signpost.path)] for signpost in network.board.signposts]
    on_path = np.array([[stretch in path for stretch in stretches] for path in paths])[:, drawing.stretches]
    for signpost, own in zip(network.board.signposts, on_path, strict=True):
        shifts = [complex(*beside((0, 0), 16, *SIGNPOST_CAPTION, side).centre) for side in SIDES]
        places = (samples[own][:, None] + shifts).ravel()
        cost = np.repeat(4.0 * on_path[:, own].sum(axis=0), len(shifts))
        cost += np.abs(places - drawing.points[network.index["leo"]]) / 900
        cost += [_clutter(drawing, samples, place[None], half)[0] for place in places]
        cost += 100 * _touches(places, half, np.array([*spots.values()], complex), half)
        spots[signpost.path[-1]] = places[np.argmin(cost)]
    return spots


def place_zone_names(drawing: Drawing, signposts: Points) -> dict[str, list[complex]]:
    """Several for each zone, so that most close-ups show one. The roomiest comes first."""
    sketch, samples, half = drawing.sketch, drawing.samples(), complex(*ZONE_CAPTION) / 2
    grid = np.arange(sketch.low.real, sketch.high.real, 20)[:, None] + 1j * np.arange(
        sketch.low.imag, sketch.high.imag, 20
    )
    grid = grid.ravel()
    room = KDTree(np.c_[samples.real, samples.imag]).query(np.c_[grid.real, grid.imag])[0]
    roomy = np.argsort(-np.minimum(room, 130), kind="stable")[: np.count_nonzero(room > half.imag)]
    spots: dict[str, list[complex]] = {}
    for name, zone in ZONES.items():
        places = grid[roomy]
        for corner in (half, -half, half.conjugate(), -half.conjugate()):
            places = places[sketch.trespass(places + corner, np.array(zone.rank), np.array(4.0)) == 0]
        places = places[~_touches(places, half, signposts, complex(*SIGNPOST_CAPTION) / 2)]
        spots[name] = []
        while len(places):
            if _clutter(drawing, samples, places[:1], half)[0] > 0:
                places = places[1:]
            else:
                spots[name].append(places[0])
                places = places[np.abs(places - places[0]) > _ZONE_CAPTION_SPACING]
    return spots


def _touches(places: Points, half: complex, others: Points, other_half: complex) -> np.ndarray:
    return np.asarray((separation(places[:, None] - others, np.array(half + other_half))[0] < 10).any(axis=1))


def _clutter(drawing: Drawing, samples: Points, places: Points, half: complex, owner: int = -1) -> Numbers:
    """How badly a box at each of some nearby places would cover nodes, captions and lines."""

    def depths(things: Points, halves: Points, gaps: Numbers | float, counted: np.ndarray | bool) -> Numbers:
        near = (np.abs(things - places.mean()) < 330) & counted
        distances = separation(places[:, None] - things[near], halves[near] + half)[0]
        return np.asarray(shortfall(np.broadcast_to(gaps, near.shape)[near] - distances).sum(axis=1))

    points, owners = drawing.points, drawing.owners
    nodes = depths(points, np.zeros_like(points), drawing.network.radii + 12, np.arange(len(points)) != owner)
    captions = depths(points[owners] + drawing.offsets, drawing.halves, 8, owners != owner)
    return 0.6 * nodes + 0.6 * captions + 0.2 * depths(samples, np.zeros_like(samples), 4, True)
