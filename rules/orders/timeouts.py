"""What is done for a seat whose time has run out. It never spends, moves or grants anything."""

from rules.engine import IDLE_MOVES, Action, Answer, View, check
from rules.solar.operations.income import Income
from rules.solar.stacks import cargo
from rules.solar.stacks.model import MAX_OUTPOSTS, Stacks
from rules.solar.stacks.scrap import Decommission
from rules.solar.turn import EndTurn


def timeout_action(view: View, seat: str) -> Action | None:
    """The next step, if play is waiting for the seat: default answers, income, trimming outposts, the end."""
    for decision in view.blocking:
        if seat in decision.seats:
            return Answer(decision.id, decision.timeout)
    if moves := IDLE_MOVES.ask(view, seat):
        return next((move for move in moves if not check(view, seat, move)), None)
    steps = [Income(), EndTurn(), *_scrappings(view, seat)]
    return next((step for step in steps if _is_free(view, seat, step)), None)


def _is_free(view: View, seat: str, action: Action) -> bool:
    return not check(view, seat, action) and not (isinstance(action, Income) and action.fee(view, seat))


def _scrappings(view: View, seat: str) -> list[Decommission]:
    """Lightest first, and never one with humans (E2, R63)."""
    outposts = view[Stacks].outposts(seat)
    if len(outposts) <= MAX_OUTPOSTS:
        return []
    uncrewed = [stack for stack in outposts if not cargo.humans(view, stack)]
    uncrewed.sort(key=lambda stack: cargo.mass_of(view, stack.cards))
    return [Decommission(tuple(piece.card for piece in stack.cards)) for stack in uncrewed]
