import asyncio

import pytest

from bot.shards import Shards
from bot.storage import Database, StorageError
from bot.storage.tenancy import tenancy
from tests.support.databases import needs_postgresql, on_server, postgresql_database


async def test_a_shard_has_one_bot_at_a_time(new_url):
    async with Database(new_url) as first, Database(new_url) as second:
        async with tenancy(first, Shards()):
            with pytest.raises(StorageError, match="Another bot is already"):
                async with tenancy(second, Shards()):
                    pass
        async with tenancy(second, Shards()) as evicted:
            assert not evicted.done()


async def test_sqlite_is_not_shared(tmp_path):
    with pytest.raises(StorageError, match="needs a PostgreSQL"):
        async with tenancy(Database(f"sqlite:///{tmp_path}/games.db"), Shards(2, (0,))):
            pass


@needs_postgresql
async def test_processes_must_agree_on_the_number_of_shards():
    async with postgresql_database() as url, Database(url) as first, Database(url) as second:
        first_half, second_half = Shards(2, (0,)), Shards(2, (1,))
        async with tenancy(first, first_half), tenancy(second, second_half):
            with pytest.raises(StorageError, match="SHARD_COUNT=2"):
                async with tenancy(second, Shards(3, (2,))):
                    pass


@needs_postgresql
async def test_a_bot_whose_shard_is_taken_while_it_is_cut_off_is_told_to_stop(monkeypatch):
    def refuse():
        raise ConnectionRefusedError

    monkeypatch.setattr("bot.storage.tenancy._CHECK_SECONDS", 0.05)
    async with postgresql_database() as url, Database(url) as first, Database(url) as second:
        own = f"FROM pg_stat_activity WHERE datname = '{first.url.database}'"
        async with tenancy(first, Shards()) as evicted:
            monkeypatch.setattr(first.engine.pool, "connect", refuse)
            await on_server(f"SELECT pg_terminate_backend(pid, 5000) {own}")
            async with tenancy(second, Shards()):
                monkeypatch.delattr(first.engine.pool, "connect")
                with pytest.raises(StorageError, match="already serving shard 0"):
                    await asyncio.wait_for(evicted, 30)
