"""Giving players back the time for which the bot was not running, or was cut off from Discord."""

from datetime import datetime, timedelta

from sqlalchemy import bindparam
from sqlmodel import col, select, update

from bot.clock import Clock
from bot.shards import Shards, shard_of
from bot.storage import Database, Session
from bot.storage.tables.games import GameRow
from bot.storage.tables.pace import Deadline, Heartbeat

BEAT = timedelta(seconds=30)
_ASLEEP = 4 * BEAT

# Plain statements, because making a model of every game's clock would double the time to start.
_RUNNING = select(Deadline, GameRow.server_id).join(GameRow).where(col(Deadline.paused_at).is_(None))
_MOVE = update(Deadline).filter_by(
    game_id=bindparam("game"), colour=bindparam("seat"), offer=bindparam("asked")
)


class Pulse:
    def __init__(self, database: Database, clock: Clock, shards: Shards) -> None:
        self.is_steady = False
        """Raised by a front end that polls all the time. A long gap then means that the machine slept."""
        self._database = database
        self._clock = clock
        self._shards = shards
        self._last: datetime | None = None

    async def start(self) -> None:
        """Postpones every running clock by the time since its server was last served, by any process."""
        async with self._database.write() as session:
            now = self._clock()
            beats = (await session.exec(select(Heartbeat))).all()
            connection, moves = await session.connection(), []
            for clock in await connection.execute(_RUNNING):
                server_id, due_at, wake_at = clock.server_id, clock.due_at, clock.wake_at
                served = [b.alive_at for b in beats if shard_of(server_id, b.shard_count) == b.shard]
                if self._shards.serve(server_id) and served and now > max(served):
                    lost = now - max(served)
                    later = {"due_at": due_at and due_at + lost, "wake_at": wake_at and wake_at + lost}
                    moves.append(later | {"game": clock.game_id, "seat": clock.colour, "asked": clock.offer})
            if moves:
                await connection.execute(_MOVE, moves)
            await self._record(session, now)
        self._last = now

    async def beat(self, *, reachable: bool) -> None:
        """While players cannot reach the bot it skips, and the next beat makes up for that."""
        now = self._clock()
        if not reachable:
            self._last = None
        elif self._last is None or (self.is_steady and now - self._last > _ASLEEP):
            await self.start()
        elif now - self._last >= BEAT:
            self._last = None  # If this cannot be saved, nor can anybody's move.
            async with self._database.write() as session:
                await self._record(session, now)
            self._last = now

    async def _record(self, session: Session, now: datetime) -> None:
        for shard in self._shards.ids:
            await session.merge(Heartbeat(shard_count=self._shards.total, shard=shard, alive_at=now))
