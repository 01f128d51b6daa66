"""A contract's destination as trips: where to do each remaining step, nearest first."""

from collections.abc import Sequence
from functools import lru_cache
from heapq import heappop, heappush, nsmallest
from itertools import count
from typing import NamedTuple

from rules.components import Board, Link
from rules.components.contracts import Step
from rules.engine import View
from rules.modules.contracts.places import places
from rules.planning.route import Way, routes
from rules.solar.flight.mover import Drive, Flight, Mover, Terrain

TYPICAL_THRUST = 5
_HAZARD, _SEASON, _TOO_BIG = 1.0, 2.0, 20.0
"""In burns, for ranking places before any is planned for."""

_LONGEST_DASH = 12


class Errand(NamedTuple):
    """Pass the `stops` in order and halt at the last. Then fly the `dash`, if any, as a single move.

    `cost` is a rough one, in burns.
    """

    cost: float
    stops: tuple[str, ...]
    dash: tuple[str, ...] = ()


def errands(
    view: View,
    seat: str,
    steps: Sequence[Step],
    start: str,
    thrust: int,
    done: Sequence[str] = (),
    most: int = 3,
) -> list[Errand]:
    """`done` gives the places of the steps behind. A craft of this `thrust` prefers sites that it can use."""
    board, drafts = view[Board], [Errand(0, ())]
    for number, step in list(enumerate(steps))[len(done) :]:
        rest, grown = steps[number:], []
        leaves = len(rest) > 1
        ends_in_one_move = step.verb == "enter" and all(later.same_turn for later in rest[1:])
        for cost, stops, _ in drafts:
            here, before = (start, *stops)[-1], (*done, *stops)
            ways = _ways(board, here)
            if ends_in_one_move or step.number > 1:
                together = rest if ends_in_one_move else [step]
                goals = tuple((frozenset(places(view, seat, each)), each.number) for each in together)
                for burns, at, path in (dash for dash in _dashes(board, goals) if dash[1] in ways):
                    total = cost + _cost(board, ways[at]) + _drawback(board, at, thrust, True) + burns
                    grown.append(
                        Errand(total, (*stops, at), path)
                        if ends_in_one_move
                        else Errand(total, (*stops, at, *path))
                    )
            elif step.verb == "liftoff":
                site = before[-1]
                grown.append(Errand(cost, (*stops, *[site] * (here != site), _orbit_of(board, site))))
            else:
                # A plan halts at a waypoint only if it is a site.
                grown += [
                    Errand(cost + _cost(board, ways[at]) + _drawback(board, at, thrust, leaves), (*stops, at))
                    for at in places(view, seat, step, before)
                    if at in ways and (at in board.sites or step.verb == "enter" or not leaves)
                ]
        drafts = nsmallest(most, grown)
        if ends_in_one_move:
            break
    return [draft for draft in drafts if draft.stops]


def _orbit_of(board: Board, site: str) -> str:
    ways = [way for way in _ways(board, site).values() if way.moves]
    return min(ways, key=lambda way: (way.burns, len(way.path))).path[-1]


@lru_cache(maxsize=32)
def _ways(board: Board, start: str) -> dict[str, Way]:
    return routes(board, start, TYPICAL_THRUST)


def _cost(board: Board, way: Way) -> float:
    return way.burns + way.years / 2 + _HAZARD * sum(bool(board.spaces[at].hazard) for at in way.path[1:])


def _drawback(board: Board, space: str, thrust: int, leaves: bool) -> float:
    site = board.sites.get(space)
    if site is None:
        return 0
    glides_in = any(link.one_way and link.end is site for link in _links_to(board, space))
    too_big = site.size >= thrust and not (glides_in and (not leaves or "aerostat" in site.traits))
    return _TOO_BIG * too_big + _SEASON * bool(site.synodic)


def _links_to(board: Board, space: str) -> list[Link]:
    return [link for near in board.neighbours[space] for link in board.exits[near] if link.end.id == space]


Goals = tuple[tuple[frozenset[str], int], ...]


@lru_cache(maxsize=16)
def _dashes(board: Board, goals: Goals) -> list[tuple[float, str, tuple[str, ...]]]:
    """For each space that a move through all the goals could start from: its cost, and the cheapest path."""
    before = list(goals[0][0])
    starts = set()
    for space in before:
        for start in (link.start for link in _links_to(board, space)):
            if not start.is_lander:
                starts.add(start.id)
            elif start.id not in before:
                before.append(start.id)
    found = (_dash(board, goals, start) for start in starts)
    return sorted(filter(None, found))


def _dash(board: Board, goals: Goals, start: str) -> tuple[float, str, tuple[str, ...]] | None:
    mover = Mover(board, Drive(_LONGEST_DASH), Terrain(slingshots=True))
    serial, seen = count(), set()
    queue: list[tuple[float, int, Flight, tuple[str, ...], int, frozenset[str]]]
    queue = [(0, next(serial), mover.start, (), 0, frozenset())]
    while queue:
        cost, _, flight, path, goal, passed = heappop(queue)
        if goal == len(goals) and mover.may_stop(flight):
            return cost, start, path
        if (flight.via, goal, passed) in seen:
            continue
        seen.add((flight.via, goal, passed))
        for link in board.exits[(start, *path)[-1]]:
            onward, end = mover.step(flight, link), link.end
            strays = not (goal or passed or end.is_lander or end.id in goals[0][0])
            if not isinstance(onward, Flight) or end.kind == "site" or strays:
                continue
            met, counted = goal, passed
            if goal < len(goals) and end.id in goals[goal][0]:
                counted = passed | {end.id}
                met, counted = (goal + 1, frozenset()) if len(counted) == goals[goal][1] else (goal, counted)
            price = cost + onward.tmps - flight.tmps + _HAZARD * bool(end.hazard)
            heappush(queue, (price, next(serial), onward, (*path, end.id), met, counted))
    return None
