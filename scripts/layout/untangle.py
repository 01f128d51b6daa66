"""Annealing with straight lines: it settles what lies on which side of what, as smoothing cannot."""

import numpy as np
from tqdm import tqdm

from scripts.layout.network import Network, Numbers, Points, segments_cross, shortfall
from scripts.layout.sketch import Sketch

_TRIES = 28
_CROSSING = 22.0


class Untangler:
    def __init__(self, network: Network, sketch: Sketch, random: np.random.Generator) -> None:
        self.network, self.sketch, self.random = network, sketch, random
        self.points = sketch.homes.copy()
        # Sites and named spaces ask for more than their symbols, to leave room for captions.
        extra = [40 if space.kind == "site" else 36 if space.name else 21 for space in network.spaces]
        self.room = (
            network.radii + network.elbow_room + np.r_[extra, np.full(len(network.names) - len(extra), 22)]
        )
        starts, ends, ties = network.starts, network.ends, network.ties
        corners = np.c_[network.fork_ends[:, 0], network.fork_nodes, network.fork_ends[:, 1]][network.corners]
        nodes = range(len(network.names))
        self.neighbours = [np.r_[ends[starts == node], starts[ends == node]] for node in nodes]
        self.tied = [np.r_[ties[ties[:, 0] == node, 1], ties[ties[:, 1] == node, 0]] for node in nodes]
        self.throughs = [network.throughs[(network.throughs == node).any(axis=1)] for node in nodes]
        self.corners = [corners[(corners == node).any(axis=1)] for node in nodes]

    def run(self, sweeps: int) -> Points:
        movable = np.delete(np.arange(len(self.points)), self.network.sol)
        for heat in tqdm(np.geomspace(3.0, 0.08, sweeps), "Untangling", disable=None):
            for node in self.random.permutation(movable):
                self._move(node, heat)
            # Most of the board settles at once, so the knots get the extra turns.
            for node in self.random.permutation(np.repeat(self.knotted(), 2)):
                self._move(node, heat)
        return self.points

    def knotted(self) -> np.ndarray:
        starts, ends = self.network.starts, self.network.ends
        a, b = self.points[starts], self.points[ends]
        crossed = segments_cross(a[:, None], b[:, None], a, b).any(axis=1)
        return np.unique(np.r_[starts[crossed], ends[crossed]])

    def _move(self, node: int, heat: float) -> None:
        steps = self.random.choice((8, 25, 60, 130), _TRIES) * (
            self.random.normal(size=(_TRIES, 2)) @ [1, 1j]
        )
        steps[0] = 0
        places = self.points[node] + steps
        cost = self._own_cost(node, places) + self._clutter(node, places)
        self.points[node] = places[np.argmin(cost - heat * self.random.gumbel(size=_TRIES))]

    def _own_cost(self, node: int, places: Points) -> Numbers:
        network, points = self.network, self.points
        cost = (np.abs(places - self.sketch.homes[node]) / 125) ** 2
        cost += (np.abs(self.sketch.trespass(places, network.ranks[node], network.radii[node] + 14)) / 9) ** 2
        cost += (np.abs(places[:, None] - points[self.neighbours[node]]) / 75).sum(axis=1)
        cost += ((np.abs(places[:, None] - points[self.tied[node]]) / 70) ** 2).sum(axis=1)
        throughs, corners = self.throughs[node], self.corners[node]
        if len(throughs):
            stiffness = np.where(network.hohmann[throughs[:, 1]], 7, 2.5)
            cost += self._turns(node, places, throughs) ** 2 @ stiffness
        if len(corners):
            cost += 6 * (shortfall(1.7 - self._turns(node, places, corners)) ** 2).sum(axis=1)
        return np.asarray(cost)

    def _turns(self, node: int, places: Points, triples: np.ndarray) -> Numbers:
        at = np.where(triples == node, places[:, None, None], self.points[triples])
        turns: Numbers = np.angle((at[..., 2] - at[..., 1]) * np.conj(at[..., 1] - at[..., 0]))
        return np.abs(turns)

    def _clutter(self, node: int, places: Points) -> Numbers:
        """Crossings, and spaces too near to each other or to lines."""
        network, points, neighbours = self.network, self.points, self.neighbours[node]
        span = np.r_[places, points[neighbours]]
        left, right, top, bottom = span.real.min(), span.real.max(), span.imag.min(), span.imag.max()

        def nearby(a: Points, b: Points, margin: float) -> np.ndarray:
            across = (np.maximum(a.real, b.real) > left - margin) & (
                np.minimum(a.real, b.real) < right + margin
            )
            down = (np.maximum(a.imag, b.imag) > top - margin) & (
                np.minimum(a.imag, b.imag) < bottom + margin
            )
            return np.asarray(across & down)

        others = np.flatnonzero(nearby(points, points, 150))
        others = others[others != node]
        a, b = points[network.starts], points[network.ends]
        lines = nearby(a, b, 60) & (network.starts != node) & (network.ends != node)
        a, b = a[lines], b[lines]
        here, far = places[:, None, None], points[neighbours][:, None]

        crowding = shortfall(self.room[node] + self.room[others] - np.abs(places[:, None] - points[others]))
        cost = ((crowding / 11) ** 2).sum(axis=1)
        cost += _CROSSING * segments_cross(here, far, a, b).sum(axis=(1, 2))
        cost += _grazing(places[:, None], network.radii[node], a, b).sum(axis=1)
        grazed = _grazing(points[others], network.radii[others], here, far) * (others != neighbours[:, None])
        return np.asarray(cost + grazed.sum(axis=(1, 2)))


def _grazing(points: Points, radii: Numbers, a: Points, b: Points) -> Numbers:
    along = np.clip(((points - a) / (b - a)).real, 0, 1)
    return np.asarray(22 * shortfall(1 - np.abs(a + along * (b - a) - points) / (radii + 26)) ** 2)
