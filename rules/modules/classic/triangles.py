"""Triangle burns set off the events, and only an event roll moves the sunspot disk (8.5A, 8.5B)."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from rules.components import Board, Space, SunspotDial
from rules.engine import SETTLE, Module, Part, Procedure, Refusal, Sheets, Table, View
from rules.engine.wording import count
from rules.modules.classic.stand_ins import StandIns, edited
from rules.modules.colonization import hooks as colonization
from rules.modules.colonization.events import EventRoll
from rules.modules.colonization.hooks import Dial
from rules.modules.colonization.sunspots import change_sector, sector
from rules.solar import hooks
from rules.solar.stacks.model import ROCKET, Stack

TRIANGLE = "triangle"
_KEY = (
    "1–2 nothing, 3 glitch (the mover only), 4 pad explosion, 5–6 by sector.",
    "Blue: elections and the Venus flyby. Yellow: budget cuts. Red: solar flares, and belts are 2 worse.",
    "Stand-ins: this 12-spot dial, and a triangle on every HEO burn.",
)


class Disk(Part):
    """The start is `spot` 0. An event is `due` once a rocket that is still moving has entered a triangle."""

    key: ClassVar[str] = "sunspot-disk"
    in_positions: ClassVar[bool] = True

    spot: int = 0
    due: bool = False

    def check(self, view: View) -> None:
        if not 0 <= self.spot < (spots := len(view[SunspotDial].sectors)):
            raise Refusal(f"The sunspot disk's spot runs from 0 to {spots - 1}.", "8.5A")


class TriangleEvent(Procedure, tag="triangle-event"):
    """The event is that of the sector which the disk is about to leave."""

    def advance(self, table: Table) -> None:
        if self.step == "start":
            self.step = "rolled"
            table.push(EventRoll())
            return
        self.finish()
        before, disk = sector(table), table[Disk]
        disk.spot = (disk.spot + 1) % len(table[SunspotDial].sectors)
        table.announce("sunspot", None, "The sunspot disk advances one spot.", spot=disk.spot)
        change_sector(table, before)


def _mark_triangles(sheets: Sheets) -> Sheets:
    triangles = StandIns.of(sheets).ids("triangle-burns")
    return edited(
        sheets, "board/spaces.csv", lambda cells: {"special": TRIANGLE} if cells["id"] in triangles else {}
    )


def _dial(view: View, dial: Dial | None, years_ahead: int) -> Dial:
    """Nobody knows when the disk will next move, so the future is taken to be like the present."""
    sectors = view[SunspotDial].sectors
    spot = view[Disk].spot % len(sectors)
    onward = sectors[spot:] + sectors[:spot]
    rolls = next(n for n, colour in enumerate(onward) if colour != onward[0])
    outlook = f"Each rocket move through a triangle burn rolls an event; {onward[rolls]} after"
    return Dial(spot, f"{outlook} {count(rolls, 'more roll')}.", _KEY)


def _sets_off_an_event(stack: Stack, space: Space) -> bool:
    return space.special == TRIANGLE and stack.kind == ROCKET


def _enter(table: Table, stack: Stack, space: Space) -> None:
    table[Disk].due |= _sets_off_an_event(stack, space)


def _roll_after_the_move(table: Table) -> None:
    if table[Disk].due and not table.game.frames:
        table[Disk].due = False
        table.push(TriangleEvent())


def _foretell(view: View, stack: Stack, path: Sequence[str]) -> Iterator[str]:
    for space in map(view[Board].spaces.__getitem__, path):
        if _sets_off_an_event(stack, space):
            yield f"▲ an event roll after the move, for the triangle burn at {space.name}"
            return


BURN_EVENTS = Module(
    name="burn-events",
    title="Triangle burns",
    summary="A rocket's move through a triangle burn (stand-in: any HEO burn) rolls an event.",
    sections=("8.5A", "8.5B"),
    needs=("colonization",),
    parts=(Disk,),
    procedures=(TriangleEvent,),
    hooks=(
        colonization.DIAL.on(_dial),
        hooks.ENTERED.on(_enter),
        hooks.MOVE_NOTES.on(_foretell),
        SETTLE.on(_roll_after_the_move),
    ),
    patch=_mark_triangles,
)
