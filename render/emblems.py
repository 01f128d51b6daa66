"""What stands for a stack, on the map and on the mats."""

from typing import NamedTuple

from render.registry import Registry
from rules.engine import View
from rules.solar.stacks.model import FREIGHTER, LEO_STACK, ROCKET, Stack


class Emblem(NamedTuple):
    """A stack is left off the map or the mat when something else there already shows it."""

    words: str
    icons: tuple[str, ...]
    on_map: bool = True
    on_mat: bool = True


EMBLEMS: Registry[[View, Stack], Emblem] = Registry()
"""A maker yields an emblem for the stacks that it knows. The last module's wins."""

_ICONS = {ROCKET: "rocket", FREIGHTER: "cube", LEO_STACK: "home"}


def emblem_of(view: View, stack: Stack) -> Emblem:
    """Every seat has a LEO stack, so that is left to the mats."""
    usual = Emblem(stack.kind, (_ICONS.get(stack.kind, "outpost"),), on_map=stack.kind != LEO_STACK)
    return [usual, *EMBLEMS.gather(view.game.modules, view, stack)][-1]
