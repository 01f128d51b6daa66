"""What a release stored opens, whole, in every later one. The files in released/ never change."""

import lzma
from pathlib import Path

import pytest
from sqlmodel import select

from bot.chronicle.history import read_history
from bot.games import Status
from bot.storage import Database
from bot.storage.backups import restore
from bot.storage.tables.games import GameRow
from bot.terminal.messenger import TerminalMessenger
from rules.engine import Answer
from rules.invariants import faults
from tests.support.host import Host


@pytest.mark.parametrize("release", sorted(Path(__file__).parent.glob("released/*.xz")), ids=lambda p: p.stem)
async def test_every_game_loads_posts_and_takes_its_next_answer(release, new_url, clock, tmp_path, caplog):
    (backup := tmp_path / "backup.db").write_bytes(lzma.decompress(release.read_bytes()))
    async with Database(new_url) as database:
        await restore(backup, database)
    host, answered = Host(new_url, clock), set()
    app = await host.start()
    app.connect(messenger := TerminalMessenger())
    await app.background.drain()
    async with app.database.read() as session:
        started = (await session.exec(select(GameRow.id).where(GameRow.status != Status.LOBBY))).all()
    for game_id in started:
        match = await app.games.get(game_id)
        assert faults(match.state) == []
        async with app.database.read() as session:
            assert (await read_history(session, match)).moments
        for decision in match.state.game.decisions[:1]:
            await app.games.submit(match, decision.seats[0], Answer(decision.id, decision.timeout))
            answered.add(match.row.preset)
    await host.stop()
    assert len(answered) >= 5 and messenger.take_posts()
    assert not [record for record in caplog.records if record.levelname == "ERROR"]
