"""The real bot process between the stand-in and a database, with games to play and a way to audit them."""

import asyncio
import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import count

from sqlmodel import col, select

from bot.app import App
from bot.games.preferences import MAPS
from bot.settings import Settings
from bot.storage.tables.history import LogEntry, Receipt
from bot.storage.tables.outbox import OutboxRow
from bot.ui import User
from tests.standin import text_of

TOKEN = "never.in.logs"
PATIENCE = 90
"""Seconds. Only a failure waits this long."""

SEATS = ("white", "green")
_POSITION = "[seats.white]\nwts = 0\n[seats.green]\nwts = 0\n"
_DONE = {"income": "of income", "end": "Your turn is over"}
_TURN_POST = re.compile(r"\*\*Year (\d+)\*\* · \S+ (\w+)")


@dataclass
class Table:
    """A game in which two people take income and end their turns. `sent` has every try at either."""

    discord: object
    id: int
    channel: int
    users: dict
    sent: list = field(default_factory=list)
    moves: int = 0

    @property
    def mover(self):
        return self.users[SEATS[self.moves // 2 % 2]]

    async def slash(self, user, command, /, **options):
        return await (await self.discord.slash(user, self.channel, command, **options)).answer(PATIENCE)

    async def try_move(self):
        command = ("income", "end")[self.moves % 2]
        self.sent.append(await self.discord.slash(self.mover, self.channel, command))
        return self.sent[-1]

    async def move(self):
        """A refusal counts: it means that an earlier try, whose answer was lost, had gone through."""
        answer = await (await self.try_move()).answer(PATIENCE)
        self.moves += 1
        return answer

    async def play_turn(self):
        for command in ("income", "end"):
            assert _DONE[command] in (answer := await self.move()).text, answer.text

    def confirmed(self):
        """The ids of the interactions whose senders were told that they had worked."""
        return {
            each.payload["id"]
            for each in self.sent
            if any(_DONE[each.payload["data"]["name"]] in reply.text for reply in each.replies)
        }

    def turns_posted(self):
        found = (_TURN_POST.match(text_of(post)) for post in self.discord.history(self.channel))
        return [(int(match[1]), match[2].lower()) for match in found if match]


class Rig:
    """`app` is the test's own way in to the database. It does no background work."""

    def __init__(self, discord, database_url, folder):
        self.discord = discord
        discord.ack_deadline = PATIENCE  # Speed is for the benchmarks to judge.
        self.app = App(Settings(_env_file=None, database_url=database_url, worker_processes=0))
        self.bots = []
        self._environment = {"DISCORD_TOKEN": TOKEN, "DATABASE_URL": database_url}
        self._folder = folder
        self._names = count(1)

    async def __aenter__(self):
        await self.app.start()
        return self

    async def __aexit__(self, *_):
        await asyncio.gather(*(bot.stop() for bot in self.bots))
        await self.app.stop()

    @property
    def output(self):
        return "".join(bot.output for bot in self.bots)

    async def launch(self, *, wait=True, **settings):
        port = self.app.database.url.port
        bot = await self.discord.launch(
            "bot.cli:main",
            "run",
            env=self._environment | settings,
            cwd=self._folder,
            allow_ports=[port] if port else [],
            seconds=PATIENCE if wait else None,
        )
        self.bots.append(bot)
        return bot

    async def table(self, guild=None, *, maps="never", position=_POSITION):
        guild, number = guild or self.discord.guild_id, next(self._names)
        channel = self.discord.add_channel(f"game-{number}", guild)
        players = {seat: User(self.discord.add_user(f"{seat}{number}"), f"{seat}{number}") for seat in SEATS}
        match = await self.app.lobby.open_position(guild, channel, players["white"], position, players)
        async with self.app.games.editing(match.id) as (_, editing):
            editing.row.preferences = {MAPS.key: maps}
        return Table(self.discord, match.id, channel, {seat: user.id for seat, user in players.items()})

    async def all_posted(self, table):
        async with asyncio.timeout(PATIENCE):
            while await self._rows(select(OutboxRow.id).filter_by(game_id=table.id, pending=True)):  # noqa: ASYNC110
                await asyncio.sleep(0.05)

    async def audit(self, table):
        """Each confirmed action is stored once, and each turn announced once, in order. Counts them."""
        await self.all_posted(table)
        entries = await self._rows(select(LogEntry).filter_by(game_id=table.id).order_by(LogEntry.number))
        logged = [(entry.seat, action["kind"]) for entry in entries for action in entry.actions]
        assert logged == [(SEATS[n // 2 % 2], ("income", "end-turn")[n % 2]) for n in range(len(logged))]
        keys = [each.payload["id"] for each in table.sent]
        effective = set(await self._rows(select(Receipt.key).where(col(Receipt.key).in_(keys))))
        assert table.confirmed() <= effective
        assert table.moves <= len(logged) == len(effective) <= table.moves + 1
        incomes = Counter(seat for seat, kind in logged if kind == "income")
        wts = (await self.app.games.get(table.id)).state.game.wts
        assert wts == {seat: 2 * incomes[seat] for seat in SEATS}
        posted, played = table.turns_posted(), [(1 + n // 2, SEATS[n % 2]) for n in range(len(logged) // 2)]
        assert posted == played, f"Posted {posted}; {self.discord.repeats_forgotten} nonces had expired"
        return len(logged)

    def assert_no_secret_logged(self):
        tokens = [each.payload["token"] for each in self.discord.interactions]
        output = self.output
        assert [s for s in (TOKEN, self.app.database.url.password, *tokens) if s and s in output] == []

    async def _rows(self, query):
        async with self.app.database.read() as session:
            return (await session.exec(query)).all()
