"""Playing for the seats whose answers are known without asking: one action at a time, like anyone else."""

import logging
from collections.abc import Sequence
from typing import Protocol

from sqlalchemy.exc import SQLAlchemyError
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
        seats = _seats_to_ask(match)
        for seat in seats:
            for source in self.sources:
                if await self._moved_on(match, seat, source):
                    return True
        if stuck := [seat for seat in seats if match.seats[seat].computer]:
            # Nobody else will ever move for it, so the game must stay due.
            raise RuntimeError(f"nothing that the computer playing {stuck[0]} tried was accepted")
        async with self._database.write() as session:
            unmoved = update(GameRow).filter_by(id=game_id, version=match.row.version)
            await session.exec(unmoved.values(autopilot_due=False))
        return True

    async def _moved_on(self, match: Match, seat: str, source: AnswerSource) -> bool:
        """A source that fails is passed over, so that it cannot keep the table waiting."""
        try:
            action = await source.answer(match, seat)
            if action is None:
                return False
            await self._games.submit(match, seat, action, version=match.row.version, automatic=True)
        except Stale:
            pass  # Somebody acted meanwhile, so the next step chooses afresh.
        except Refusal as refusal:
            log.warning("Game %d: an automatic action for %s was refused: %s", match.id, seat, refusal.rule)
            return False
        except (SQLAlchemyError, OSError):
            raise  # The database's trouble, not the source's: it is asked again.
        except Exception:
            log.exception("Game %d: %s failed for %s", match.id, type(source).__name__, seat)
            return False
        return True


def _seats_to_ask(match: Match) -> list[str]:
    """Open questions come before the turn, so that an offer is answered while it still makes sense."""
    if match.status is not Status.RUNNING:
        return []
    view = match.view()
    asked = [seat for decision in view.game.decisions for seat in decision.seats]
    return list(dict.fromkeys(asked + view.awaited))
