"""Labs, and promoting a card in one (N2, R120)."""

from collections.abc import Iterator
from typing import ClassVar, Self

from msgspec.structs import replace

from rules.components import Board, Cards
from rules.engine import Consent, Procedure, Refusal, Table, View, seat_name
from rules.modules.colonization import hooks
from rules.modules.colonization.hooks import Lab
from rules.solar.factions import check_felony, felony_vetoes
from rules.solar.operations.operation import Operation
from rules.solar.sites.claims import Claims, science_of
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece, Stack


def tno_labs(view: View) -> Iterator[Lab]:
    for site in view[Claims].factories():
        if science_of(view, view[Board].sites[site]) == "tno":
            yield Lab(site, view[Claims].held[site].owner)


def turn_over(table: Table, stack: Stack, piece: Piece, side: str) -> None:
    """The mass may change with the side (R98)."""
    piece.side = side
    cargo.tidy(table, stack)


def promote(table: Table, stack: Stack, piece: Piece) -> None:
    before = cargo.face_of(table, piece).name
    turn_over(table, stack, piece, "purple")
    text = f"{seat_name(piece.owner)} promotes {before} to {cargo.face_of(table, piece).name}."
    table.announce("promoted", piece.owner, text, card=piece.card, at=stack.at)


def check_promotable(view: View, stack: Stack, piece: Piece) -> None:
    name = cargo.face_of(view, piece).name
    if piece.side == "purple" or "purple" not in view[Cards][piece.card].faces:
        raise Refusal(f"{name} has no purple side left to turn up.", "N2")
    if stack.tank:
        promoted = [replace(other, side="purple") if other is piece else other for other in stack.cards]
        cargo.check_mass(view, stack.tank, promoted)


def labs_for(view: View, piece: Piece) -> list[Lab]:
    return hooks.LABS.ask(view) + hooks.PROMOTION_SITES.ask(view, piece)


class Promotion(Procedure, tag="promotion"):
    """A frame, so that a module can put a riskier one in its place."""

    card: str

    def advance(self, table: Table) -> None:
        self.finish()
        promote(table, *cargo.locate(table, self.card))


class Promote(Operation, tag="promote", frozen=True):
    specialties: ClassVar[tuple[str, ...]] = ("science",)

    card: str
    hijack: bool = False

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        pieces = [
            piece
            for stack, piece in cargo.in_play(view, seat)
            if "purple" in view[Cards][piece.card].faces
            and any(lab.at == stack.at for lab in labs_for(view, piece))
        ]
        return (cls(piece.card, hijack) for piece in pieces for hijack in (False, True))

    def check_operation(self, view: View, seat: str) -> None:
        stack, piece = cargo.locate_own(view, seat, self.card)
        check_promotable(view, stack, piece)
        if cargo.face_of(view, piece).kind == "bernal":
            raise Refusal("A Bernal needs no Lab: it is promoted by its own supports.", "Q6")
        if self._lab(view, seat).owner == seat and self.hijack:
            raise Refusal("That Lab is your own.", "Hijacking")
        if self.hijack:
            check_felony(view, seat, stack.at, "Hijacking", self._lab(view, seat).owner)

    def consents(self, view: View, seat: str) -> list[Consent]:
        lab = self._lab(view, seat)
        request = f"to promote a card in the Lab at {view[Board].label(lab.at)}"
        if self.hijack:
            return felony_vetoes(view, seat, lab.at, lab.owner, request, "Hijacking")
        return [Consent(lab.owner, "lab", request, "N2")] * (lab.owner != seat)

    def describe(self, view: View, seat: str) -> str:
        name = cargo.face_of(view, cargo.locate(view, self.card)[1]).name
        promoted = view[Cards][self.card].faces["purple"].name
        return f"Promote {name} to {promoted}{', hijacking the Lab' * self.hijack}"

    def operate(self, table: Table, seat: str) -> None:
        table.push(Promotion(card=self.card))

    def _lab(self, view: View, seat: str) -> Lab:
        stack, piece = cargo.locate(view, self.card)
        at = stack.at
        labs = [lab for lab in labs_for(view, piece) if lab.at in cargo.same_space(view, seat, at)]
        if not labs:
            kinds = "a factory on a TNO science site, or a promoted Bernal with a dirtside on a science site"
            colony = cargo.face_of(view, piece).promotion_colony
            other = f" This card can also use a colony of type {colony}, or a promoted, anchored Bernal."
            text = f"There is no Lab at {view[Board].label(at)}. A Lab is {kinds}."
            raise Refusal(text + other * bool(colony), "Lab")
        return min(labs, key=lambda lab: lab.owner != seat)
