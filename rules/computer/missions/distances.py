"""Rough distances, the same for every craft, for sifting missions before any is planned properly."""

from functools import lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from rules.components import Board

_TURN_IN_BURNS, _HAZARD_IN_BURNS = 0.3, 0.9


class Distance(NamedTuple):
    """`turns` are corners at Hohmanns, each a halt. `landers` are the burns of the last descent."""

    burns: float = 0
    turns: int = 0
    hazards: int = 0
    landers: float = 0
    glides_in: bool = False


@lru_cache(maxsize=256)
def distances(board: Board, start: str) -> dict[str, Distance]:
    """To every space, landing nowhere on the way."""
    found: dict[str, Distance] = {}
    flown: set[int] = set()
    queue = [(0.0, -1, Distance())]
    while queue:
        _, via, so_far = heappop(queue)
        if via in flown:
            continue
        flown.add(via)
        came = board.links[via] if via >= 0 else None
        here = came.end.id if came else start
        found.setdefault(here, so_far)
        if came and here in board.sites:
            continue
        for link in board.exits[here]:
            if link.id in flown:
                continue
            end = link.end
            burn = 0.5 if end.kind == "half-lander" else float(end.is_burn)
            turning = came is not None and came.end.kind == "hohmann" and came.onward != link.id
            further = Distance(
                so_far.burns + burn,
                so_far.turns + turning,
                so_far.hazards + bool(end.hazard),
                so_far.landers + burn * end.is_lander,
                link.one_way,
            )
            cost = further.burns + _TURN_IN_BURNS * further.turns + _HAZARD_IN_BURNS * further.hazards
            heappush(queue, (cost, link.id, further))
    return found
