"""Smoothing: gradient descent on every position and heading at once, with the real curves and captions."""

import numpy as np
from scipy.optimize import minimize
from scipy.spatial import KDTree

from scripts.layout.network import Indices, Network, Numbers, Points, shortfall
from scripts.layout.sketch import Sketch

_SAMPLE_STEP = 13
_UNIT = 40  # A move of this many pixels counts like a turn of one radian.
_STRIDE = 14  # How far a node may go before the list of near pairs is made again.


class Drawing:
    """Nodes, captions and points along the curves are all rounded boxes that push each other away.

    A caption belongs to node `owners[n]`, lies `offsets[n]` from it, and reaches `halves[n]` each way.
    """

    def __init__(self, network: Network, sketch: Sketch, points: Points) -> None:
        self.network, self.sketch, self.points = network, sketch, points.copy()
        chords = np.exp(1j * np.angle(points[network.ends] - points[network.starts]))
        along = np.zeros(len(network.stop_nodes), complex)
        along[network.leaves] += chords
        along[network.leaves + 1] += chords
        self.headings = np.angle(along)
        self.owners = np.zeros(0, int)
        self.offsets = self.halves = np.zeros(0, complex)
        self._resample()

    def samples(self) -> Points:
        return self._samples(self.points, self.headings)

    def relax(self, rounds: int, firmness: float) -> None:
        for _ in range(rounds):
            self._resample()
            self._pair_up(firmness)
            start = np.r_[self.points.view(float) / _UNIT, self.headings]
            slack = np.r_[np.full(2 * len(self.points), _STRIDE / _UNIT), np.full(len(self.headings), 0.25)]
            slack[2 * self.network.sol : 2 * self.network.sol + 2] = 1e-9
            bounds = np.c_[start - slack, start + slack]
            best = minimize(
                self._energy, start, jac=True, method="L-BFGS-B", bounds=bounds, options={"maxiter": 40}
            )
            self.points, self.headings = self._unpack(best.x)

    def _unpack(self, values: Numbers) -> tuple[Points, Numbers]:
        split = 2 * len(self.points)
        return (values[:split] * _UNIT).view(complex), values[split:]

    def _resample(self) -> None:
        lengths = np.abs(self.points[self.network.ends] - self.points[self.network.starts])
        counts = np.maximum(3, lengths // _SAMPLE_STEP).astype(int)
        self.stretches = np.repeat(np.arange(len(counts)), counts)
        t = np.concatenate([(np.arange(count) + 0.5) / count for count in counts])
        self._shares = t * t * (3 - 2 * t), t * (1 - t) ** 2, t * t * (t - 1)

    def _samples(self, points: Points, headings: Numbers) -> Points:
        network, (onward, leaving, arriving), of = self.network, self._shares, self.stretches
        chords, ways = points[network.ends] - points[network.starts], np.exp(1j * headings)
        swing = leaving * ways[network.leaves][of] + arriving * ways[network.leaves + 1][of]
        return np.asarray(points[network.starts][of] + onward * chords[of] + np.abs(chords)[of] * swing)

    def _pair_up(self, firmness: float) -> None:
        """Lists the things near enough to touch, with the gap that each pair should keep and how firmly."""
        network, samples = self.network, self.samples()
        nodes, solids = len(self.points), len(self.points) + len(self.owners)
        things = np.r_[self.points, self.points[self.owners] + self.offsets, samples]
        halves = np.r_[np.zeros(nodes), self.halves, np.zeros(len(samples))]
        radii = np.r_[network.radii + network.elbow_room / 2, np.zeros(len(things) - nodes)]
        kinds = np.repeat([0, 1, 2], [nodes, len(self.owners), len(samples)])
        first = np.r_[np.arange(nodes), self.owners, network.starts[self.stretches]]
        last = np.r_[np.arange(nodes), self.owners, network.ends[self.stretches]]

        tree = KDTree(np.c_[things.real, things.imag])
        around = KDTree(tree.data[:solids]).sparse_distance_matrix(tree, 210, output_type="ndarray")
        between = KDTree(tree.data[solids:]).query_pairs(44, output_type="ndarray") + solids
        a, b = np.r_[around["i"], between[:, 0]], np.r_[around["j"], between[:, 1]]
        a, b = a[a < b], b[a < b]

        # By kind: node, caption, line.
        gaps = np.array([[34, 18, 21], [0, 14, 6], [0, 0, 22]])[kinds[a], kinds[b]] + radii[a] + radii[b]
        weights = np.array([[0.03, 0.05, 0.02], [0, 0.05, 0.008], [0, 0, 0.002]])[kinds[a], kinds[b]]
        weights = weights * np.where(kinds[a] + kinds[b] < 3, firmness, 1)
        attached = (kinds[a] == 0) & ((first[a] == first[b]) | (first[a] == last[b]))
        for end in (first[a], last[a]):
            meeting = ((end == first[b]) | (end == last[b])) & (np.abs(things[a] - things[end]) < 48)
            attached |= (kinds[a] == 2) & meeting
        attached |= (kinds[a] == 2) & (first[a] == first[b]) & (last[a] == last[b]) & (np.abs(a - b) < 5)
        keep = ~attached & (separation(things[a] - things[b], halves[a] + halves[b])[0] < gaps + 2 * _STRIDE)
        self._pairs = a[keep], b[keep], (halves[a] + halves[b])[keep], gaps[keep], weights[keep]

    def _energy(self, values: Numbers) -> tuple[float, Numbers]:
        points, headings = self._unpack(values)
        push, twist = np.zeros_like(points), np.zeros_like(headings)
        terms = (self._placing, self._bending, self._forking, self._touching)
        energy = sum(term(points, headings, push, twist) for term in terms)
        return energy, np.r_[push.view(float) * _UNIT, twist]

    # Each term returns its energy, and adds its gradient to `push` (positions) and `twist` (headings).

    def _placing(self, points: Points, headings: Numbers, push: Points, twist: Numbers) -> float:
        network = self.network
        drift = points - self.sketch.homes
        stray = self.sketch.trespass(points, network.ranks, network.radii + 14)
        tether = points[network.ties[:, 0]] - points[network.ties[:, 1]]
        push += 2 * (4e-5 * drift + 0.1 * stray)
        _add(push, network.ties[:, 0], 4e-4 * tether)
        _add(push, network.ties[:, 1], -4e-4 * tether)
        return float(4e-5 * _square(drift) + 0.1 * _square(stray) + 2e-4 * _square(tether))

    def _bending(self, points: Points, headings: Numbers, push: Points, twist: Numbers) -> float:
        """Lines like to be short and straight, but an even arc costs less than a wiggle."""
        network = self.network
        chords = points[network.ends] - points[network.starts]
        lengths, ways = np.abs(chords), np.angle(chords)
        out, back = _wrapped(headings[network.leaves] - ways), _wrapped(headings[network.leaves + 1] - ways)
        by_out, by_back = 14 * (2 * out + 1.5 * back), 14 * (2 * back + 1.5 * out)
        twist[network.leaves] += by_out
        twist[network.leaves + 1] += by_back
        reaches = network.radii + network.elbow_room + 26
        cramped = shortfall(reaches[network.starts] + reaches[network.ends] - lengths)
        by_chord = (0.008 - 0.01 * cramped - 1j * (by_out + by_back) / lengths) * chords / lengths
        _add(push, network.ends, by_chord)
        _add(push, network.starts, -by_chord)
        return float(
            (14 * (out**2 + back**2 + 1.5 * out * back) + 0.008 * lengths + 0.005 * cramped**2).sum()
        )

    def _forking(self, points: Points, headings: Numbers, push: Points, twist: Numbers) -> float:
        """Lines leave a space well apart, and turn sharply at a pivot."""
        network = self.network
        arms = headings[network.fork_stops] + np.pi * network.fork_flips
        angles = _wrapped(arms[:, 0] - arms[:, 1])
        least = np.where(network.fork_degrees > 5, 0.62, 0.85)
        narrow = shortfall(least - np.abs(angles))
        most = np.where(network.fork_degrees == 2, 1.5, 2.1)
        blunt = shortfall(np.abs(angles) - most) * network.corners
        by_angle = 2 * np.sign(angles) * (120 * blunt - 60 * narrow)
        twist += np.bincount(network.fork_stops[:, 0], by_angle, len(twist))
        twist -= np.bincount(network.fork_stops[:, 1], by_angle, len(twist))
        return float((60 * narrow**2 + 120 * blunt**2).sum())

    def _touching(self, points: Points, headings: Numbers, push: Points, twist: Numbers) -> float:
        network, (a, b, halves, gaps, weights), of = self.network, self._pairs, self.stretches
        things = np.r_[points, points[self.owners] + self.offsets, self._samples(points, headings)]
        distances, normals = separation(things[a] - things[b], halves)
        depths = shortfall(gaps - distances)
        forces = np.zeros_like(things)
        _add(forces, a, -2 * weights * depths * normals)
        _add(forces, b, 2 * weights * depths * normals)
        on_nodes, on_captions, on_samples = np.split(forces, [len(points), len(points) + len(self.owners)])
        push += on_nodes
        _add(push, self.owners, on_captions)

        onward, leaving, arriving = self._shares
        chords = (points[network.ends] - points[network.starts])[of]
        lengths, by_length = np.abs(chords), np.zeros(len(of))
        for share, stops in ((leaving, network.leaves[of]), (arriving, network.leaves[of] + 1)):
            local = share * on_samples * np.exp(-1j * headings)[stops]
            twist += np.bincount(stops, lengths * local.imag, len(twist))
            by_length += local.real
        on_end = onward * on_samples + by_length * chords / lengths
        _add(push, network.ends[of], on_end)
        _add(push, network.starts[of], on_samples - on_end)
        return float(weights @ depths**2)


def separation(apart: Points, halves: Points) -> tuple[Numbers, Points]:
    """The distance between boxes (negative where they overlap), and the direction that increases it."""
    x, y = np.abs(apart.real) - halves.real, np.abs(apart.imag) - halves.imag
    outside = shortfall(x) + 1j * shortfall(y)
    clear = np.abs(outside)
    way = np.where(clear > 0, outside / (clear + 1e-12), np.where(x > y, 1, 1j))
    normals = way.real * np.sign(apart.real) + 1j * way.imag * np.sign(apart.imag)
    return clear + np.minimum(np.maximum(x, y), 0), normals


def _add(totals: Points, where: Indices, amounts: Points) -> None:
    totals += np.bincount(where, amounts.real, len(totals)) + 1j * np.bincount(
        where, amounts.imag, len(totals)
    )


def _square(vectors: Points) -> float:
    return float(np.vdot(vectors, vectors).real)


def _wrapped(angles: Numbers) -> Numbers:
    return (angles + np.pi) % (2 * np.pi) - np.pi
