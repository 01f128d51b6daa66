"""The fewest years that the rest of a trip can take. Like the floors, these are never too high."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from rules.components import Board
from rules.planning.moves import moves_for
from rules.solar.flight.mover import Drive, Terrain

NEVER = 999
_MOST_BURNS = 80
_AMPLE_THRUST = 99

Tradeoffs = tuple[tuple[int, int], ...]
"""Pairs of further years and the fewest whole burns, pivots included, that arrive within them."""


class Pace:
    """How soon a craft can make so many burns, from the drives on offer at each number of fuel steps."""

    def __init__(self, drives: Callable[[int], Iterable[Drive]]) -> None:
        self._drives = drives
        self._most: dict[int, list[int]] = {}
        self._years: dict[int, list[int]] = {}

    def years(self, steps: int) -> list[int]:
        """Indexed by burns. Any more burns than the list covers take at least its last entry."""
        if steps not in self._years:
            years = [0]
            for year, burns in enumerate(self._most_burns(steps)):
                years += [year] * (burns + 1 - len(years))
            self._years[steps] = [*years, NEVER if len(years) <= _MOST_BURNS else years[-1]]
        return self._years[steps]

    def _most_burns(self, steps: int) -> list[int]:
        """The most burns in 0, 1, 2… years, until more years bring no more."""
        if steps not in self._most:
            options = {
                (burns, (drive.fuel - burns * drive.burn) // drive.unit)
                for drive in self._drives(steps)
                for burns in range(1, drive.thrust + 1)
                if burns * drive.burn <= drive.fuel
            }
            most = self._most[steps] = [0]
            # A sail leaves the fuel as it was, and then `later` is this very list, still growing.
            later = [(burns, self._most_burns(left)) for burns, left in options]
            while later and most[-1] < _MOST_BURNS:
                best = max(burns + rest[min(len(most), len(rest)) - 1] for burns, rest in later)
                if best == most[-1]:
                    break
                most.append(best)
        return self._most[steps]


class Turning(NamedTuple):
    """A corner costs a pivot or a year. By lane for a craft in flight, and by space for one at rest."""

    in_flight: dict[int, Tradeoffs]
    at_rest: dict[str, Tradeoffs]


@lru_cache(maxsize=64)
def turning_to(board: Board, terrain: Terrain, goal: str) -> Turning:
    ending, flown_from, started_from = _backwards(board, terrain)
    in_flight: dict[int, Tradeoffs] = {}
    at_rest: dict[str, Tradeoffs] = {goal: ((0, 0),)}
    least: dict[int, int] = {}
    improved, years = {goal: 0}, 0
    while improved:
        queue = sorted((burns, lane) for space, burns in improved.items() for lane in ending.get(space, ()))
        improved = {}
        while queue:
            burns, lane = heappop(queue)
            if burns >= least.get(lane, NEVER):
                continue
            least[lane] = burns
            in_flight[lane] = (*in_flight.get(lane, ()), (years, burns))
            for earlier, more in flown_from.get(lane, ()):
                if burns + more < least.get(earlier, NEVER):
                    heappush(queue, (burns + more, earlier))
            for space, more in started_from.get(lane, ()):
                known = at_rest[space][-1][1] if space in at_rest else NEVER
                if burns + more < improved.get(space, known):
                    improved[space] = burns + more
        years += 1
        for space, burns in improved.items():
            at_rest[space] = (*at_rest.get(space, ()), (years, burns))
    return Turning(in_flight, at_rest)


@lru_cache(maxsize=8)
def _backwards(
    board: Board, terrain: Terrain
) -> tuple[dict[str, set[int]], dict[int, list[tuple[int, int]]], dict[int, list[tuple[str, int]]]]:
    """The lanes that end in each space, and the lanes and spaces before each lane, with the burns between."""
    ending: dict[str, set[int]] = {}
    flown_from: dict[int, list[tuple[int, int]]] = {}
    started_from: dict[int, list[tuple[str, int]]] = {}
    everywhere = terrain._replace(factories=frozenset(board.sites))
    for moves in moves_for(board, Drive(_AMPLE_THRUST), terrain), moves_for(board, Drive(), everywhere):
        hops = []
        for space in board.spaces:
            for hop in moves.leaving(space):
                started_from.setdefault(hop.lane, []).append((space, hop.burns))
                hops.append(hop)
        for hop in hops:
            if hop.lane not in ending.setdefault(hop.end, set()):
                ending[hop.end].add(hop.lane)
                for onward in moves.after(hop):
                    flown_from.setdefault(onward.lane, []).append((hop.lane, onward.burns))
                    hops.append(onward)
    return ending, flown_from, started_from
