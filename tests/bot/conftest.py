"""Fixtures that drive the whole bot. Override `modules` or `app_options` in a test file to change it."""

import asyncio
import shutil

import pytest
import simcord

from bot.commands import MODULES
from bot.discord_front.client import create_bot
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


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    """Migrated once, then copied for each test."""

    async def migrate():
        await host.start()
        await host.stop()

    path = tmp_path_factory.mktemp("database") / "empty.db"
    host = Host(path, FakeClock())
    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        runner.run(migrate())
    return path


@pytest.fixture
async def host(empty_database, tmp_path, clock, app_options):
    host = Host(shutil.copy(empty_database, tmp_path / "games.db"), clock, **app_options)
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
