"""What the rest of a trip must cost at the least, found by searching back from its waypoints."""

from functools import lru_cache
from heapq import heappop, heappush
from math import inf
from typing import NamedTuple

from rules.planning.moves import Moves


class Floor(NamedTuple):
    """`fuel` is in steps, before rounding; `fuel_needed` is the part of it due before the next refuel."""

    fuel: float
    fuel_needed: float
    tmps: float
    hazards: float


NOTHING = Floor(0, 0, 0, 0)


def floors(drives: tuple[Moves, ...], goals: tuple[str, ...], refuels: list[bool]) -> list[dict[str, Floor]]:
    """For each number of goals passed, the spaces from which the rest can be reached at all."""
    stages = [{goals[-1]: NOTHING}]
    for goal, refuel in zip(reversed(goals), reversed(refuels), strict=True):
        later = stages[0].get(goal)
        if later is None:
            stages.insert(0, {})
            continue
        fuel, tmps, hazards = _distances(drives, goal)
        carried = 0 if refuel else later.fuel_needed
        stage = {
            space: Floor(
                steps + later.fuel, steps + carried, tmps[space] + later.tmps, hazards[space] + later.hazards
            )
            for space, steps in fuel.items()
        }
        stages.insert(0, stage)
    return stages


@lru_cache(maxsize=256)
def _distances(drives: tuple[Moves, ...], goal: str) -> list[dict[str, float]]:
    return [_cheapest(edges, goal) for edges in _edges(drives)]


@lru_cache(maxsize=16)
def _edges(drives: tuple[Moves, ...]) -> list[dict[str, dict[str, float]]]:
    """By fuel, TMPs and hazards: every hop at its cheapest, as if the craft stopped before each."""
    measures: list[dict[str, dict[str, float]]] = [{}, {}, {}]
    for moves in drives:
        unit = moves.mover.drive.unit
        for end, hops in moves.arriving.items():
            fuel, tmps, hazards = (measure.setdefault(end, {}) for measure in measures)
            for start, hop in hops:
                fuel[start] = min(hop.fuel / unit, fuel.get(start, inf))
                tmps[start] = min(hop.tmps, tmps.get(start, inf))
                hazards[start] = min(hop.hazards, hazards.get(start, inf))
    return measures


def _cheapest(edges: dict[str, dict[str, float]], goal: str) -> dict[str, float]:
    found: dict[str, float] = {}
    queue = [(0.0, goal)]
    while queue:
        cost, space = heappop(queue)
        if space not in found:
            found[space] = cost
            for start, more in edges.get(space, {}).items():
                if start not in found:
                    heappush(queue, (cost + more, start))
    return found
