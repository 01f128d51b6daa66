"""Write a release's database for tests/bot/storage/released: a game of every preset, in mid-decision if any.

python -m scripts.release_fixture tests/bot/storage/released/0.1.db.xz
"""

import asyncio
import lzma
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from bot.app import App
from bot.settings import Settings
from bot.storage.backups import back_up
from bot.terminal.messenger import TerminalMessenger
from bot.ui import User
from rules.catalogue import PRESETS, Preset
from rules.simulation import RandomPlayer

LEAST_ACTIONS, MOST_ACTIONS = 30, 80


async def _play(app: App, preset: Preset, channel: int) -> None:
    people = [User(number, f"Player {number}") for number in range(1, max(preset.least_players, 2) + 1)]
    match = await app.lobby.open(1, channel, people[0], preset.name)
    for person in people[1 : preset.most_players]:
        await app.lobby.join(match.id, person)
    match, player = await app.lobby.start(match.id), RandomPlayer(Random(channel))
    for played in range(MOST_ACTIONS):
        if match.state.game.result or (played >= LEAST_ACTIONS and match.view().blocking):
            return
        await app.background.drain()  # Not after the last action, whose posts stay in the outbox.
        seat = match.view().awaited[0]
        match = (await app.games.submit(match.id, seat, player.choose(match.view(seat), seat))).match


async def _backup(folder: Path) -> Path:
    settings = Settings(database_url=f"sqlite:///{folder}/games.db", worker_processes=0)
    async with App(settings, seed=1, pictures=False) as app:
        app.connect(TerminalMessenger())
        for channel, preset in enumerate(PRESETS.values(), start=1):
            await _play(app, preset, channel)
        await app.lobby.open(1, len(PRESETS) + 1, User(1, "Player 1"))
        await back_up(app.database, folder / "backup.db")
    return folder / "backup.db"


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        Path(sys.argv[1]).write_bytes(lzma.compress(asyncio.run(_backup(Path(scratch))).read_bytes()))
