"""How long a product takes to come home from each site."""

from collections.abc import Mapping
from functools import lru_cache

from rules.components import LEO, Board
from rules.engine import View
from rules.planning.moves import Moves, moves_for, without_bonuses
from rules.solar.flight.launch import Launch, ignite, terrain
from rules.solar.stacks.model import FREIGHTER, Stack


def freighter_years(view: View, seat: str, to: str = LEO) -> Mapping[str, int]:
    """The moves that a freighter needs from each site, were the seat to have a factory there.

    A site is left out if the freighter could never arrive, as from behind a lander burn (G3). Slingshots
    are not counted on.
    """
    freighter = Stack(seat, FREIGHTER, to)
    drive = ignite(view, freighter, Launch()).drive
    ground = without_bonuses(terrain(view, freighter, borrowing=False))
    return _years_from_sites(moves_for(view[Board], drive._replace(oberth=0, pivots=0), ground), to)


@lru_cache(maxsize=32)
def _years_from_sites(moves: Moves, to: str) -> dict[str, int]:
    board, drive, ground = moves.mover.board, moves.mover.drive, moves.mover.terrain
    sources: dict[str, list[str]] = {space: [] for space in board.spaces}
    for space in board.spaces:
        for stop in moves.stops(space):
            sources[stop].append(space)
    years, queue = {to: 0}, [to]
    for space in queue:
        for source in sources[space]:
            if source not in years:
                years[source] = years[space] + 1
                queue.append(source)
    found = {}
    for site in board.sites:
        built = Moves(board, drive, ground._replace(factories=ground.factories | {site}))
        if onward := [years[stop] + 1 for stop in built.stops(site) if stop in years]:
            found[site] = 0 if site == to else min(onward)
    return found
