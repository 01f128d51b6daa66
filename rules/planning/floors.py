"""The least fuel, hazards and burns that the rest of a trip can cost, found by searching back from its goals.

A floor may be too low but never too high: the searches are exact because of that.
"""

from collections.abc import Sequence
from functools import lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from msgspec import Struct

from rules.planning.moves import Hop, Moves
from rules.planning.slingshots import free_rides
from rules.solar.flight.mover import Drive

FINE = 1 << 12
"""Floors count fuel in this many parts of a step, rounded down."""


class Potential(NamedTuple):
    """A family of drives at its very best: its table for a move that starts in each zone where it works.

    The tables leave free burns out; `slingshots` tells that there are some to allow for, and `skims` at
    which flybys a hazardous pass would give more.
    """

    family: Drive
    zones: tuple[tuple[str, Moves], ...]
    slingshots: bool = False
    skims: tuple[str, ...] = ()


class Floor(Struct, frozen=True, gc=False):
    """`prices` pairs fuel with hazards, from the least fuel to the fewest hazards.

    `needed` is the fuel that must be aboard now, and `ahead` the part of a price that a refuel may yet bring.
    """

    prices: Sequence[tuple[int, int]]
    needed: int
    ahead: int
    burns: int


NOTHING = Floor(((0, 0),), 0, 0, 0)


def floors(
    potentials: tuple[Potential, ...], goals: tuple[str, ...], *, refuel: bool
) -> list[dict[str, Floor]]:
    """For each number of goals passed, the spaces from which the rest can be reached at all."""
    stages = [floors_to(potentials, goals[-1])]
    for goal in reversed(goals[:-1]):
        later = stages[0].get(goal)
        stage = floors_to(potentials, goal)
        stages.insert(0, {space: _joined(stage[space], later, refuel) for space in stage} if later else {})
    return stages


def eased(stage: dict[str, Floor], steps: int) -> dict[str, Floor]:
    """For a craft that may yet come by so many more steps of fuel."""
    more = steps * FINE
    return {
        at: Floor(was.prices, was.needed - more, was.ahead + more, was.burns) for at, was in stage.items()
    }


def _joined(first: Floor, later: Floor, refuel: bool) -> Floor:
    fuel, hazards = later.prices[0][0], later.prices[-1][1]
    prices = tuple((steps + fuel, risks + hazards) for steps, risks in first.prices)
    ahead = fuel if refuel else 0
    return Floor(prices, prices[0][0] - ahead, ahead, first.burns + later.burns)


@lru_cache(maxsize=64)
def floors_to(potentials: tuple[Potential, ...], goal: str) -> dict[str, Floor]:
    """As if each hop could be flown by whichever drive suits it best."""
    edges = _edges(potentials)
    prices: dict[str, tuple[tuple[int, int], ...]] = {}
    queue = [(0, 0, goal)]
    while queue:
        fuel, hazards, space = heappop(queue)
        known = prices.get(space, ())
        if known and known[-1][1] <= hazards:
            continue
        prices[space] = (*known, (fuel, hazards))
        for start, more_fuel, more_hazards, _ in edges.get(space, ()):
            if start not in prices or prices[start][-1][1] > hazards + more_hazards:
                heappush(queue, (fuel + more_fuel, hazards + more_hazards, start))
    found: dict[str, Floor] = {}
    nearest = [(0, goal)]
    while nearest:
        burns, space = heappop(nearest)
        if space not in found:
            found[space] = Floor(prices[space], prices[space][0][0], 0, burns)
            for start, _, _, more in edges.get(space, ()):
                if start not in found:
                    heappush(nearest, (burns + more, start))
    return found


@lru_cache(maxsize=16)
def _edges(potentials: tuple[Potential, ...]) -> dict[str, list[tuple[str, int, int, int]]]:
    """For each space, the hops into it: their starts, least fuel, hazards and whole burns."""
    cheapest: dict[tuple[str, str, int, int], int] = {}
    for family, zones, slingshots, skims in potentials:
        for start, end in free_rides(zones[0][1].mover.board, family, skims) if slingshots else ():
            cheapest[end, start, 0, 0] = 0
        burn, half_burn = family.burn * FINE // family.unit, family.half_burn * FINE // family.unit
        for start, hop in _possible_hops(zones):
            key, fuel = (
                (hop.end, start, hop.hazards, hop.burns),
                hop.burns * burn + hop.half_burns * half_burn,
            )
            if fuel < cheapest.get(key, fuel + 1):
                cheapest[key] = fuel
    edges: dict[str, list[tuple[str, int, int, int]]] = {}
    for (end, start, hazards, burns), fuel in cheapest.items():
        edges.setdefault(end, []).append((start, fuel, hazards, burns))
    return edges


@lru_cache(maxsize=32)
def _possible_hops(zones: tuple[tuple[str, Moves], ...]) -> list[tuple[str, Hop]]:
    """Every hop from rest, and those of a move that carries its thrust into a zone that gives less."""
    tables = dict(zones)
    spaces = zones[0][1].mover.board.spaces
    thrusts = {space.id: tables[space.zone].thrust for space in spaces.values() if space.zone in tables}
    found = []
    most_spare: dict[int, int] = {}
    for origin in sorted(thrusts, key=thrusts.__getitem__, reverse=True):
        moves = tables[spaces[origin].zone]
        flights = [(origin, hop, moves.thrust - hop.tmps) for hop in moves.leaving(origin)]
        for start, hop, spare in flights:
            found.append((start, hop))
            if thrusts.get(hop.end, 0) < moves.thrust and spare > most_spare.get(hop.lane, -1):
                most_spare[hop.lane] = spare
                flights += [(hop.end, on, spare - on.tmps) for on in moves.after(hop) if on.tmps <= spare]
    return found
