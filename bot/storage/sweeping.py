"""Clearing away what old buttons and interactions left behind."""

from collections.abc import Sequence
from datetime import timedelta

from sqlmodel import col, delete, select

from bot.clock import Clock
from bot.storage.database import Database
from bot.storage.tables.calls import CallRow
from bot.storage.tables.history import Receipt

KEPT_FOR = timedelta(days=90)
_EVERY = timedelta(days=1)
_NO_GAME = 0


class Sweeper:
    """A background worker with one lane, which belongs to no game."""

    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock
        self._next = clock()

    async def due(self) -> Sequence[int]:
        return [_NO_GAME] if self._clock() >= self._next else []

    async def step(self, game_id: int) -> bool:
        now = self._clock()
        # A single-use button's id is also its receipt, which must last for as long as the button works.
        has_no_button = col(Receipt.key).not_in(select(CallRow.id))
        async with self._database.write() as session:
            await session.exec(delete(CallRow).where(col(CallRow.shown_at) < now - KEPT_FOR))
            await session.exec(delete(Receipt).where(col(Receipt.at) < now - KEPT_FOR, has_no_button))
        self._next = now + _EVERY
        return False
