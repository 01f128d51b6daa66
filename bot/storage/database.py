"""Opening the database, and the two kinds of transaction."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext
from typing import Any

from alembic.util import CommandError
from sqlalchemy import URL, Connection, NullPool, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, SQLAlchemyError
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine
from sqlmodel.ext.asyncio.session import AsyncSession as Session

from bot.storage.schema import upgrade

__all__ = ["Database", "Session", "StorageError"]

_DRIVERS = {"sqlite": "aiosqlite", "postgresql": "asyncpg"}
_EXAMPLE = "sqlite+aiosqlite:///games.db"


class StorageError(Exception):
    """One plain line for the host. It never holds a password."""


class Database:
    def __init__(self, url: str) -> None:
        self.url = _async_url(url)
        try:
            self.engine = create_async_engine(self.url, hide_parameters=True)
        except ImportError as error:
            raise StorageError(f"DATABASE_URL needs the {error.name} package: install it.") from None
        except (ArgumentError, ValueError):
            raise StorageError(f"DATABASE_URL should look like {_EXAMPLE}.") from None
        self._is_sqlite = self.url.get_backend_name() == "sqlite"
        if self._is_sqlite:
            _tune_sqlite(self.engine)
        self._writer = self.engine.execution_options(writing=True)
        # SQLite has one writer, and a queue here is far fairer than its busy-waiting.
        self._write_lock = asyncio.Lock() if self._is_sqlite else nullcontext()
        has_one_connection = self._is_sqlite and self.url.database in (None, "", ":memory:")
        self._read_lock = self._write_lock if has_one_connection else nullcontext()

    async def open(self) -> None:
        """Create the tables, or bring them up to date."""
        try:
            if self._is_sqlite:
                _probe_sqlite(self.url)
            # SQLite alters a table by copying and dropping it, which must not cascade.
            async with self._writer.execution_options(foreign_keys=False).begin() as connection:
                await connection.run_sync(upgrade)
        except (SQLAlchemyError, CommandError, OSError) as error:
            await self.close()
            raise StorageError(f"Cannot use the database {self.url}: {_cause(error)}.") from error

    async def close(self) -> None:
        await self.engine.dispose()

    @asynccontextmanager
    async def read(self) -> AsyncIterator[Session]:
        async with self._read_lock, Session(self.engine, expire_on_commit=False) as session:
            yield session

    @asynccontextmanager
    async def write(self) -> AsyncIterator[Session]:
        """Commits on leaving, unless by an exception. Do nothing slow inside, and open no other."""
        async with self._write_lock, Session(self._writer, expire_on_commit=False) as session:
            yield session
            await session.commit()


def _async_url(text: str) -> URL:
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        raise StorageError(f"DATABASE_URL should look like {_EXAMPLE}.") from None
    backend = url.get_backend_name()
    if backend not in _DRIVERS:
        raise StorageError(f'DATABASE_URL names "{backend}", but only sqlite and postgresql will do.')
    return url.set(drivername=f"{backend}+{_DRIVERS[backend]}")


def _cause(error: Exception) -> str:
    if isinstance(error, CommandError):
        return f"it comes from a later release or another program ({error})"
    return str(error.orig if isinstance(error, DBAPIError) else error).partition("\n")[0]


def _probe_sqlite(url: URL) -> None:
    """When aiosqlite fails to connect, its thread can outlive the event loop and print a traceback."""
    with create_engine(url.set(drivername="sqlite"), poolclass=NullPool).connect() as connection:
        connection.exec_driver_sql("PRAGMA schema_version")


def _tune_sqlite(engine: AsyncEngine) -> None:
    @event.listens_for(engine.sync_engine, "connect")
    def configure(connection: Any, _record: object) -> None:
        # Left to itself the driver begins a transaction only at the first write, which loses updates.
        connection.isolation_level = None
        cursor = connection.cursor()
        for pragma in ("journal_mode = WAL", "synchronous = FULL"):
            cursor.execute(f"PRAGMA {pragma}")
        cursor.close()

    @event.listens_for(engine.sync_engine, "begin")
    def begin(connection: Connection) -> None:
        options = connection.get_execution_options()
        foreign_keys = options.get("foreign_keys", True)
        if connection.info.get("foreign_keys") != foreign_keys:
            connection.exec_driver_sql(f"PRAGMA foreign_keys = {foreign_keys}")
            connection.info["foreign_keys"] = foreign_keys
        connection.exec_driver_sql("BEGIN IMMEDIATE" if options.get("writing") else "BEGIN")
