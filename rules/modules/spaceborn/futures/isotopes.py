"""Counting a seat's isotopes (4I j, n), and sending one straight to the isobank (4I k)."""

from collections.abc import Iterator
from typing import Self

from rules.components import FuelStrip
from rules.engine import Action, Refusal, Table, View, seat_name
from rules.modules.colonization.ffts import ffts
from rules.modules.contracts import hooks as contracts
from rules.modules.gigawatt.isotopes import ISOTOPE
from rules.modules.spaceborn.futures.legacies import LIC_SCAN, has_achieved
from rules.modules.spaceborn.hooks import BANKED_ISOTOPES
from rules.modules.spaceborn.union import Shift
from rules.solar.operations.refuel import Refuel
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Stack, Stacks


def _tanked(view: View, stack: Stack) -> int:
    tank = stack.tank
    return view[FuelStrip].whole_tanks(tank.position, tank.dry) if tank and tank.grade == ISOTOPE else 0


def isotopes_in_play(view: View, seat: str) -> int:
    carried = sum(len(ffts(view, stack, ISOTOPE)) + _tanked(view, stack) for stack in view[Stacks].of(seat))
    return BANKED_ISOTOPES.of(view, carried, seat)


def isotopes_at_isobank(view: View, seat: str) -> int:
    isobank = contracts.ISOBANK.of(view, None)
    stacks = view[Stacks].at(isobank.at, seat) if isobank else []
    return BANKED_ISOTOPES.of(view, sum(len(ffts(view, stack, ISOTOPE)) for stack in stacks), seat)


def note_mining(table: Table, seat: str, action: Action) -> None:
    if isinstance(action, Refuel) and action.grade == ISOTOPE:
        table[Shift].mined_at = action.receiver(table, seat).at


class BeamIsotope(Action, tag="beam-isotope", frozen=True):
    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        if view[Shift].mined_at:
            yield cls()

    def check(self, view: View, seat: str) -> None:
        if not has_achieved(view, seat, LIC_SCAN):
            raise Refusal("Only the LIC Scan Future sends isotope straight to the isobank.", "4I")
        if not contracts.ISOBANK.of(view, None):
            raise Refusal("There is no isobank yet.", "4C2")
        if self.kind() in view[Shift].used:
            raise Refusal("You have already sent this turn's isotope.", "4I")
        if not self._stores(view, seat):
            raise Refusal("First refuel with isotope, and keep it where it was taken on.", "4I")

    def describe(self, view: View, seat: str) -> str:
        return "Send 1 of the isotopes just mined to the isobank"

    def perform(self, table: Table, seat: str) -> None:
        stack = self._stores(table, seat)[0]
        if tokens := ffts(table, stack, ISOTOPE):
            cargo.remove_cards(table, tokens[:1])
        elif stack.tank:
            stack.tank.position = table[FuelStrip].shift(stack.tank.position, -1)
            cargo.tidy(table, stack)
        table[Shift].used.append(self.kind())
        table.announce(
            "isotope-sent", seat, f"{seat_name(seat)} sends 1 isotope to the isobank.", at=stack.at
        )
        contracts.ISOTOPES_EARNED.fire(table, seat, 1)

    def _stores(self, view: View, seat: str) -> list[Stack]:
        there = view[Stacks].at(view[Shift].mined_at, seat)
        return [stack for stack in there if ffts(view, stack, ISOTOPE) or _tanked(view, stack)]
