"""How far a flyby's free burns can carry a craft, so that the bounds can allow for them."""

from collections.abc import Iterator
from functools import lru_cache

from rules.components import Board
from rules.solar.flight.mover import Drive, Flight, Mover, Terrain, skim_burns

_AMPLE_THRUST = 99
_MOST_FREE_BURNS = 6
"""A mag sail can gather more, but allowing for them would make every bound say nothing."""


def free_rides(board: Board, drive: Drive, skims: tuple[str, ...] = ()) -> Iterator[tuple[str, str]]:
    """Each space that gives free burns, with each space that they reach with nothing paid."""
    belt_boost = drive.belt_boost or bool(drive.belt_burns)
    unfuelled = Drive(_AMPLE_THRUST, burn=1, half_burn=1, pivots=drive.pivots, belt_boost=belt_boost)
    belts = [space.id for space in board.spaces.values() if space.radiation] if belt_boost else []
    unfuelled = unfuelled._replace(easy_pivots=drive.easy_pivots)
    for source in (*board.flybys, *belts):
        rating = board.spaces[source].flyby
        burns = drive.oberth if rating == "oberth" else int(rating or 1)
        burns = skim_burns(burns) if source in skims else burns
        yield from ((source, end) for end in _rides_from(board, unfuelled, source, burns))


@lru_cache(maxsize=512)
def _rides_from(board: Board, drive: Drive, source: str, burns: int) -> frozenset[str]:
    mover = Mover(board, drive, Terrain(slingshots=True))
    near = (link for space in board.neighbours[source] for link in board.exits[space])
    flights = [
        Flight(link.id, 0, 0, True, burns, frozenset([source])) for link in near if link.end.id == source
    ]
    most_free: dict[int, int] = {}
    for flight in flights:
        # Once the free burns are gone, the ordinary hops take over.
        for link in board.exits[board.links[flight.via].end.id] if flight.free else ():
            onward = mover.step(flight, link)
            if isinstance(onward, Flight) and link.end.kind != "site":
                free = min(onward.free, max(burns, _MOST_FREE_BURNS))
                if free > most_free.get(link.id, -1):
                    most_free[link.id] = free
                    flights.append(onward)
    return frozenset(board.links[link].end.id for link in most_free)
