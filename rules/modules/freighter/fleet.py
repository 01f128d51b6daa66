"""A seat's cubes. The big one is its freighter card, and each small one a token."""

from collections.abc import Iterator
from typing import ClassVar

from rules.components import Cards, Face
from rules.engine import Part, Table, View
from rules.solar.stacks import cargo
from rules.solar.stacks.model import FREIGHTER, Piece, Stack
from rules.solar.turn import Turn

CUBE = "cube"


class Fleet(Part):
    """`promoted` names the freighter card that each seat's small cubes copy.

    `seated` gives the cube that is the factory on a site, and `holds` the cargo of each towed freighter.
    """

    key: ClassVar[str] = "fleet"

    promoted: dict[str, str] = {}
    seated: dict[str, str] = {}
    holds: dict[str, list[str]] = {}


def is_cube(view: View, piece: Piece) -> bool:
    return view[Cards][piece.card].kind in (FREIGHTER, CUBE)


def is_small_cube(piece: Piece) -> bool:
    return piece.card.startswith(f"{CUBE}#")


def launch_cube(table: Table, cube: Piece, at: str) -> None:
    """Make a small cube a craft of its own. Its name may have been another's, so only its flag counts."""
    name = cargo.free_stack_id(table, cube.owner, CUBE)
    cargo.add_cards(table, cube.owner, name, at, [cube])
    forget_move(table, cube.owner, name)


def forget_move(table: Table, seat: str, stack_id: str) -> None:
    if seat == table.game.active:
        table[Turn].moved = [moved for moved in table[Turn].moved if moved != stack_id]


def cubes(view: View, seat: str) -> list[tuple[Stack, Piece]]:
    return [(stack, piece) for stack, piece in cargo.in_play(view, seat) if is_cube(view, piece)]


def big_cube(view: View, seat: str) -> tuple[Stack, Piece] | None:
    return next(iter(cargo.in_play(view, seat, FREIGHTER)), None)


def hull_piece(view: View, stack: Stack) -> Piece | None:
    """The cube that this stack is, as opposed to one that it carries."""
    return next((piece for piece in stack.cards if view[Cards][piece.card].kind == stack.kind), None)


def specification(view: View, piece: Piece) -> Face:
    if view[Cards][piece.card].kind == CUBE and piece.owner in view[Fleet].promoted:
        return view[Cards][view[Fleet].promoted[piece.owner]].faces["purple"]
    return cargo.face_of(view, piece)


def cube_mass(view: View, mass: int, piece: Piece) -> int:
    return specification(view, piece).advanced_mass if is_small_cube(piece) else mass


def cube_rad_hard(view: View, hardness: int | None, piece: Piece) -> int | None:
    return specification(view, piece).rad_hard if is_small_cube(piece) else hardness


def count_loose_cubes(view: View, loose: int, seat: str) -> int:
    seated = view[Fleet].seated.values()
    return sum(piece.card not in seated for _, piece in cubes(view, seat))


def cube_spaces(view: View, seat: str) -> Iterator[str]:
    return (stack.at for stack, _ in cubes(view, seat))
