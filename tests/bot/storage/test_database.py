import asyncio
import sqlite3
from contextlib import closing
from datetime import UTC, datetime

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.operations import Operations
from sqlalchemy import BigInteger, text
from sqlalchemy.exc import IntegrityError
from sqlmodel import select

from bot.storage import Database, StorageError
from bot.storage.calls import StoredCalls
from bot.storage.people import forget, remember
from bot.storage.tables import all_tables
from bot.storage.tables.games import GameRow, SeatRow
from bot.storage.tables.people import Person
from bot.ui import StoredCall, User

NOW = datetime(2030, 1, 1, tzinfo=UTC)


sqlite_only = pytest.mark.parametrize("database_kind", ["sqlite"])


@pytest.fixture
async def database(database_url):
    async with Database(database_url) as database:
        yield database


async def test_the_migrations_build_exactly_the_tables_that_the_models_declare(database):
    async with database.engine.connect() as connection:
        differences = await connection.run_sync(
            lambda sync: compare_metadata(MigrationContext.configure(sync), all_tables())
        )
    assert differences == [], "Draft a migration: python -m bot.storage.draft What changed"


def test_discord_ids_have_64_bits_and_users_are_in_one_table():
    columns = [column for table in all_tables().tables.values() for column in table.columns]
    ids = [c for c in columns if c.name.endswith(("user_id", "channel_id", "server_id", "message_id"))]
    assert all(isinstance(column.type, BigInteger) for column in ids)
    assert [column.table.name for column in ids if "user" in column.name] == ["people"]


@sqlite_only
async def test_commits_are_durable_and_references_are_checked(database):
    async with database.read() as session:
        assert await session.scalar(text("PRAGMA journal_mode")) == "wal"
        assert await session.scalar(text("PRAGMA synchronous")) == 2
    with pytest.raises(IntegrityError):
        async with database.write() as session:
            session.add(SeatRow(game_id=404, colour="red", place=0))


@sqlite_only
async def test_a_migration_that_rebuilds_a_table_keeps_the_rows_that_refer_to_it(database, monkeypatch):
    async with database.write() as session:
        host = await remember(session, User(1, "Ann"))
        place = {"server_id": 1, "channel_id": 1, "live_channel_id": 1}
        session.add(GameRow(id=1, host_id=host, preset="basic", created_at=NOW, changed_at=NOW, **place))
        await session.flush()
        session.add(SeatRow(game_id=1, colour="red", place=0))

    def rebuild(connection):
        with Operations(MigrationContext.configure(connection)).batch_alter_table("games", recreate="always"):
            pass

    monkeypatch.setattr("bot.storage.database.upgrade", rebuild)
    await database.open()
    async with database.read() as session:
        assert (await session.exec(select(SeatRow.colour))).all() == ["red"]


async def test_two_processes_lose_no_update(database):
    other = Database(database.url)
    async with database.write() as session:
        session.add(Person(id=1, user_id=0, name="counter"))

    async def count(through):
        async with through.write() as session:
            (await session.get_one(Person, 1, with_for_update=True)).user_id += 1

    await asyncio.gather(*(count(through) for through in [database, other] * 10))
    await other.close()
    async with database.read() as session:
        assert (await session.get_one(Person, 1)).user_id == 20


async def test_a_person_keeps_one_row_until_forgotten(database):
    async with database.write() as session:
        first = await remember(session, User(2**62, "Ann"))
        assert await remember(session, User(2**62, "Annie")) == first
        assert (await session.exec(select(Person.name))).all() == ["Annie"]
        await forget(session, 2**62)
        assert (await session.exec(select(Person.id, Person.user_id, Person.name))).all() == [
            (first, None, None)
        ]


async def test_a_spent_call_stays_spent_when_shown_again(database):
    calls = StoredCalls(database, lambda: NOW)
    await calls.keep({"a": b"first", "b": b"second"})
    await calls.spend("a")
    await calls.keep({"a": b"first"})
    found = [await calls.find(call_id) for call_id in "abc"]
    assert found == [StoredCall(b"first", True), StoredCall(b"second", False), None]


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("games.db", "should look like"),
        ("mysql://ann:hunter2@/games", "only sqlite and postgresql"),
        ("sqlite://ann:hunter2@/games.db", "should look like"),
        ("sqlite:///{tmp}/missing/games.db", "no folder"),
        ("sqlite:///{tmp}/notes.txt", "not a database"),
        ("sqlite:///{tmp}/future.db", "later release"),
    ],
)
async def test_a_bad_database_gets_one_plain_line(tmp_path, url, cause):
    (tmp_path / "notes.txt").write_text("Buy more water. " * 100)
    with closing(sqlite3.connect(tmp_path / "future.db")) as future:
        future.executescript("CREATE TABLE alembic_version AS SELECT 'next' AS version_num")
    with pytest.raises(StorageError, match=cause) as raised:
        await Database(url.format(tmp=tmp_path)).open()
    assert "\n" not in str(raised.value)
    assert "hunter2" not in str(raised.value)


def test_a_hosting_services_url_suits_the_driver_and_shows_no_password():
    url = Database("postgres://ann@127.0.0.1/games?sslmode=require&password=hunter2").url
    assert (url.password, url.query) == ("hunter2", {"ssl": "require"}) and "hunter2" not in str(url)
