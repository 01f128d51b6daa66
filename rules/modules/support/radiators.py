"""Turning a radiator to its light end (O4), and cooling a missile robonaut by afterburning (R82)."""

from collections.abc import Iterator
from typing import Self

from msgspec.structs import replace

from rules.components import FuelStrip
from rules.engine import Action, Refusal, Table, View, seat_name
from rules.engine.wording import count
from rules.modules.support.running import Heat
from rules.solar.hooks import Cause, Use
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece


def shed_the_heavy_end(view: View, remains: Piece | None, piece: Piece, cause: Cause) -> Piece | None:
    """Radiation, events and combat only turn it; hazards and scrapping remove it (R81)."""
    return replace(piece, heavy=False) if piece.heavy and cause == "damage" else remains


class Lighten(Action, tag="lighten", frozen=True):
    card: str

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        return (cls(piece.card) for _, piece in cargo.in_play(view, seat) if piece.heavy)

    def check(self, view: View, seat: str) -> None:
        _, piece = cargo.locate_own(view, seat, self.card)
        if not piece.heavy:
            raise Refusal(f"{cargo.face_of(view, piece).name} is not a radiator on its heavy end.", "O4")

    def warnings(self, view: View, seat: str) -> list[str]:
        return ["It cannot be turned back to its heavy end."]

    def describe(self, view: View, seat: str) -> str:
        return f"Turn {cargo.names_of(view, [cargo.locate(view, self.card)[1]])} to its light end"

    def perform(self, table: Table, seat: str) -> None:
        stack, piece = cargo.locate(table, self.card)
        piece.heavy = False
        cargo.tidy(table, stack)
        text = f"{seat_name(seat)} turns {cargo.face_of(table, piece).name} to its light end."
        table.announce("lightened", seat, text, card=self.card, at=stack.at)


class Vent(Action, tag="vent", frozen=True):
    """Pay a missile robonaut's afterburn without moving, for one therm in this turn's operations."""

    card: str

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        for stack, piece in cargo.in_play(view, seat, "robonaut"):
            lacks_now = cargo.lacks(view, stack, piece, Use("operate"))
            if lacks_now and not cargo.lacks(view, stack, piece, Use("operate", afterburning=True)):
                yield cls(piece.card)

    def check(self, view: View, seat: str) -> None:
        stack, piece = cargo.locate_own(view, seat, self.card)
        if (face := cargo.face_of(view, piece)).kind != "robonaut":
            text = f"Only a missile robonaut afterburns without moving, and {face.name} is not one."
            raise Refusal(text, "Open-Cycle Cooling")
        if self.card in view[Heat].vented:
            raise Refusal("Afterburning gives only one therm a turn.", "Open-Cycle Cooling")
        steps = self._steps(view, piece)
        if cargo.fuel_steps(view, stack) < steps or (
            stack.tank and stack.tank.grade == "dirt" != self._grade(view, piece)
        ):
            raise Refusal(
                f"That takes {count(steps, 'step')} of fuel that it can burn.", "Open-Cycle Cooling"
            )

    def describe(self, view: View, seat: str) -> str:
        piece = cargo.locate(view, self.card)[1]
        return (
            f"Cool {cargo.face_of(view, piece).name} with {count(self._steps(view, piece), 'step')} of fuel"
        )

    def perform(self, table: Table, seat: str) -> None:
        stack, piece = cargo.locate(table, self.card)
        assert stack.tank is not None
        stack.tank.position = table[FuelStrip].burn(stack.tank.position, self._steps(table, piece))
        table[Heat].vented.append(self.card)
        text = f"{seat_name(seat)} afterburns {cargo.face_of(table, piece).name} for a therm of cooling."
        table.announce("vented", seat, text, at=stack.at)

    @staticmethod
    def _steps(view: View, piece: Piece) -> int:
        face = cargo.face_of(view, piece)
        if not (face.engine and face.engine.afterburn):
            raise Refusal(f"{face.name} cannot afterburn.", "Open-Cycle Cooling")
        return face.engine.afterburn

    @staticmethod
    def _grade(view: View, piece: Piece) -> str:
        engine = cargo.face_of(view, piece).engine
        return engine.grade if engine else ""
