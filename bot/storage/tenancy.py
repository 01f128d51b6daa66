"""Making sure that no two running bots serve the same shard of one database.

Both kinds of lock end with the process that holds them, however it dies.
"""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import AbstractContextManager, asynccontextmanager

from filelock import FileLock, Timeout
from sqlalchemy import func, select, text
from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.shards import Shards
from bot.storage.database import Database, StorageError

log = logging.getLogger(__name__)

_CHECK_SECONDS = 2
_COUNTS_IN_USE = text(
    "SELECT classid FROM pg_locks WHERE locktype = 'advisory' AND objsubid = 2"
    " AND database = (SELECT oid FROM pg_database WHERE datname = current_database())"
)


@asynccontextmanager
async def tenancy(database: Database, shards: Shards) -> AsyncIterator[asyncio.Future[None]]:
    """Raises `StorageError` if another bot has a shard. So does the future, if one takes it later."""
    database.require_a_home()
    if database.is_sqlite:
        with _whole_file(database, shards):
            yield asyncio.get_running_loop().create_future()
        return
    lease = _Lease(database, shards)
    with database.explaining():
        await lease.take()
    keeping = asyncio.create_task(lease.keep())
    try:
        yield keeping
    finally:
        keeping.cancel()
        await asyncio.wait([keeping])
        await lease.drop()


def _whole_file(database: Database, shards: Shards) -> AbstractContextManager[object]:
    if not shards.are_all:
        raise StorageError(
            "SHARD_IDS shares the work between processes, which needs a PostgreSQL DATABASE_URL."
        )
    try:
        return FileLock(f"{database.url.database}-lock").acquire(blocking=False)
    except Timeout:
        raise StorageError(f"Another bot is already running on {database.url}. Stop it first.") from None


class _Lease:
    """A PostgreSQL advisory lock for each shard, on a connection of its own."""

    def __init__(self, database: Database, shards: Shards) -> None:
        self._engine = database.engine.execution_options(isolation_level="AUTOCOMMIT")
        self._shards = shards
        self._connection: AsyncConnection | None = None

    async def take(self) -> None:
        total = self._shards.total
        self._connection = connection = await self._engine.connect()
        try:
            for shard in self._shards.ids:
                if not await connection.scalar(select(func.pg_try_advisory_lock(total, shard))):
                    raise StorageError(f"Another bot is already serving shard {shard}. Check SHARD_IDS.")
            if others := set(await connection.scalars(_COUNTS_IN_USE)) - {total}:
                raise StorageError(f"Another bot has SHARD_COUNT={others.pop()}, and all must have the same.")
        except StorageError:
            await self.drop()
            raise

    async def keep(self) -> None:
        """The locks are lost with the connection, as when the server restarts."""
        while True:
            await asyncio.sleep(_CHECK_SECONDS)
            try:
                await (self._connection.scalar(select(1)) if self._connection else self.take())
            except (SQLAlchemyError, OSError):
                if self._connection:
                    log.warning("Lost the connection to the database. Trying again.")
                await self.drop()

    async def drop(self) -> None:
        if connection := self._connection:
            self._connection = None
            # Returned to the pool, it would keep its locks.
            await connection.invalidate()
            await connection.close()
