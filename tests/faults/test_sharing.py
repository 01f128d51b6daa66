"""Several processes on one PostgreSQL database."""

import asyncio
from datetime import timedelta

import pytest
from sqlmodel import update

from bot.storage.tables.pace import Deadline
from tests.faults.rig import PATIENCE, Rig
from tests.standin import text_of
from tests.support.databases import needs_postgresql, on_server, postgresql_database

pytestmark = needs_postgresql


@pytest.fixture
async def rig(discord, tmp_path):
    async with postgresql_database() as url, Rig(discord, url, tmp_path) as rig:
        yield rig


async def test_no_action_deadline_or_post_is_handled_twice(rig):
    discord = rig.discord
    discord.nonce_life = 0  # So that Discord hides no repeat.
    tables = [await rig.table(discord.add_guild(shard, of=2)) for shard in (0, 1, 0, 1)]

    def launch(shard):
        return rig.launch(SHARD_COUNT="2", SHARD_IDS=str(shard), WORKER_PROCESSES="0")

    async def play(table):
        for _ in range(3):
            await table.play_turn()

    await launch(0)
    await rig.all_posted(tables[0])
    assert discord.history(tables[1].channel) == []
    await launch(1)
    await asyncio.gather(*map(play, tables))
    assert [await rig.audit(table) for table in tables] == [6] * 4

    def reminders(table):
        return [post for post in discord.history(table.channel) if "⏰" in text_of(post)]

    async with rig.app.database.write() as session:
        now = rig.app.clock()
        await session.exec(update(Deadline).values(due_at=now + timedelta(hours=1), wake_at=now, told=1))
    await discord.until(lambda: all(map(reminders, tables)), PATIENCE)

    others = "FROM pg_stat_activity WHERE pid <> pg_backend_pid()"
    await on_server(
        f"SELECT pg_terminate_backend(pid) {others} AND datname = '{rig.app.database.url.database}'"
    )
    await asyncio.gather(*(table.play_turn() for table in tables))
    assert [await rig.audit(table) for table in tables] == [8] * 4
    assert [len(reminders(table)) for table in tables] == [1] * 4
    assert len([call for call in discord.calls if call.path.endswith("/commands")]) == 1
    assert [await bot.stop() for bot in rig.bots] == [0, 0]
    rig.assert_no_secret_logged()
    discord.assert_clean()
