"""Open Cycle Generators: a step of fuel for a therm and a point of thrust (X2, R162)."""

from collections.abc import Iterator
from typing import Self

from rules.components import FuelStrip
from rules.components.advanced_effects import OpenCycle
from rules.components.cards import SHEETS
from rules.components.rows import Row, rewritten
from rules.engine import Action, Modifier, Module, Refusal, Sheets, Table, View, seat_name
from rules.modules.gigawatt.isotopes import GW_THRUSTER
from rules.modules.support.running import Heat
from rules.solar import hooks
from rules.solar.flight.launch import check_open_cycle
from rules.solar.hooks import Rig, Use
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece, Stack

_ABILITY = "Open cycle: 1 step of fuel gives 1 therm of cooling and +1 thrust."
_BOOST = Modifier(1, "open cycle")


def _print_the_ability(row: Row) -> dict[str, str]:
    if not row.flag("open_cycle_x2"):
        return {}
    effects = "|".join((*row.items("effects"), "open-cycle"))
    return {"effects": effects, "ability": f"{row.text('ability')} {_ABILITY}".strip()}


def _open_the_cycles(sheets: Sheets) -> Sheets:
    sheet = SHEETS["generator"]
    return sheets.with_files({sheet: rewritten(sheets.files, sheet, _print_the_ability)})


def _generators(view: View, stack: Stack) -> Iterator[str]:
    return (piece.card for piece in stack.cards if cargo.face_of(view, piece).having(OpenCycle))


def _flushed_rigs(view: View, rigs: list[Rig], stack: Stack, piece: Piece, use: Use) -> list[Rig]:
    """The generator must be among the thruster's supports."""
    if not use.open_cycle:
        return rigs
    generators = set(_generators(view, stack))
    boost = _BOOST._replace(amount=0) if cargo.face_of(view, piece).kind == GW_THRUSTER else _BOOST
    return [rig._replace(thrust=(*rig.thrust, boost)) for rig in rigs if generators & set(rig.cards)]


def _stay_cool(table: Table, stack: Stack, piece: Piece, rig: Rig) -> None:
    """A move's flush also cools this turn's operations, as an afterburn does (R82)."""
    if any(term.source == _BOOST.source for term in rig.thrust):
        table[Heat].vented += [card for card in _generators(table, stack) if card in rig.cards]


class Flush(Action, tag="flush", frozen=True):
    """Spend the step without moving, to cool what the generator powers in this turn's operations."""

    card: str

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        """Where the therm would get something working."""
        for stack, generator in cargo.in_play(view, seat, "generator"):
            if generator.card in _generators(view, stack) and any(
                cargo.lacks(view, stack, piece, Use("operate"))
                and not cargo.lacks(view, stack, piece, Use("operate", open_cycle=True))
                for piece in stack.cards
            ):
                yield cls(generator.card)

    def check(self, view: View, seat: str) -> None:
        stack, piece = cargo.locate_own(view, seat, self.card)
        if self.card not in _generators(view, stack):
            raise Refusal(f"{cargo.face_of(view, piece).name} has no open-cycle cooling.", "X2")
        if self.card in view[Heat].vented:
            raise Refusal("Open-cycle cooling gives only one therm a turn.", "X2")
        check_open_cycle(view, stack, cargo.fuel_steps(view, stack))

    def describe(self, view: View, seat: str) -> str:
        return f"Flush 1 step of fuel through {cargo.names_of(view, [cargo.locate(view, self.card)[1]])}"

    def perform(self, table: Table, seat: str) -> None:
        stack, piece = cargo.locate(table, self.card)
        assert stack.tank is not None
        stack.tank.position = table[FuelStrip].burn(stack.tank.position, 1)
        table[Heat].vented.append(self.card)
        name = cargo.face_of(table, piece).name
        text = f"{seat_name(seat)} flushes 1 step of fuel through {name} for a therm of cooling."
        table.announce("flushed", seat, text, at=stack.at)


OPEN_CYCLE_GENERATORS = Module(
    name="open-cycle",
    title="Open Cycle Generators",
    summary="Four generators turn a step of fuel into 1 therm of cooling and 1 thrust.",
    sections=("X2",),
    needs=("support",),
    actions=(Flush,),
    hooks=(hooks.OPEN_CYCLE.on(_generators), hooks.RIGS.on(_flushed_rigs), hooks.USED.on(_stay_cool)),
    patch=_open_the_cycles,
)
