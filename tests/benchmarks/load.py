"""The real process under load from the stand-in, which shares its two cores.

Every stored game is a running Colonization game. Commands come at a fixed rate, whether or not the earlier
ones have been answered, and each turn's end posts its picture.
"""

import asyncio
from itertools import count
from random import Random
from tempfile import TemporaryDirectory
from time import monotonic

import psutil
from sqlalchemy import insert, select

from bot.benchmarks import Measurement, percentile
from bot.storage.tables import all_tables
from tests import standin
from tests.faults.rig import PATIENCE, SEATS, Rig, Table

STORED_GAMES = (1000, 10_000)
RATE = 20
SECONDS = 60

_POSITION = """
preset = "colonization"
options = ["freighter", "bernal", "colonist", "gw-thruster"]
year = 21
[seats.white]
wts = 12
hand = ["Ablative Plate"]
factories = ["Hygiea", "Lutetia"]
rocket = { at = "Hygiea", cards = ["Kuck Mosquito", "CVD Molding"] }
[seats.green]
wts = 9
factories = ["Ceres"]
rocket = { at = "LEO", cards = ["crew", "Hall Effect"], tanks = 4 }
"""
_A_TURN = ("turn", "score", "income", "game status", "end")
_TURNS = (_A_TURN, tuple("refuel" if command == "income" else command for command in _A_TURN))
"""One ends with a picture of the market, and the other with a map."""
_OPTIONS = {"refuel": {"source": "factory water"}}
_PER_GAME = ("games", "seats", "log", "turn_snapshots", "deadlines")


def measure():
    for games in STORED_GAMES:
        for figure in asyncio.run(_measure(games)):
            yield figure._replace(name=f"{figure.name}_{games}")


async def _measure(games):
    with TemporaryDirectory() as folder:
        url = f"sqlite:///{folder}/games.db"
        async with await standin.start() as discord, Rig(discord, url, folder) as rig:
            tables = await _store_games(rig, games)
            began = monotonic()
            bot = await rig.launch()
            ready = monotonic() - began
            await asyncio.sleep(5)
            return [Measurement("start_up", ready, "s", 3), *await _load(rig, bot, tables)]


async def _store_games(rig, games):
    """Copies of one game, each with its own channel and players. Returns those that will be played."""
    await rig.table(maps="always", position=_POSITION)
    discord, tables, ids = rig.discord, all_tables().tables, count(100)
    async with rig.app.database.write() as session:
        connection = await session.connection()
        await connection.execute(tables["outbox"].delete())
        await connection.execute(tables["games"].update().values(autopilot_due=False))
        await connection.execute(tables["deadlines"].update().values(wake_at=tables["deadlines"].c.due_at))
        rows = {name: (await connection.execute(select(tables[name]))).mappings().all() for name in _PER_GAME}
        copies, played = {name: [] for name in ("people", *_PER_GAME)}, []
        for game in range(2, games + 1):
            is_played = len(played) < RATE * SECONDS // len(_A_TURN)
            channel = discord.add_channel(f"game-{game}") if is_played else game
            users = {seat: discord.add_user(seat) if is_played else next(ids) for seat in SEATS}
            people = {seat: next(ids) for seat in SEATS}
            copies["people"] += [{"id": people[s], "user_id": users[s], "name": s} for s in SEATS]
            for name in _PER_GAME:
                for row in rows[name]:
                    own = {"id": game, "game_id": game, "channel_id": channel, "live_channel_id": channel}
                    own["person_id"] = people.get(row.get("colour"))
                    copies[name].append({column: own.get(column, value) for column, value in row.items()})
            played += [Table(discord, game, channel, users)] * is_played
        for name, copied in copies.items():
            await connection.execute(insert(tables[name]), copied)
    return played


async def _load(rig, bot, tables):
    discord, sent, ends, memory = rig.discord, [], {}, 0
    process, began = psutil.Process(bot.process.pid), monotonic()
    for number, (table, command) in enumerate(_schedule(tables)):
        await asyncio.sleep(began + number / RATE - monotonic())
        sent.append(await discord.slash(table.mover, table.channel, command, **_OPTIONS.get(command, {})))
        if command == "end":
            ends[table.channel] = sent[-1].at
        if number % RATE == 0:
            memory = max(memory, sum(p.memory_info().rss for p in (process, *process.children())))
    acknowledged = [(await each.reply(0, PATIENCE)).latency * 1000 for each in sent]
    answered = [(await each.answer(PATIENCE)).latency * 1000 for each in sent]
    for table in tables:
        await rig.all_posted(table)
        assert table.turns_posted(), f"Game {table.id}'s turn did not end"
    pictures = {int(call.path.split("/")[2]): call.at for call in discord.calls if call.files}
    assert len({upload.filename for call in discord.calls for upload in call.files.values()}) > 1, (
        "No map was drawn"
    )
    discord.assert_clean()
    return [
        Measurement("acknowledged_p99", percentile(acknowledged, 99), "ms", 500),
        Measurement("acknowledged_max", max(acknowledged), "ms", 3000),
        Measurement("answered_p99", percentile(answered, 99), "ms"),
        Measurement("turn_posted_p99", percentile([pictures[c] - at for c, at in ends.items()], 99), "s"),
        Measurement("memory", memory / 1e6, "MB", 500),
    ]


def _schedule(tables):
    """Each table plays one turn, a command a second, overlapping with its neighbours."""
    rng = Random(1)
    moments = [
        (n + rng.random() + step * RATE / len(_A_TURN), n, step)
        for n in range(len(tables))
        for step in range(len(_A_TURN))
    ]
    return [(tables[n], _TURNS[n % 2][step]) for _, n, step in sorted(moments)]
