"""The alien seat: its depot, its black cards, and a war that never ends."""

from collections.abc import Iterator

from rules.components import Cards
from rules.engine import View
from rules.solar.stacks.model import Piece

ALIEN = "red"
TITAN_ORBIT = "titan-heo"
CREW_NAME = {"name": "Titans", "aliases": ""}
"""A faction goes by the name on its crew card."""


def depot_at_titan(view: View, depot: str, seat: str) -> str:
    return TITAN_ORBIT if seat == ALIEN else depot


def boost_from_titan(view: View, seat: str) -> Iterator[str]:
    if seat == ALIEN:
        yield TITAN_ORBIT


def only_humans_reach_leo(view: View, reaches: bool, seat: str) -> bool:
    return reaches and seat != ALIEN


def black_side_up(view: View, side: str, card: str) -> str:
    is_titanic = card in view.game.hands.get(ALIEN, ()) and "black" in view[Cards][card].faces
    return "black" if is_titanic else side


def always_hostile(view: View, hostile: bool, seat: str, rival: str) -> bool:
    return True


def everyone_is_a_felon(view: View, felon: bool, seat: str, human: Piece | None) -> bool:
    return True
