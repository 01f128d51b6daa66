"""A freighter's load, and mobile factories (P)."""

from collections.abc import Iterator

from render.cards import blocks
from render.cards.blocks import column, text
from render.emblems import EMBLEMS, Emblem
from render.mat import HALF, MAT_PANELS, STACK_DETAILS, Panel, detail, titled
from render.style import MUTED
from rules.components import Board
from rules.engine import View
from rules.engine.wording import count, listed
from rules.modules.freighter.fleet import CUBE, Fleet, cubes, hull_piece, is_small_cube
from rules.modules.freighter.module import FREIGHTER_MODULE
from rules.solar.stacks import cargo
from rules.solar.stacks.model import FREIGHTER, Stack


def cube_emblem(view: View, stack: Stack) -> Iterator[Emblem]:
    """A cube seated on its claim is the factory, which the map already shows."""
    if stack.kind == CUBE:
        yield Emblem("mobile factory", ("truck",), on_map=not _is_seated(view, stack), on_mat=False)
    elif stack.kind == FREIGHTER and _is_seated(view, stack):
        yield Emblem(FREIGHTER, ("cube",), on_map=False)


def load_detail(view: View, stack: Stack) -> Iterator[Panel]:
    if stack.kind == FREIGHTER and (hull := hull_piece(view, stack)):
        load = cargo.mass_of(view, (piece for piece in stack.cards if piece is not hull))
        words = f"{load} of {cargo.face_of(view, hull).load_limit}"
        yield detail("weight", "Load", words + "; this cube is the factory here" * _is_seated(view, stack))


def fleet_panel(view: View, seat: str) -> Iterator[Panel]:
    rows, words = [], []
    for stack, cube in cubes(view, seat):
        if is_small_cube(cube):
            seated = cube.card in view[Fleet].seated.values()
            state = "working" if seated else "idle" if stack.kind == CUBE else "towed"
            place = view[Board].label(stack.at)
            rows.append(blocks.apart(text(place, 23, room=HALF - 100), text(state, 21, MUTED), HALF))
            words.append(f"{place} ({state})")
    if rows:
        body = titled("Mobile factories", count(len(rows), "cube"), HALF, column(rows, 2), icon="truck")
        yield Panel(body, f"Mobile factories: {listed(words)}.")


def _is_seated(view: View, stack: Stack) -> bool:
    hull = hull_piece(view, stack)
    return hull is not None and view[Fleet].seated.get(stack.at) == hull.card


EMBLEMS.add(FREIGHTER_MODULE.name, cube_emblem)
STACK_DETAILS.add(FREIGHTER_MODULE.name, load_detail)
MAT_PANELS.add(FREIGHTER_MODULE.name, fleet_panel)
