"""Keeps track of which parts of a picture are taken, so that labels and tags find room."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import product

from render.geometry import Box

_CELL = 72


class Clearing:
    """Each thing has a worth: what it costs to cover it entirely."""

    def __init__(self, bounds: Box) -> None:
        self.bounds = bounds
        self._cells: dict[tuple[int, int], list[tuple[Box, float]]] = defaultdict(list)

    def take(self, box: Box, worth: float) -> None:
        for cell in _cells(box):
            self._cells[cell].append((box, worth))

    def cost(self, box: Box, own: Box | None = None) -> float:
        """Touching a thing at all costs a third of its worth. `own` is a taken box that costs nothing."""
        if not (self.bounds.holds(box[:2]) and self.bounds.holds(box[2:])):
            return float("inf")
        total = 0.0
        for other, worth in {
            taken
            for cell in _cells(box)
            for taken in self._cells[cell]
            if box.overlaps(taken[0]) and taken[0] is not own
        }:
            across = min(box.right, other.right) - max(box.left, other.left)
            down = min(box.bottom, other.bottom) - max(box.top, other.top)
            total += worth * (1 + 2 * across * down / (other.width * other.height)) / 3
        return total

    def cheapest(
        self, options: Iterable[Box], reluctance: float = 0.1, own: Box | None = None
    ) -> tuple[Box, float]:
        """The best box and its cost. Each option counts as `reluctance` worse than the one before."""
        best, least, score = self.bounds, float("inf"), float("inf")
        for number, box in enumerate(options):
            if number * reluctance >= score:
                break
            cost = self.cost(box, own)
            if cost + number * reluctance < score:
                best, least, score = box, cost, cost + number * reluctance
        return best, least


def _cells(box: Box) -> Iterator[tuple[int, int]]:
    columns = range(int(box.left // _CELL), int(box.right // _CELL) + 1)
    return product(columns, range(int(box.top // _CELL), int(box.bottom // _CELL) + 1))
