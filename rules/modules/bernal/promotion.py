"""Promoting a Bernal, and demoting it the moment that its supports fail (Q6, R94, R129)."""

from collections.abc import Iterator
from typing import ClassVar, Self

from rules.components import ZONES, Space
from rules.components.advanced_effects import Collimator
from rules.engine import Action, Consent, Part, Refusal, Table, View, seat_name
from rules.engine.wording import listed
from rules.modules.bernal.stations import (
    BERNAL,
    bernal_card,
    hull,
    is_promoted,
    is_settled,
    promoted_stations,
)
from rules.modules.colonization.labs import check_promotable, promote, turn_over
from rules.modules.colonization.slingshots import has_push_factory
from rules.solar import hooks
from rules.solar.hooks import Use
from rules.solar.operations.operation import Operation
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece, Stack, Stacks


class Beams(Part):
    """For each seat, the other seat whose push factory powers its solar Bernal until told otherwise."""

    key: ClassVar[str] = "beams"

    lenders: dict[str, str] = {}


def sunlight_ends(view: View, rank: int, stack: Stack, piece: Piece) -> int:
    face = cargo.face_of(view, piece)
    if face.kind != BERNAL:
        return rank
    if face.having(Collimator):
        return len(ZONES)
    beamed = any(
        has_push_factory(view, seat) for seat in (piece.owner, view[Beams].lenders.get(piece.owner)) if seat
    )
    return ZONES["uranus" if beamed else "ceres"].rank


def promoted_hull(view: View, stack: Stack) -> Iterator[Piece]:
    if stack.id == BERNAL and is_promoted(view, stack):
        yield hull(view, stack)


def demote_failing(table: Table) -> None:
    for station in promoted_stations(table):
        if missing := cargo.lacks(table, station, piece := hull(table, station)):
            turn_over(table, station, piece, "white")
            text = f"{station.title} is demoted: it lacks {listed(missing)}."
            table.announce("demoted", station.owner, text, card=piece.card, at=station.at)


def demote_on_entering(table: Table, stack: Stack, space: Space) -> None:
    if stack.id == BERNAL:
        demote_failing(table)


class PromoteBernal(Operation, tag="promote-bernal", frozen=True):
    specialties: ClassVar[tuple[str, ...]] = ("science",)

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        yield cls()

    def check_operation(self, view: View, seat: str) -> None:
        station, piece = cargo.locate(view, bernal_card(seat))
        check_promotable(view, station, piece)
        if not is_settled(view, station):
            raise Refusal("A Bernal is promoted in its home orbit, or beside one of your factories.", "Q6")
        if missing := cargo.lacks(view, station, piece):
            raise Refusal(f"To be promoted, your Bernal's stack needs {listed(missing)}.", "Q6")

    def describe(self, view: View, seat: str) -> str:
        return "Promote the Bernal"

    def operate(self, table: Table, seat: str) -> None:
        station, piece = cargo.locate(table, bernal_card(seat))
        promote(table, station, piece)
        hooks.USED.fire(table, station, piece, cargo.choose_rig(table, station, piece, Use()))


class AskBeam(Action, tag="ask-beam", frozen=True):
    owner: str

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        return map(cls, view.playing)

    def check(self, view: View, seat: str) -> None:
        view[Stacks].need(seat, BERNAL)
        if has_push_factory(view, seat) or view[Beams].lenders.get(seat) == self.owner:
            raise Refusal("A push factory already powers your Bernal.", "Q6")
        if self.owner not in view.playing or not has_push_factory(view, self.owner):
            raise Refusal(f"{seat_name(self.owner)} has no push factory.", "Q6")

    def consents(self, view: View, seat: str) -> list[Consent]:
        return [Consent(self.owner, "beam", "to power a solar Bernal from the push factory", "Q6")]

    def describe(self, view: View, seat: str) -> str:
        return f"Ask {seat_name(self.owner)}'s push factory to power your solar Bernal"

    def perform(self, table: Table, seat: str) -> None:
        table[Beams].lenders[seat] = self.owner
        text = (
            f"{seat_name(self.owner)}'s push factory now powers {seat_name(seat)}'s Bernal as far as Saturn."
        )
        table.announce("beam-lent", seat, text)


class RevokeBeam(Action, tag="revoke-beam", frozen=True):
    borrower: str

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        return map(cls, view[Beams].lenders)

    def check(self, view: View, seat: str) -> None:
        if view[Beams].lenders.get(self.borrower) != seat:
            raise Refusal(f"You are not powering {seat_name(self.borrower)}'s Bernal.", "Q6")

    def describe(self, view: View, seat: str) -> str:
        return f"Stop powering {seat_name(self.borrower)}'s Bernal"

    def perform(self, table: Table, seat: str) -> None:
        del table[Beams].lenders[self.borrower]
        table.announce(
            "beam-revoked", seat, f"{seat_name(seat)} stops powering {seat_name(self.borrower)}'s Bernal."
        )
