"""Playing for the seats whose answers are known without asking: one action at a time, like anyone else."""

import logging
from collections.abc import Sequence
from typing import Protocol

from sqlmodel import col, select, update

from bot.games.match import Match
from bot.games.service import Games, Stale
from bot.storage import Database
from bot.storage.tables.games import GameRow, Status
from rules.engine import Action, Refusal

log = logging.getLogger(__name__)


class AnswerSource(Protocol):
    async def answer(self, match: Match, seat: str) -> Action | None:
        """A legal action for the seat, or None to leave it to the next source and finally to its player.

        Called outside any transaction. It should look only at `match.view(seat)`.
        """


class Autopilot:
    def __init__(self, database: Database, games: Games, sources: list[AnswerSource]) -> None:
        self.sources = sources
        self._database = database
        self._games = games

    async def due(self) -> Sequence[int]:
        async with self._database.read() as session:
            return (await session.exec(select(GameRow.id).where(col(GameRow.autopilot_due)))).all()

    async def step(self, game_id: int) -> bool:
        match = await self._games.get(game_id)
        if not match.row.autopilot_due:
            return False
        for seat in _seats_to_ask(match):
            for source in self.sources:
                action = await source.answer(match, seat)
                if action and await self._moved_on(match, seat, action):
                    return True
        async with self._database.write() as session:
            unmoved = update(GameRow).filter_by(id=game_id, version=match.row.version)
            await session.exec(unmoved.values(autopilot_due=False))
        return True

    async def _moved_on(self, match: Match, seat: str, action: Action) -> bool:
        try:
            await self._games.submit(match, seat, action, version=match.row.version, automatic=True)
        except Stale:
            pass  # Somebody acted meanwhile, so the next step chooses afresh.
        except Refusal as refusal:
            log.warning(
                "Game %d: an automatic %s for %s was refused: %s", match.id, action.kind(), seat, refusal.rule
            )
            return False
        return True


def _seats_to_ask(match: Match) -> list[str]:
    """Open questions come before the turn, so that an offer is answered while it still makes sense."""
    if match.status is not Status.RUNNING:
        return []
    view = match.view()
    asked = [seat for decision in view.game.decisions for seat in decision.seats]
    return list(dict.fromkeys(asked + view.awaited))
