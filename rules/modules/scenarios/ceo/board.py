"""The board meets at each Senility crossing, and wants more every time (V4 D, V4 E, R153)."""

from collections.abc import Iterator
from itertools import count as count_from
from typing import Annotated, ClassVar

from msgspec import Meta

from rules.components import Cards
from rules.components.advanced_effects import Caretaker
from rules.engine import SETTLE, WARNINGS, Action, Module, Part, Table, Verdict, View
from rules.engine.wording import count
from rules.modules.colonization.sunspots import threshold
from rules.solar import hooks
from rules.solar.hooks import Ending, Goal
from rules.solar.scoring import end_at_once, total_score
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece, Stack
from rules.solar.stacks.scrap import Decommission
from rules.solar.turn import Turn

VP_A_MEETING, VP_A_LOSS = 10, 3

Tally = Annotated[int, Meta(ge=0, le=99)]


class Boardroom(Part):
    """`meetings` counts the blue discs, and `losses` the black ones.

    Humans `retired` by the action in hand become losses unless it earns a glory or a Future.
    """

    key: ClassVar[str] = "board"
    in_positions: ClassVar[bool] = True

    meetings: Tally = 0
    losses: Tally = 0
    retired: Tally = 0


def demand(view: View) -> int:
    return VP_A_MEETING * view[Boardroom].meetings + VP_A_LOSS * view[Boardroom].losses


def next_meeting(view: View) -> int:
    """The year that it closes."""
    return view.game.year + next(n for n in count_from() if threshold(view, n + 1) == "senility")


def failure(view: View, seat: str) -> Verdict:
    meetings, vp = view[Boardroom].meetings, total_score(view, seat)
    return Verdict(detail=f"after {count(meetings, 'meeting')} survived", merit=(meetings, vp))


def _meet(table: Table) -> None:
    if next_meeting(table) != table.game.year:
        return
    seat, board, wanted = table.game.seats[0], table[Boardroom], demand(table)
    vp = total_score(table, seat)
    minutes = f"The board meets. It demands {wanted} VP, and the programme has {vp}."
    if vp < wanted:
        table.announce("board-meeting", seat, minutes, demand=wanted)
        end_at_once(table, Ending("the board has closed the space programme", "V4", failure(table, seat)))
        return
    board.meetings, board.losses = board.meetings + 1, 0
    table.announce("board-meeting", seat, f"{minutes} Next time it wants {demand(table)}.", demand=wanted)


def _is_mourned(view: View, piece: Piece) -> bool:
    card = view[Cards][piece.card]
    frozen = cargo.face_of(view, piece).having(Caretaker) or cargo.effects_of(view, piece.owner, Caretaker)
    return card.is_human and card.kind in ("crew", "colonist") and not frozen


def _note_loss(table: Table, stack: Stack, piece: Piece, voluntary: bool) -> None:
    if not _is_mourned(table, piece):
        return
    if not voluntary:
        _add_losses(table, 1)
    elif stack.at not in table[Turn].founded:
        table[Boardroom].retired += 1


def _judge_retirements(table: Table) -> None:
    retired, table[Boardroom].retired = table[Boardroom].retired, 0
    if retired and not any(event.kind in ("glory", "future") for event in table.events):
        _add_losses(table, retired)


def _add_losses(table: Table, losses: int) -> None:
    table[Boardroom].losses += losses
    text = f"The loss of {count(losses, 'human')} raises the board's next demand to {demand(table)} VP."
    table.announce("board-loss", table.game.seats[0], text, demand=demand(table))


def _warn(view: View, seat: str, action: Action) -> Iterator[str]:
    cards = action.cards if isinstance(action, Decommission) else ()
    if humans := sum(_is_mourned(view, cargo.locate(view, card)[1]) for card in cards):
        yield f"Unless this earns a glory, the board's next demand rises by {VP_A_LOSS * humans} VP."


def _agenda(view: View) -> Iterator[Goal]:
    vp, wanted, losses = total_score(view, view.game.seats[0]), demand(view), view[Boardroom].losses
    mourning = f", {VP_A_LOSS * losses} of them for {count(losses, 'human')} lost" * bool(losses)
    text = f"As year {next_meeting(view)} ends the board demands {wanted} VP{mourning}. You have {vp}."
    yield Goal("Board meeting", text, "V4", max(0, min(vp, wanted)), wanted)


BOARD_MEETINGS = Module(
    name="board-meetings",
    title="Board meetings",
    summary="Every twelve years the board demands 10 VP more, or closes the space programme.",
    sections=("V4",),
    needs=("solitaire",),
    parts=(Boardroom,),
    hooks=(
        hooks.YEAR_ENDED.on(_meet),
        hooks.DECOMMISSIONED.on(_note_loss),
        SETTLE.on(_judge_retirements),
        WARNINGS.on(_warn),
        hooks.GOALS.on(_agenda),
    ),
)
