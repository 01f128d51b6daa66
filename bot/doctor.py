"""Examining a host's settings, database and games, without changing any of them."""

import shutil
from collections.abc import AsyncIterator
from typing import Literal, NamedTuple

from sqlmodel import col, func, select

from bot.clock import system_clock
from bot.games import Games, Match
from bot.settings import Settings
from bot.storage import Database, StorageError
from bot.storage.tables.games import GameRow
from bot.storage.tables.outbox import OutboxRow
from rules.engine.wording import count
from rules.invariants import faults

_LEAST_FREE_MB = 200


class Finding(NamedTuple):
    verdict: Literal["ok", "warning", "problem"]
    subject: str
    text: str


async def examine(settings: Settings) -> AsyncIterator[Finding]:
    yield _token(settings.token)
    try:
        async with Database(settings.database_url) as database:
            with database.explaining():
                async for finding in _database(database, settings):
                    yield finding
    except StorageError as error:
        yield Finding("problem", "database", str(error))


def _token(token: str) -> Finding:
    if not token:
        return Finding(
            "warning", "settings", "DISCORD_TOKEN is not set, so only the terminal table will work."
        )
    if token.count(".") != 2 or not token.isascii() or " " in token:
        cause = "DISCORD_TOKEN does not look like a bot's token, which has three parts joined by dots."
        return Finding("warning", "settings", cause)
    return Finding("ok", "settings", "DISCORD_TOKEN is set. Only `highfrontier run` can try it on Discord.")


async def _database(database: Database, settings: Settings) -> AsyncIterator[Finding]:
    if database.is_sqlite and not settings.shards.are_all:
        yield Finding("problem", "settings", "SHARD_IDS needs a PostgreSQL DATABASE_URL.")
    database.require_a_home()
    if database.file:
        free = shutil.disk_usage(database.file.parent).free // 10**6
        yield Finding("ok" if free >= _LEAST_FREE_MB else "warning", "disk", f"{free:,} MB are free.")
    schema = await database.schema()
    if schema != "current":
        remedy = "creates its tables" if schema == "empty" else "migrates it; its games can be checked then"
        yield Finding("warning", "database", f"{database.url} is {schema}. `highfrontier run` {remedy}.")
        return
    if damage := await database.damage():
        raise StorageError(f"{database.url} is damaged ({damage}). Restore a backup.")
    yield Finding("ok", "database", f"{database.url} is sound and up to date.")
    async for finding in _games(database):
        yield finding


async def _games(database: Database) -> AsyncIterator[Finding]:
    games, sound = Games(database, system_clock), 0
    async with database.read() as session:
        ids = (await session.exec(select(GameRow.id).order_by(col(GameRow.id)))).all()
        waiting = (await session.exec(select(func.count()).where(col(OutboxRow.pending)))).one()
    for game_id in ids:
        try:
            match = await games.get(game_id)
            finding = _game(match)
        except Exception as error:  # Whatever ails one game, the rest must still be examined.
            yield Finding("problem", f"game {game_id}", str(error).partition("\n")[0])
            continue
        sound += 1
        if finding:
            yield finding
    yield Finding("ok" if sound == len(ids) else "problem", "games", f"{sound} of {len(ids)} load.")
    yield Finding("ok", "posts", f"{count(waiting, 'post')} waiting to be sent.")


def _game(match: Match) -> Finding | None:
    subject = f"game {match.id}"
    if match.row.state is not None and (found := faults(match.state)):
        return Finding("warning", subject, f"It loads, but {found[0]}.")
    if match.row.post_problem and match.status.is_live:
        return Finding("warning", subject, f"Its posts are held. {match.row.post_problem}")
    return None
