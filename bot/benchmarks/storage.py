"""A century of random Colonization with every K-S module, stored on this machine's temporary disk.

Times are on the wall clock, because waiting for the disk is part of them.
"""

import asyncio
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter

from sqlalchemy import text

from bot.app import App
from bot.benchmarks import Measurement, percentile
from bot.settings import Settings
from bot.storage.tables.history import Receipt
from bot.terminal.messenger import TerminalMessenger
from bot.ui import User
from rules.simulation import RandomPlayer

POSITION = """
preset = "colonization"
options = ["freighter", "bernal", "colonist", "gw-thruster"]
seats = { white = {}, green = {}, red = {}, purple = {} }
"""
_SEED = 1
_CHANNEL = 1
_EARLY, _LATE = range(6, 16), range(91, 101)
_SIZED_AFTER = 60


def measure() -> Iterator[Measurement]:
    with TemporaryDirectory() as folder:
        yield from asyncio.run(_century(Path(folder, "games.db")))


async def _century(file: Path) -> list[Measurement]:
    settings = Settings(
        database_url=f"sqlite:///{file}", worker_processes=0, shard_count=1, shard_ids=frozenset()
    )
    player, by_year, bare, size = RandomPlayer(Random(_SEED)), defaultdict(list), [], 0
    async with App(settings, seed=_SEED, pictures=False) as app:
        app.connect(TerminalMessenger())
        match = await app.lobby.open_position(1, _CHANNEL, User(1, "Ann"), POSITION)
        while (year := match.state.game.year) <= _LATE[-1]:
            seat = match.view().awaited[0]
            action = player.choose(match.view(seat), seat)
            began = perf_counter()
            loaded = await app.games.in_channel(_CHANNEL)
            match = (await app.games.submit(loaded, seat, action, key=f"{match.row.version:019}")).match
            by_year[year].append((perf_counter() - began) * 1000)
            await app.background.drain()
            if match.state.game.year != year:
                bare.append(await _bare_commit(app, year))
                size = await _bytes_used(app) if year == _SIZED_AFTER else size
    times = [time for samples in by_year.values() for time in samples]
    early, late = (percentile([t for year in span for t in by_year[year]], 95) for span in (_EARLY, _LATE))
    return [
        Measurement("actions_stored", len(times), "count"),
        Measurement("action_median", percentile(times, 50), "ms"),
        Measurement("action_p95", percentile(times, 95), "ms", 25),
        Measurement("bare_commit_p95", percentile(bare, 95), "ms"),
        Measurement("action_to_bare_commit", percentile(times, 95) / percentile(bare, 95), "times"),
        Measurement("year_100_to_year_10", late / early, "times", 1.5),
        Measurement("sixty_year_game", size / 1e6, "MB", 2),
    ]


async def _bare_commit(app: App, number: int) -> float:
    began = perf_counter()
    async with app.database.write() as session:
        session.add(Receipt(key=f"bare {number}", at=app.clock()))
    return (perf_counter() - began) * 1000


async def _bytes_used(app: App) -> int:
    """The whole database, empty tables and component figures included."""
    async with app.database.read() as session:
        return int(
            await session.scalar(
                text("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
            )
        )
