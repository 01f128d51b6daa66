"""What the subcommands that use the host's settings and database share."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from bot.settings import Settings, SettingsError, read_settings
from bot.storage import Database, StorageError
from rules.engine import Refusal

T = TypeVar("T")


@contextmanager
def host_settings() -> Iterator[Settings]:
    """Unusable settings, or an unusable database inside the block, become one plain line."""
    try:
        yield read_settings()
    except (SettingsError, StorageError) as error:
        raise Refusal(str(error)) from None


def with_database(work: Callable[[Database], Awaitable[T]]) -> T:
    """The host's database as it is, neither created nor migrated."""

    async def connected(url: str) -> T:
        async with Database(url) as database:
            with database.explaining():
                return await work(database)

    with host_settings() as settings:
        return asyncio.run(connected(settings.database_url))
