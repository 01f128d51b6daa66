"""Backing up, restoring, and so moving between SQLite and PostgreSQL."""

import asyncio
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import select

from bot.storage import Database, StorageError
from bot.storage.backups import back_up, restore
from bot.storage.tables import all_tables
from rules.engine import Answer
from rules.solar.operations.income import Income
from rules.solar.operations.research import Research
from rules.solar.turn import EndTurn
from tests.support.host import Host
from tests.support.stored_games import Mailbox, open_game, open_question


async def contents(database):
    async with database.snapshot() as connection:
        return {
            name: (await connection.execute(select(table).order_by(*table.primary_key))).all()
            for name, table in all_tables().tables.items()
        }


async def test_a_restored_database_has_every_row_and_its_games_go_on(host, new_url, clock, tmp_path):
    game = await open_game(host.app)
    await host.app.games.submit(game, "white", Research("thruster", 1), key="a click")
    assert await back_up(host.app.database, tmp_path / "backup.db") == 1
    assert (tmp_path / "backup.db").stat().st_mode & 0o077 == 0
    async with Database(new_url) as target:
        assert await restore(tmp_path / "backup.db", target) == 1
        assert await contents(target) == await contents(host.app.database)

    moved, mailbox = Host(new_url, clock), Mailbox()
    app = await moved.start()
    app.connect(mailbox)
    await app.games.submit(game, "green", Answer(await open_question(app, game), "pass"))
    assert await open_game(app, channel=2) == game + 1
    await app.background.drain()
    await moved.stop()
    assert any("is auctioning" in post.text for post in mailbox.take())


async def test_a_backup_taken_during_play_is_of_one_moment(host, tmp_path):
    game = await open_game(host.app)
    backup = asyncio.create_task(back_up(host.app.database, tmp_path / "backup.db"))
    while not backup.done():
        mover = (await host.app.games.get(game)).state.game.active
        await host.app.games.submit(game, mover, Income(), EndTurn())
    with closing(sqlite3.connect(tmp_path / "backup.db")) as copy:
        latest = "SELECT version, (SELECT max(number) FROM log), (SELECT max(number) FROM outbox) FROM games"
        assert len(set(copy.execute(latest).fetchone())) == 1


async def test_nothing_is_ever_overwritten(host, tmp_path):
    await open_game(host.app)
    await back_up(host.app.database, tmp_path / "backup.db")
    await open_game(host.app, channel=2)
    before, file = await contents(host.app.database), (tmp_path / "backup.db").read_bytes()
    with pytest.raises(StorageError, match="already exists"):
        await back_up(host.app.database, tmp_path / "backup.db")
    with pytest.raises(StorageError, match="is not empty"):
        await restore(tmp_path / "backup.db", host.app.database)
    assert (await contents(host.app.database), (tmp_path / "backup.db").read_bytes()) == (before, file)


@pytest.mark.parametrize(("data", "cause"), [(b"", "not a backup"), (b"Buy water. " * 99, "not a database")])
async def test_a_file_that_is_no_backup_is_refused(tmp_path, data, cause):
    (tmp_path / "notes").write_bytes(data)
    async with Database(f"sqlite:///{tmp_path}/new.db") as target:
        with pytest.raises(StorageError, match=cause):
            await restore(tmp_path / "notes", target)
    assert not (tmp_path / "new.db").exists()
