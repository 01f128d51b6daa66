"""Towing: a hitched cube's cards travel in the towing stack, sharing its mass, supports and rolls (P4)."""

from collections.abc import Iterator
from typing import Self

from rules.engine import Action, Refusal, Table, View, seat_name
from rules.modules.freighter.factories import check_no_colony
from rules.modules.freighter.fleet import CUBE, Fleet, cubes, hull_piece, is_cube, launch_cube
from rules.solar.stacks import cargo
from rules.solar.stacks.model import FREIGHTER, Stacks, stack_name


class Hitch(Action, tag="hitch", frozen=True):
    cube: str
    to: str

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        for stack, _ in cubes(view, seat):
            yield from (
                cls(stack.id, other.id) for other in view[Stacks].at(stack.at, seat) if other is not stack
            )

    def check(self, view: View, seat: str) -> None:
        cube, tug = view[Stacks].need(seat, self.cube), view[Stacks].need(seat, self.to)
        hull = hull_piece(view, cube) if cube.kind in (FREIGHTER, CUBE) else None
        if hull is None:
            raise Refusal("Only a freighter or a mobile factory can be towed.", "P4")
        if not tug.tank and not (tug.kind == FREIGHTER and cube.kind == CUBE):
            raise Refusal("A rocket or a Bernal tows; a freighter can carry a mobile factory.", "P4")
        if tug.at != cube.at:
            raise Refusal(f"Your {cube.name} and your {tug.name} are not in the same space.", "P4")
        check_no_colony(view, hull)
        cargo.check_destination(view, seat, self.to, cube.at, cube.cards)

    def describe(self, view: View, seat: str) -> str:
        return (
            f"Hitch {'the ' * (self.cube == FREIGHTER)}{stack_name(self.cube)} to the {stack_name(self.to)}"
        )

    def perform(self, table: Table, seat: str) -> None:
        cube = table[Stacks].need(seat, self.cube)
        pieces = list(cube.cards)
        if cube.kind == FREIGHTER:
            table[Fleet].holds[seat] = [piece.card for piece in pieces]
        cargo.remove_cards(table, pieces)
        tug = cargo.add_cards(table, seat, self.to, cube.at, pieces)
        table.announce(
            "hitched", seat, f"{tug.title} takes {cargo.names_of(table, pieces)} in tow.", at=tug.at
        )


class Unhitch(Action, tag="unhitch", frozen=True):
    """A freighter leaves with whatever is still aboard of the cargo that it came with."""

    card: str

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        return (cls(piece.card) for _, piece in cubes(view, seat))

    def check(self, view: View, seat: str) -> None:
        stack, piece = cargo.locate_own(view, seat, self.card)
        if not is_cube(view, piece) or cargo.face_of(view, piece).kind == stack.kind:
            raise Refusal(f"{cargo.face_of(view, piece).name} is not being towed.", "P4")

    def describe(self, view: View, seat: str) -> str:
        stack, piece = cargo.locate(view, self.card)
        return f"Unhitch {cargo.face_of(view, piece).name} from the {stack.name}"

    def perform(self, table: Table, seat: str) -> None:
        tug, hull = cargo.locate(table, self.card)
        is_big = cargo.face_of(table, hull).kind == FREIGHTER
        hold = table[Fleet].holds.pop(seat, []) if is_big else []
        pieces = [piece for piece in tug.cards if piece is hull or piece.card in hold]
        text = f"{seat_name(seat)} unhitches {cargo.names_of(table, pieces)} from the {tug.name}."
        table.announce("unhitched", seat, text, at=tug.at)
        cargo.remove_cards(table, pieces)
        if is_big:
            cargo.add_cards(table, seat, FREIGHTER, tug.at, pieces)
        else:
            launch_cube(table, hull, tug.at)
