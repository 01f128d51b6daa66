"""Taking another player's colonist: by hostile recruit (N5, R115), or by the Group Mind's epic operation."""

from collections.abc import Iterator
from typing import ClassVar, Self

from rules.components.advanced_effects import Assimilator, Poacher
from rules.engine import Refusal, Table, View, seat_name
from rules.modules.colonist.people import COLONIST, Emancipation, loyalty
from rules.modules.colonization.epic import EpicOperation
from rules.modules.colonization.politics import at_war, binds, in_power
from rules.solar import hooks
from rules.solar.operations.operation import Operation
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece, Stack, Stacks, stack_name
from rules.solar.stacks.transfer import check_room_for_humans, hand_over


def _targets(view: View, seat: str) -> Iterator[tuple[Piece, Stack]]:
    for stack, piece in cargo.in_play(view, kind=COLONIST):
        if piece.owner != seat:
            yield from ((piece, own) for own in view[Stacks].at(stack.at, seat))


def _check_reach(view: View, seat: str, card: str, to: str) -> Piece:
    if at_war(view):
        raise Refusal("There is no hostile recruiting during war.", "N5")
    stack, piece = cargo.locate(view, card)
    if cargo.face_of(view, piece).kind != COLONIST or piece.owner == seat:
        raise Refusal("The target must be another player's colonist.", "N5")
    if not view[Stacks].need(seat, to).cards:
        raise Refusal("The colonist must join a stack of yours that has a card in it.", "N5")
    cargo.check_destination(view, seat, to, stack.at, [piece])
    hooks.ACQUIRABLE.check(view, seat, [piece])
    check_room_for_humans(view, seat, to, [piece])
    return piece


def _take(table: Table, seat: str, card: str, to: str) -> None:
    stack, piece = cargo.locate(table, card)
    text = f"{seat_name(seat)} takes {cargo.face_of(table, piece).name} from {seat_name(piece.owner)}."
    table.announce("poached", seat, text, card=card, victim=piece.owner, at=stack.at)
    hand_over(table, [card], seat, to)


class HostileRecruit(Operation, tag="hostile-recruit", frozen=True):
    specialties: ClassVar[tuple[str, ...]] = ("finance",)

    card: str
    to: str

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        return (cls(piece.card, stack.id) for piece, stack in _targets(view, seat))

    def check_operation(self, view: View, seat: str) -> None:
        piece = _check_reach(view, seat, self.card, self.to)
        loyal_to, here = loyalty(view, piece), view[Stacks].at(cargo.locate(view, self.card)[0].at, seat)
        if not (
            loyal_to == seat
            or loyal_to != piece.owner == view[Emancipation].by
            or (in_power(view) == seat and binds(view, piece.owner, "press-gangs"))
            or cargo.effects_in(view, here, Poacher)
        ):
            whom = seat_name(loyal_to) if loyal_to else "nobody"
            raise Refusal(f"{cargo.face_of(view, piece).name} is loyal to {whom}, not to you.", "N5")

    def describe(self, view: View, seat: str) -> str:
        name = cargo.face_of(view, cargo.locate(view, self.card)[1]).name
        return f"Hostile recruit {name} into your {stack_name(self.to)}"

    def operate(self, table: Table, seat: str) -> None:
        _take(table, seat, self.card, self.to)


class Assimilate(EpicOperation, tag="assimilate", frozen=True):
    card: str

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        for piece, stack in _targets(view, seat):
            yield from (
                cls(face.card, piece.card) for face, _ in cargo.effects_in(view, [stack], Assimilator)
            )

    def check_operation(self, view: View, seat: str) -> None:
        stack, piece = cargo.locate(view, self.colonist)
        if not cargo.abilities_of(view, piece, Assimilator):
            raise Refusal(f"{cargo.face_of(view, piece).name} cannot assimilate colonists.", "R3")
        _check_reach(view, seat, self.card, stack.id)

    def describe(self, view: View, seat: str) -> str:
        return f"Assimilate {cargo.face_of(view, cargo.locate(view, self.card)[1]).name} (Epic Hazard Op)"

    def operate(self, table: Table, seat: str) -> None:
        if self.succeeds(table, seat):
            _take(table, seat, self.card, cargo.locate(table, self.colonist)[0].id)
