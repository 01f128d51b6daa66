"""The best way at a constant net thrust, with fuel and landing thrust left aside."""

from heapq import heappop, heappush
from typing import Literal, NamedTuple

from rules.components import Board
from rules.engine import Refusal
from rules.planning.moves import Hop, moves_for
from rules.solar.flight.mover import Drive, Terrain

MAX_THRUST = 99


class Way(NamedTuple):
    """`moves` holds the spaces entered in each year. A half lander counts half a burn, and a pivot two."""

    start: str
    burns: float
    moves: tuple[tuple[str, ...], ...]

    @property
    def years(self) -> int:
        return len(self.moves)

    @property
    def path(self) -> list[str]:
        return [self.start, *(space for move in self.moves for space in move)]


def routes(board: Board, start: str, thrust: int, by: Literal["burns", "years"] = "burns") -> dict[str, Way]:
    """To every space where a move can end, landing nowhere between. The other measure breaks ties."""
    if not 1 <= thrust <= MAX_THRUST:
        raise Refusal(f"The net thrust must be from 1 to {MAX_THRUST}.", "F2")
    # With a factory's assist on every site, size never bars a landing or a lift-off.
    moves = moves_for(board, Drive(thrust), Terrain(frozenset(board.sites), assists_through_landers=True))
    ways = {start: Way(start, 0, ())}
    thrifty = by == "burns"
    least_tmps: dict[int | tuple[int, int], int] = {}
    queue: list[tuple[int, int, int, int, Hop, Way, tuple[str, ...]]] = []
    serial = 0

    def extend(hops: tuple[Hop, ...], halves: int, tmps: int, before: Way, move: tuple[str, ...]) -> None:
        nonlocal serial
        year = len(before.moves) + 1
        for hop in hops:
            used = tmps + hop.tmps
            if used <= thrust and not (thrifty and hop.lane in least_tmps):
                cost, serial = halves + 2 * hop.burns + hop.half_burns, serial + 1
                first, second = (cost, year) if thrifty else (year, cost)
                heappush(queue, (first, second, used, serial, hop, before, move))

    extend(moves.leaving(start), 0, 0, ways[start], ())
    while queue:
        first, second, tmps, _, hop, before, move = heappop(queue)
        halves, year = (first, second) if thrifty else (second, first)
        arrived = ways.get(hop.end)
        if thrifty:
            # A stop brings fresh TMPs for no burns, so the first to fly a lane is the best.
            if hop.lane in least_tmps:
                continue
            least_tmps[hop.lane] = tmps
        elif tmps >= least_tmps.get((hop.lane, year), thrust + 1) or (
            arrived and _fresher(arrived, year, halves)
        ):
            continue
        else:
            least_tmps[hop.lane, year] = tmps
        move += hop.path
        if arrived is None:
            way = ways[hop.end] = Way(start, halves / 2, (*before.moves, move))
            if hop.end not in board.sites:
                extend(moves.leaving(hop.end), halves, 0, way, ())
        extend(moves.after(hop), halves, tmps, before, move)
    return ways


def _fresher(stopped: Way, year: int, halves: int) -> bool:
    """Does a craft that stopped here already do better than one passing through in this year?"""
    return (stopped.years + 1, 2 * stopped.burns) <= (year, halves)
