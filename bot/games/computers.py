"""Computer players as a source of answers."""

import logging
from collections.abc import Callable

from bot.games.match import Match
from bot.pool import Pool
from rules.engine import IDLE_MOVES, Action, Answer, View, check
from rules.solar.turn import EndTurn

log = logging.getLogger(__name__)

Chooser = Callable[[View, str], Action]

MOST_ACTIONS_A_TURN = 200


def standard_chooser(view: View, seat: str) -> Action:
    # Imported here so that only the worker processes pay for loading the planner.
    from rules.computer import choose

    return choose(view, seat)


class ComputerPlayers:
    """A computer that fails or dithers gives the time-out answer or ends its turn, so the table plays on."""

    def __init__(self, pool: Pool, choose: Chooser) -> None:
        self._pool = pool
        self._choose = choose

    async def answer(self, match: Match, seat: str) -> Action | None:
        if not match.seats[seat].computer:
            return None
        view = match.view(seat)
        if match.row.version - match.row.turn_began > MOST_ACTIONS_A_TURN:
            log.warning("Game %d: the turn has run too long, so %s gives way", match.id, seat)
            return _giving_way(view, seat)
        try:
            action = await self._pool.run(self._choose, view, seat)
            if refusal := check(view, seat, action):
                raise refusal
        except Exception:
            log.exception("Game %d: the computer playing %s failed, and gives way", match.id, seat)
            return _giving_way(view, seat)
        return action


def _giving_way(view: View, seat: str) -> Action:
    for decision in view.decisions_for(seat):
        return Answer(decision.id, decision.timeout)
    return next((move for move in IDLE_MOVES.ask(view, seat) if not check(view, seat, move)), EndTurn())
