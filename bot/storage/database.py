"""Opening the database, and the two kinds of transaction."""

import asyncio
import os
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, nullcontext
from pathlib import Path
from typing import Any, Self

from alembic.util import CommandError
from sqlalchemy import URL, Connection, NullPool, create_engine, event, make_url, text
from sqlalchemy.exc import ArgumentError, DBAPIError, SQLAlchemyError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine
from sqlmodel.ext.asyncio.session import AsyncSession as Session

from bot.storage.schema import Schema, schema_of, upgrade

__all__ = ["Database", "Session", "StorageError"]

_DRIVERS = {"sqlite": "aiosqlite", "postgresql": "asyncpg"}
_EXAMPLE = "sqlite+aiosqlite:///games.db"
_POSTGRESQL_OPTIONS = {"host", "port", "ssl", "passfile", "target_session_attrs"}
OWNER_ONLY = 0o600
"""For files that hold dice seeds and sealed bids."""
_POSTGRESQL: dict[str, Any] = {
    "pool_pre_ping": True,
    # Keepalives let the server notice a dead machine, and free its shards, within a minute.
    "connect_args": {
        "command_timeout": 120,
        "server_settings": {
            "lock_timeout": "30s",
            "tcp_keepalives_idle": "20",
            "tcp_keepalives_interval": "4",
        },
    },
}


class StorageError(Exception):
    """One plain line for the host. It never holds a password."""


class Database:
    """`async with` only closes it: `open` is what creates or migrates the tables."""

    def __init__(self, url: str | URL) -> None:
        self.url = _async_url(url)
        self.is_sqlite = self.url.get_backend_name() == "sqlite"
        in_memory = self.is_sqlite and self.url.database in (None, "", ":memory:")
        self.file = Path(self.url.database or "") if self.is_sqlite and not in_memory else None
        try:
            self.engine = create_async_engine(
                self.url, hide_parameters=True, **({} if self.is_sqlite else _POSTGRESQL)
            )
        except ImportError:
            raise StorageError("PostgreSQL needs its driver: pip install '.[postgresql]'.") from None
        except (ArgumentError, ValueError):
            raise StorageError(f"DATABASE_URL should look like {_EXAMPLE}.") from None
        if self.is_sqlite:
            _tune_sqlite(self.engine)
        self._writer = self.engine.execution_options(begin="BEGIN IMMEDIATE")
        # SQLite has one writer, and a queue here is far fairer than its busy-waiting. On PostgreSQL the same
        # queue keeps a server's changes in series, since one process serves each server.
        self._write_lock = asyncio.Lock()
        self._read_lock = self._write_lock if in_memory else nullcontext()

    async def open(self) -> None:
        """Create the tables, or bring them up to date."""
        try:
            with self.explaining():
                if self.file and not self.file.exists():
                    self.require_a_home()
                    self.file.touch(OWNER_ONLY)
                if self.is_sqlite:
                    _run_directly(self.url, "PRAGMA schema_version")
                # SQLite alters a table by copying and dropping it, which must not cascade.
                async with self._writer.execution_options(foreign_keys=False).begin() as connection:
                    await connection.run_sync(upgrade)
        except StorageError:
            await self.close()
            raise

    async def close(self) -> None:
        await self.engine.dispose()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    def require_a_home(self) -> None:
        """Refuses an SQLite database that has nowhere lasting to be written."""
        if not self.is_sqlite:
            return
        if self.file is None:
            raise StorageError(f"DATABASE_URL names no file, so nothing would be kept. Try {_EXAMPLE}.")
        if not self.file.parent.is_dir():
            raise StorageError(f"There is no folder {self.file.parent} for {self.url}.")
        for path in (self.file.parent, self.file):
            if path.exists() and not os.access(path, os.W_OK):
                raise StorageError(f"This user may not write to {path.absolute()}.")

    async def damage(self) -> str | None:
        """The first fault that SQLite finds in its file, if any."""
        if not self.is_sqlite:
            return None
        async with self.engine.connect() as connection:
            found = await connection.scalar(text("PRAGMA integrity_check(1)"))
        return None if found == "ok" else " ".join(found.split())

    async def schema(self) -> Schema:
        if self.file:
            if not self.file.exists():
                return "empty"
            _run_directly(self.url, "PRAGMA schema_version")
        async with self.engine.connect() as connection:
            return await connection.run_sync(schema_of)

    async def copy_file_to(self, copy: Path) -> None:
        """SQLite's own online copy, which takes any schema as it is."""
        await asyncio.to_thread(_run_directly, self.url, "VACUUM INTO ?", str(copy))

    @contextmanager
    def explaining(self, failure: str | None = None) -> Iterator[None]:
        """Turns whatever the drivers raise into a `StorageError`."""
        try:
            yield
        except (SQLAlchemyError, CommandError, OSError) as error:
            failure = failure or f"Cannot use the database {self.url}"
            raise StorageError(f"{failure}: {_cause(error)}.") from error

    @asynccontextmanager
    async def read(self) -> AsyncIterator[Session]:
        async with self._read_lock, Session(self.engine, expire_on_commit=False) as session:
            yield session

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[AsyncConnection]:
        """Every query sees the same moment, which is not so in `read`."""
        isolation = {"begin": "BEGIN"} if self.is_sqlite else {"isolation_level": "REPEATABLE READ"}
        async with self.engine.execution_options(**isolation).begin() as connection:
            yield connection

    @asynccontextmanager
    async def write(self) -> AsyncIterator[Session]:
        """Commits on leaving, unless by an exception. Do nothing slow inside, and open no other."""
        async with self._write_lock, Session(self._writer, expire_on_commit=False) as session:
            yield session
            await session.commit()


def _async_url(given: str | URL) -> URL:
    try:
        url = make_url(given)
    except (ArgumentError, ValueError):
        raise StorageError(f"DATABASE_URL should look like {_EXAMPLE}.") from None
    backend = url.get_backend_name()
    if backend == "postgres":  # As hosting services spell it.
        backend = "postgresql"
    if backend not in _DRIVERS:
        raise StorageError(f'DATABASE_URL names "{backend}", but only sqlite and postgresql will do.')
    url = url.set(drivername=f"{backend}+{_DRIVERS[backend]}")
    return url if backend == "sqlite" else _for_asyncpg(url)


def _for_asyncpg(url: URL) -> URL:
    """Hosting services write libpq's options. A password is hidden in messages only in its proper place."""
    if "@" in f"{url.host}{url.database}":
        raise StorageError("In DATABASE_URL, write any @ in the password as %40.")
    options = {"ssl" if name == "sslmode" else name: value for name, value in url.query.items()}
    password = options.pop("password", None)
    if unknown := options.keys() - _POSTGRESQL_OPTIONS:
        raise StorageError(f"DATABASE_URL has the option {min(unknown)}, which the driver lacks. Remove it.")
    return url.set(query=options, password=str(password) if password else None)


def _cause(error: Exception) -> str:
    if isinstance(error, CommandError):
        return f"it comes from a later release or another program ({error})"
    return str(error.orig if isinstance(error, DBAPIError) else error).partition("\n")[0]


def _run_directly(url: URL, statement: str, *values: str) -> None:
    """Not through aiosqlite, whose thread can outlive the event loop if it fails to connect."""
    with create_engine(url.set(drivername="sqlite"), poolclass=NullPool).connect() as connection:
        connection.exec_driver_sql(statement, values)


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
        if begin := options.get("begin"):
            connection.exec_driver_sql(begin)
