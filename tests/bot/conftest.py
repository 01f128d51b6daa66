"""Fixtures that drive the whole bot. Override `modules` or `app_options` in a test file to change it."""

import asyncio
import shutil
from contextlib import AsyncExitStack

import pytest
import simcord

from bot.commands import MODULES
from bot.discord_front.client import create_bot
from tests.support.databases import SERVER, postgresql_database
from tests.support.discord_table import DiscordServer
from tests.support.fake_clock import FakeClock
from tests.support.host import Host
from tests.support.terminal_table import TerminalTable


@pytest.fixture
def modules():
    return MODULES


@pytest.fixture
def app_options():
    """For `App`, such as `{"pictures": True}`, `{"dice": [3, 1]}` or a `chooser` for computer players."""
    return {}


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture
def database_kind():
    """Override it with `params=BOTH_KINDS` to run a file's tests on PostgreSQL too."""
    return "sqlite"


async def _migrate(database):
    host = Host(database, FakeClock())
    await host.start()
    await host.stop()


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    """Migrated once, then copied for each test."""
    path = tmp_path_factory.mktemp("database") / "empty.db"
    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        runner.run(_migrate(path))
    return path


@pytest.fixture(scope="session")
def empty_postgresql():
    if not SERVER:
        yield None
        return
    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        kept = AsyncExitStack()
        url = runner.run(kept.enter_async_context(postgresql_database()))
        runner.run(_migrate(url))
        yield url
        runner.run(kept.aclose())


@pytest.fixture
async def database_url(database_kind, empty_database, empty_postgresql, tmp_path):
    if database_kind == "sqlite":
        yield f"sqlite:///{shutil.copy(empty_database, tmp_path / 'games.db')}"
    else:
        async with postgresql_database(like=empty_postgresql) as url:
            yield url


@pytest.fixture
async def host(database_url, clock, app_options):
    host = Host(database_url, clock, **app_options)
    await host.start()
    yield host
    await host.stop()


@pytest.fixture
def table(host, modules):
    return TerminalTable(host, modules)


@pytest.fixture
async def server(host, modules):
    # Not `simcord.run`, which must be entered and left in one task, as a fixture is not.
    env = simcord.Env(create_bot(host.app, modules), settle_timeout=60)
    await env.start()
    server = DiscordServer(env, host, modules)
    await env.settle()
    yield server
    await env.shutdown()
    env.raise_errors()
