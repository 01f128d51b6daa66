"""The Alternate Start's declaration."""

from rules.engine import Module, Table, View
from rules.modules.scenarios.alternate_start.first_turn import FirstTurnBid
from rules.modules.scenarios.alternate_start.legacy import PreGame
from rules.solar import hooks

_STARTING_WTS = 25


def _endowment(view: View, wts: int, seat: str) -> int:
    return _STARTING_WTS


def _begin(table: Table) -> None:
    table.push(PreGame())


ALTERNATE_START = Module(
    name="alternate-start",
    title="Alternate Start",
    summary="A pre-game with 25 WT each: pick patents and auction the first factories.",
    sections=("V11",),
    needs=("endgame",),
    clashes=("quick-start", "solitaire"),
    procedures=(PreGame, FirstTurnBid),
    hooks=(hooks.STARTING_WTS.on(_endowment), hooks.OPENING.on(_begin)),
)
