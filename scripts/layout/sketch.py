"""A first draft from the squares in the sheets, stretched to give the planets room, and its zone borders."""

from dataclasses import dataclass

import numpy as np
from scipy.optimize import least_squares

from scripts.layout.network import Network, Numbers, Points, shortfall

_SOL_SQUARE = 27.3 + 18.5j
# Distances from Sol, in squares and in pixels: the six round borders, then the far corner.
_SQUARES = (0, 2.55, 3.95, 7.15, 10.55, 13.95, 17.9, 32)
_PIXELS = (0, 520, 830, 1400, 1890, 2460, 3150, 5500)
_ROUND_BORDERS = 6
# Magnifying glasses: the square at the centre, the reach in squares, and the strength.
_LENSES = (
    (32.0 + 19.8j, 1.9, 0.4),
    (34.2 + 13.9j, 1.7, 0.45),
    (27.0 + 21.6j, 1.2, 0.4),
    (26.6 + 19.2j, 0.8, 0.3),
    (12.6 + 12.0j, 2.4, 0.3),
    (6.0 + 21.6j, 2.8, 0.35),
    (4.0 + 13.6j, 2.0, 0.4),
    (7.8 + 7.6j, 2.2, 0.55),
    (28.0 + 7.2j, 2.2, 0.3),
)
_MARGIN = 130
_COMPASS = np.linspace(0, 2 * np.pi, 360, endpoint=False)


@dataclass
class Sketch:
    """Sol is at 0. `borders` has a row of radii for each zone but the last; `low` and `high` are corners."""

    homes: Points
    borders: Numbers
    low: complex
    high: complex

    def __post_init__(self) -> None:
        self._edges = np.vstack([np.full(360, -1e4), self.borders, np.full(360, 1e5)])
        # Where a border runs aslant, a margin measured from Sol must be longer to leave the same gap.
        self._slants = np.hypot(1, np.gradient(self._edges, np.radians(1), axis=1) / self._edges)

    def trespass(self, points: Points, ranks: np.ndarray, margins: Numbers) -> Points:
        """How far, and which way, each point strays from its zone and from the sheet."""
        degrees, reach = np.degrees(np.angle(points)) % 360, np.abs(points) + 1e-9
        step, share = degrees.astype(int) % 360, degrees % 1

        def limit(row: np.ndarray, inwards: int) -> Numbers:
            edge = self._edges[row, step] * (1 - share) + self._edges[row, (step + 1) % 360] * share
            return np.asarray(edge + inwards * margins * self._slants[row, step])

        radial = shortfall(reach - limit(ranks + 1, -1)) - shortfall(limit(ranks, 1) - reach)
        x = np.clip(points.real, self.low.real + _MARGIN, self.high.real - _MARGIN)
        y = np.clip(points.imag, self.low.imag + _MARGIN * 0.7, self.high.imag - _MARGIN * 0.7)
        return np.asarray(radial * points / reach + points - (x + 1j * y))


def sketch(network: Network, random: np.random.Generator) -> Sketch:
    squares = _within_squares(network, random)
    for centre, reach, strength in _LENSES:
        away = squares - centre
        squares = squares + strength * away * np.exp(-((np.abs(away) / reach) ** 2) / 2)
    squares -= _SOL_SQUARE
    homes = np.zeros(len(network.names), complex)
    homes[: len(squares)] = np.interp(np.abs(squares), _SQUARES, _PIXELS) * np.exp(1j * np.angle(squares))
    for planet in set(network.ties[:, 0]):
        homes[planet] = homes[network.ties[network.ties[:, 0] == planet, 1]].mean()
    borders = [np.full(360, float(radius)) for radius in _PIXELS[1 : _ROUND_BORDERS + 1]]
    for rank in (_ROUND_BORDERS, _ROUND_BORDERS + 1):
        borders.append(
            _border_between(homes[network.ranks <= rank], homes[network.ranks > rank], borders[-1])
        )
    pad = _MARGIN * (1 + 1j)
    low, high = complex(homes.real.min(), homes.imag.min()), complex(homes.real.max(), homes.imag.max())
    return Sketch(homes, np.array(borders), low - pad, high + pad)


def _within_squares(network: Network, random: np.random.Generator) -> Points:
    """Each space slides towards its neighbours without leaving its square, which undoes most tangles."""
    centres = np.array([complex(int(s.square[:2]) + 0.5, int(s.square[2:]) + 0.5) for s in network.spaces])
    points = centres.copy()
    here, there = np.r_[network.starts, network.ends], np.r_[network.ends, network.starts]
    degrees = np.bincount(here)
    for _ in range(40):
        pull = 0.6 * (centres - points)
        np.add.at(pull, here, (points[there] - points[here]) / degrees[here])
        drift = points + pull / 3 - centres
        points = centres + np.clip(drift.real, -0.4, 0.4) + 1j * np.clip(drift.imag, -0.4, 0.4)
    return np.asarray(points + random.normal(0, 0.02, (len(points), 2)) @ [1, 1j])


def _border_between(inside: Points, outside: Points, previous: Numbers) -> Numbers:
    """The smoothest line that parts two sets of spaces. The outer zones are not rings on the board either."""
    knots = np.radians(np.arange(135, 260, 9))

    def radii(weights: Numbers, angles: Numbers) -> Numbers:
        bumps = np.exp(-(((angles[:, None] % (2 * np.pi) - knots) / 0.2) ** 2))
        return np.asarray(weights[0] + bumps @ weights[1:])

    def misfit(weights: Numbers) -> Numbers:
        whole = radii(weights, _COMPASS)
        parts = [
            shortfall(np.abs(inside) + 70 - radii(weights, np.angle(inside))),
            shortfall(radii(weights, np.angle(outside)) + 70 - np.abs(outside)),
            shortfall(previous + 260 - whole),
            12 * np.diff(whole, 2),
            0.01 * weights[1:],
        ]
        return np.concatenate(parts)

    fitted: Numbers = least_squares(misfit, np.r_[previous.max() + 900, np.zeros(len(knots))]).x
    return radii(fitted, _COMPASS)
