"""The board as arrays: nodes (spaces, then planets) and the stretches of line between them."""

from itertools import combinations, pairwise

import numpy as np
from numpy.typing import NDArray

from render.board.layout import PLANET_RADII, radius, roads
from rules.components import LEO, ZONES, Board

Points = NDArray[np.complex128]
Numbers = NDArray[np.float64]
Indices = NDArray[np.int64]

# A planet is scenery. It is drawn towards these spaces, and everything keeps clear of it.
PLANET_TIES = {
    "mercury": ("mercury-north-pole", "mercury-discovery-rupes"),
    "venus": ("venus-aerostat", "venus-lvo"),
    "earth": ("leo", "leo", "geo", "earth-flyby"),
    "mars": ("mars-north-pole", "mars-arsia-caves", "mars-hellas-glaciers"),
    "jupiter": ("jupiter-flyby", "jupiter-moon-boost"),
    "saturn": ("saturn-aerostat", "saturn-flyby"),
    "uranus": ("uranus-aerostat", "uranus-flyby"),
    "neptune": ("neptune-aerostat", "neptune-flyby"),
}


class Network:
    """A stop is one line's visit to one space. A stretch joins stop `leaves[n]` to the stop after it."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.spaces = list(board.spaces.values())
        self.names = [*board.spaces, *PLANET_RADII]
        self.index = {name: number for number, name in enumerate(self.names)}
        self.sol = self.index["sol"]
        self.radii = np.array([*map(radius, self.spaces), *PLANET_RADII.values()], float)
        # Every rocket starts at LEO, so it needs room for five seats' tags.
        self.elbow_room = np.array([34 * (name == LEO) for name in self.names])
        zones = [space.zone for space in self.spaces] + ["mercury", *PLANET_TIES]
        self.ranks = np.array([ZONES[zone].rank for zone in zones])
        self.hohmann = np.array(
            [name in board.spaces and board.spaces[name].kind == "hohmann" for name in self.names]
        )
        self.ties = np.array(
            [(self.index[a], self.index[b]) for a, tied in PLANET_TIES.items() for b in tied]
        )

        self.lines = [route.spaces for route in board.routes] + [*roads(board)]
        self.stop_nodes = np.array([self.index[space] for line in self.lines for space in line])
        self.stop_lines = np.array([number for number, line in enumerate(self.lines) for _ in line])
        self.leaves = np.flatnonzero(self.stop_lines[:-1] == self.stop_lines[1:])
        self.starts, self.ends = self.stop_nodes[self.leaves], self.stop_nodes[self.leaves + 1]
        self.throughs = np.array(
            [
                (self.index[a], self.index[b], self.index[c])
                for line in self.lines
                for (a, b), (_, c) in pairwise(pairwise(line))
            ]
        )
        self._find_forks()

    def _find_forks(self) -> None:
        """Each pair of arms of different lines at one node, as (stop, turn to face outwards, far node)."""
        arms: list[list[tuple[int, int, int]]] = [[] for _ in self.names]
        for stop, start, end in zip(self.leaves, self.starts, self.ends, strict=True):
            arms[start].append((stop, 0, end))
            arms[end].append((stop + 1, 1, start))
        pairs = [
            (node, *one, *other, len(own))
            for node, own in enumerate(arms)
            for one, other in combinations(own, 2)
            if one[0] != other[0]
        ]
        table = np.array(pairs)
        self.fork_nodes, self.fork_degrees = table[:, 0], table[:, 7]
        self.fork_stops, self.fork_flips, self.fork_ends = (
            table[:, [1, 4]],
            table[:, [2, 5]],
            table[:, [3, 6]],
        )
        # Two lines that end in a Hohmann make a pivot, which must never look like one line.
        visits = np.bincount(np.concatenate([self.leaves, self.leaves + 1]))
        self.corners = self.hohmann[self.fork_nodes] & (visits[self.fork_stops] == 1).all(axis=1)


def cross(one: Points, other: Points) -> Numbers:
    return np.asarray(one.real * other.imag - one.imag * other.real)


def segments_cross(a: Points, b: Points, c: Points, d: Points) -> NDArray[np.bool_]:
    """Whether a-b crosses c-d. Segments that only share an end do not."""
    return (cross(b - a, c - a) * cross(b - a, d - a) < 0) & (cross(d - c, a - c) * cross(d - c, b - c) < 0)


def shortfall(amount: Numbers) -> Numbers:
    return np.maximum(amount, 0)
