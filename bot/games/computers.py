"""Computer players as a source of answers."""

import logging
from collections.abc import Callable

from bot.games.match import Match
from bot.pool import Pool
from rules.engine import IDLE_MOVES, Action, Answer, View, check
from rules.orders import timeout_action
from rules.solar.turn import EndTurn

log = logging.getLogger(__name__)

Chooser = Callable[[View, str], Action]

MOST_ACTIONS_A_TURN = 200


def standard_chooser(view: View, seat: str) -> Action:
    # Imported here so that only the worker processes pay for loading the planner.
    from rules.computer import choose

    return choose(view, seat)


class ComputerPlayers:
    """It has no answer for a computer that fails or dithers: `GivingWay` comes next."""

    def __init__(self, pool: Pool, choose: Chooser) -> None:
        self._pool = pool
        self._choose = choose

    async def answer(self, match: Match, seat: str) -> Action | None:
        if not match.seats[seat].computer:
            return None
        if match.row.version - match.row.turn_began > MOST_ACTIONS_A_TURN:
            log.warning("Game %d: the turn has run too long, so %s gives way", match.id, seat)
            return None
        view = match.view(seat)
        try:
            action = await self._pool.run(self._choose, view, seat)
            if refusal := check(view, seat, action):
                raise refusal
        except Exception:
            log.exception("Game %d: the computer playing %s failed, and gives way", match.id, seat)
            return None
        return action


class GivingWay:
    """A computer's last resort: the time-out answer, or the end of its turn, so that the table plays on."""

    async def answer(self, match: Match, seat: str) -> Action | None:
        if not match.seats[seat].computer:
            return None
        view = match.view(seat)
        for decision in view.decisions_for(seat):
            return Answer(decision.id, decision.timeout)
        ending = view.rules.own(EndTurn())
        has_chores = IDLE_MOVES.ask(view, seat) or check(view, seat, ending)
        return (timeout_action(view, seat) if has_chores else None) or ending
