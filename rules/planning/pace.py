"""The fewest years that the rest of a trip can take. Like the floors, these are never too high."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple

from rules.components import Board
from rules.planning.moves import moves_for
from rules.solar.flight.mover import Drive, Terrain

NEVER = 999
HORIZON = 6
"""Corners are weighed for arrivals sooner than this many years off. Further out it does not pay."""

_MOST_BURNS = 80
_AMPLE_THRUST = 99

Tradeoffs = tuple[tuple[int, int], ...]
"""Pairs of further years and the fewest whole burns, pivots included, that arrive within them."""


class Pace(dict[int, list[int]]):
    """By steps of fuel and then by burns, the years that a craft needs. More burns need the last entry."""

    def __init__(self, drives: Callable[[int], Iterable[Drive]]) -> None:
        self._drives = drives
        self._most: dict[int, list[int]] = {}

    def __missing__(self, steps: int) -> list[int]:
        years = self[steps] = [0]
        for year, burns in enumerate(self._most_burns(steps)):
            years += [year] * (burns + 1 - len(years))
        years.append(NEVER if len(years) <= _MOST_BURNS else years[-1])
        return years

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
            # A year may add nothing and the next still add more, once slow and thrifty overtakes fast.
            while most[-1] < _MOST_BURNS and any(len(rest) >= len(most) for _, rest in later):
                year = len(most) - 1
                most.append(max(burns + rest[year if year < len(rest) else -1] for burns, rest in later))
            while len(most) > 1 and most[-1] == most[-2]:
                most.pop()
        return self._most[steps]


class Turning(NamedTuple):
    """A corner costs a pivot or a year. By lane for a craft in flight, and by space for one at rest."""

    in_flight: dict[int, Tradeoffs]
    at_rest: dict[str, Tradeoffs]


@lru_cache(maxsize=64)
def turning_to(board: Board, terrain: Terrain, goal: str) -> Turning:
    """Worked out a year at a time, as far as `HORIZON`; each year revisits only what the last improved."""
    ending, flown_from, started_from = _backwards(board, terrain)
    in_flight: dict[int, Tradeoffs] = dict.fromkeys(flown_from, ())
    at_rest: dict[str, Tradeoffs] = dict.fromkeys(board.spaces, ())
    least, least_at_rest = dict.fromkeys(flown_from, NEVER), dict.fromkeys(board.spaces, NEVER)
    improved = {goal: 0}
    for year in range(HORIZON):
        by_burns: dict[int, list[int]] = defaultdict(list)
        for space, burns in improved.items():
            by_burns[burns] += ending.get(space, ())
        improved = {}
        while by_burns:
            burns = min(by_burns)
            now = ((year, burns),)
            from_rest: list[tuple[str, int]] = []
            for lane in by_burns[burns]:
                if burns < least[lane]:
                    least[lane] = burns
                    in_flight[lane] += now
                    from_rest += started_from.get(lane, ())
                    for earlier, more in flown_from[lane]:
                        if burns + more < least[earlier]:
                            by_burns[burns + more].append(earlier)
            del by_burns[burns]
            for space, more in from_rest:
                if burns + more < least_at_rest[space]:
                    least_at_rest[space] = improved[space] = burns + more
        for space, burns in improved.items():
            at_rest[space] += ((year + 1, burns),)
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
                flown_from.setdefault(hop.lane, [])
                for onward in moves.after(hop):
                    flown_from.setdefault(onward.lane, []).append((hop.lane, onward.burns))
                    hops.append(onward)
    return ending, flown_from, started_from
