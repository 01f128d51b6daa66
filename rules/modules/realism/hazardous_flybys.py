"""Hazardous Flybys: a burn and a crash roll close to a planet, for more free burns (X5, R163)."""

from functools import lru_cache

from rules.components import Board
from rules.engine import Module, View
from rules.solar import hooks
from rules.solar.flight.mover import Terrain
from rules.solar.stacks.model import Stack

_MOON_BOOST_THRUST = 9
_THRUST_BY_RATING = {"1": 8, "2": 7, "3": 7, "4": 6}


@lru_cache(maxsize=8)
def thrust_needed(board: Board) -> tuple[tuple[str, int], ...]:
    """For each flyby but the Solar Oberth, which is hazardous already."""
    return tuple(
        (space.id, _MOON_BOOST_THRUST if space.special == "moon-boost" else _THRUST_BY_RATING[space.flyby])
        for space in map(board.space, board.flybys)
        if space.flyby in _THRUST_BY_RATING
    )


def _allow_close_passes(view: View, terrain: Terrain, stack: Stack) -> Terrain:
    return terrain._replace(skims=thrust_needed(view[Board]))


HAZARDOUS_FLYBYS = Module(
    name="hazardous-flybys",
    title="Hazardous Flybys",
    summary="At high thrust, a burn and a hazard roll turn a flyby's n free burns into 2n + 1.",
    sections=("X5",),
    needs=("colonization",),
    hooks=(hooks.TERRAIN.on(_allow_close_passes),),
)
