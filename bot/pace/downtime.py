"""Giving players back the time for which the bot was not running."""

from datetime import datetime, timedelta

from sqlmodel import select

from bot.clock import Clock
from bot.pace.deadlines import postpone
from bot.storage import Database
from bot.storage.tables.pace import Deadline, Heartbeat

BEAT = timedelta(seconds=30)


class Pulse:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock
        self._last: datetime | None = None

    async def start(self) -> None:
        """Postpones every running clock by the time since the last beat."""
        self._last = now = self._clock()
        async with self._database.write() as session:
            last = await session.get(Heartbeat, 1)
            if last and now > last.alive_at:
                for clock in await session.exec(select(Deadline).filter_by(paused_at=None)):
                    postpone(clock, now - last.alive_at)
            await session.merge(Heartbeat(alive_at=now))

    async def beat(self) -> None:
        now = self._clock()
        if self._last and now - self._last >= BEAT:
            self._last = now
            async with self._database.write() as session:
                await session.merge(Heartbeat(alive_at=now))
