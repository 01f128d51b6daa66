"""The Quick 2-Player game: a thruster to start with, and pay for standing still (V7)."""

from collections.abc import Iterator
from typing import ClassVar, Self

from rules.components import Cards
from rules.engine import PERMIT, Action, Module, Part, Refusal, Table, View, seat_name
from rules.solar import hooks
from rules.solar.flight.fly import Fly
from rules.solar.stacks.model import Stacks
from rules.solar.turn import Turn


class Rest(Part):
    """The last turn in which downtime was taken."""

    key: ClassVar[str] = "downtime"

    turn: int | None = None


def _is_resting(view: View) -> bool:
    return view[Rest].turn == view.game.turn


class Downtime(Action, tag="downtime", frozen=True):
    """Worth taking by hand only to spend the WT at once: a turn that ends with no move collects it anyway."""

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        yield cls()

    def check(self, view: View, seat: str) -> None:
        if _is_resting(view):
            raise Refusal("You have had this turn's downtime.", "V7")
        if view[Turn].moved:
            raise Refusal("Downtime takes the place of all your moves, and you have moved.", "V7")

    def describe(self, view: View, seat: str) -> str:
        return "Downtime: take 1 WT now, and move nothing this turn"

    def perform(self, table: Table, seat: str) -> None:
        table[Rest].turn = table.game.turn
        # Whatever else takes the place of a move, such as scooping, is forgone too.
        table[Turn].moved += [stack.id for stack in table[Stacks].of(seat)]
        table.pay(None, seat, 1)
        table.announce("downtime", seat, f"{seat_name(seat)} takes 1 WT for downtime.", wts=1)


def _stay_put(view: View, seat: str, action: Action) -> None:
    if isinstance(action, Fly) and _is_resting(view):
        raise Refusal("You took downtime, so nothing of yours moves this turn.", "V7")


def _collect_downtime(table: Table, seat: str) -> None:
    if seat in table.playing and not _is_resting(table) and not table[Turn].moved:
        Downtime().perform(table, seat)


def _deal_thrusters(table: Table) -> None:
    for seat in table.game.seats:
        card = table.draw("thruster")
        table.game.hands[seat].append(card)
        text = f"{seat_name(seat)} starts with {table[Cards][card].front.name}."
        table.announce("head-start", seat, text, cards=[card])


QUICK_TWO = Module(
    name="quick-two",
    title="Quick 2-Player",
    summary="A free thruster each, research at fixed prices, and 1 WT for a turn with no move.",
    sections=("V7",),
    needs=("flat-research",),
    clashes=("quick-start",),
    parts=(Rest,),
    actions=(Downtime,),
    hooks=(hooks.OPENING.on(_deal_thrusters), PERMIT.on(_stay_put), hooks.TURN_ENDED.on(_collect_downtime)),
)
