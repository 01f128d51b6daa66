"""Two tables differ only in Green's secrets, so all that anyone else can get from them must be identical.

That catches a secret however it is encoded: in a figure, a button, a picture or a file.
"""

import asyncio
import logging
import re
import shutil
from types import SimpleNamespace

import pytest

from bot.commands import MODULES
from bot.ui.registry import load_commands, slash_commands
from tests.support.fake_clock import FakeClock
from tests.support.host import Host
from tests.support.terminal_table import TerminalTable

COMMAND_LOGGED = re.compile(r"'[a-z -]+' in channel -?\d+: (done|refused( \([\w .-]+\))?), \d+ ms")
COMMANDS = slash_commands(load_commands(MODULES))
# These would settle the question or open another game, so the tests say when to run them.
LAST = ("pass", "tutorial")
LOOKS = (
    "/mat player:green",
    "/game export what:position",
    "/game log seat:green",
    "/deal player:green",
    "/plan to:deimos",
    "/design to:deimos",
)
SUGGESTIONS = [
    f"?/{name} {parameter.name}:"
    for name, command in COMMANDS.items()
    for parameter in command.parameters.values()
    if parameter.option.suggest
]
POSITION = """
preset = "{preset}"
[seats.white]
wts = 90
[seats.green]
wts = 90
hand = ["Hall Effect", "Mass Driver"]
rocket = {{ at = "LEO", cards = ["crew", "Mirror Steamer"], tanks = 6 }}
[seats.red]
wts = 90
"""


def contents(shown):
    reply = shown.reply
    return shown.text, reply.pings, reply.buttons, reply.selects, reply.form, reply.pictures, reply.files


class Twins:
    def __init__(self, tables):
        self.tables = tables

    async def open(self, preset):
        for table in self.tables:
            await table.start_from(POSITION.format(preset=preset))
        await self.alike("white: /games", "green: /games", "red: /games")

    async def secretly(self, line, *secrets):
        """Green says the line with a different secret at each table, and can see the difference."""
        said = [await t.say(f"green: {line.format(s)}") for t, s in zip(self.tables, secrets, strict=True)]
        first, second = ([contents(post) for post in exchange.posts] for exchange in said)
        assert first == second
        assert said[0].text != said[1].text

    async def alike(self, *lines):
        for line in lines:
            said = await asyncio.gather(*(table.attempt(line) for table in self.tables))
            first, second = ([contents(shown) for shown in exchange.messages] for exchange in said)
            assert first == second, line
        return said[0]

    async def sweep(self, *names):
        """A rival, an onlooker or a manager tries every suggestion and every command."""
        commands = [f"/{name}" for name in COMMANDS if name not in LAST]
        await self.alike(*(f"{name}: {line}" for name in names for line in (*SUGGESTIONS, *LOOKS, *commands)))

    async def wait(self, **duration):
        first, second = [[contents(post) for post in (await t.wait(**duration)).posts] for t in self.tables]
        assert first == second != []


@pytest.fixture
async def twins(empty_database, tmp_path, caplog, monkeypatch):
    # A clock's random nonce is in its own player's `/privacy` file.
    monkeypatch.setattr("bot.pace.deadlines.secrets", SimpleNamespace(token_hex=str))
    caplog.set_level(logging.DEBUG, "bot")
    hosts = [Host(shutil.copy(empty_database, tmp_path / name), FakeClock(), pictures=True) for name in "ab"]
    for host in hosts:
        await host.start()
    yield Twins([TerminalTable(host, MODULES) for host in hosts])
    for host in hosts:
        await host.stop()
    logged = [record.getMessage() for record in caplog.get_records("call")]
    assert [line for line in logged if not COMMAND_LOGGED.fullmatch(line)] == []


async def test_no_ceiling_order_plan_or_design_reaches_anyone_else(twins):
    await twins.open("basic")
    await twins.secretly("/orders bid limit:{} deck:robonaut", 73, 61)
    await twins.secretly("/orders favours answer:price price:{}", 47, 59)
    await twins.secretly("/orders hazards pay:{}", "always", "never")
    await twins.secretly("/orders queue step:{}", "take income", "research refinery")
    await twins.secretly("/design cards:{}", "Hall Effect", "Mass Driver")
    await twins.secretly("/plan to:{}", "Deimos", "Phobos")
    await twins.secretly("!Save A", None, None)
    await twins.alike("white: /research deck:thruster")
    await twins.secretly("/bid amount:{}", 83, 67)
    await twins.wait(hours=12)
    await twins.sweep("red", "host")

    # The limit is still in the state while the auctioneer decides, and stays secret after the sale.
    assert "Green at 1 WT" in (await twins.alike("red: /pass")).text
    await twins.alike(*(f"white: {line}" for line in ("/turn", "?/bid amount:", "/game export", *LOOKS)))
    assert "Green wins" in (await twins.alike("white: /pass")).text
    await twins.alike("white: /game log", "white: /game export", "red: /tutorial")

    await twins.alike("host: /game finish")
    assert "The chronicle" in (await twins.alike("host: !Confirm")).text
    await twins.alike("white: /game log", "white: /game export")


async def test_no_blind_bid_reaches_anyone_before_all_are_in(twins):
    await twins.open("colonization")
    await twins.alike("white: /colonization activism")
    await twins.secretly("/bid amount:{}", 9, 4)
    await twins.wait(hours=12)
    await twins.sweep("red")
    await twins.alike("red: /pass", "white: /turn")
    first, second = [(await table.say("white: /pass")).text for table in twins.tables]
    assert "Green 9" in first and "Green 4" in second


async def test_no_limit_for_a_contract_reaches_anyone_else(twins):
    await twins.open("contracts")
    await twins.secretly("/contract limit years:{} auctions:mine", 5, 7)
    await twins.alike("white: /contract auction name:honor-unity")
    await twins.secretly("/bid amount:{}", 2, 6)
    await twins.alike(*(f"red: {line}" for line in ("/turn", "?/bid amount:", "/game log")))
    assert "Green at 9 years" in (await twins.alike("red: /pass")).text
    await twins.alike(
        *(
            f"white: {line}"
            for line in ("/turn", "/contract plan", "?/bid amount:", "/game export what:position")
        )
    )
    assert "Green wins" in (await twins.alike("white: /pass")).text
    await twins.alike("white: /contract list", "white: /game log", "white: /game export")
