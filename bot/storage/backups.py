"""Backups. Each is an SQLite file, so restoring one also moves between the two kinds of database."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import URL, func, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.database import OWNER_ONLY, Database, StorageError
from bot.storage.tables import all_tables

_ROWS_AT_ONCE = 500


async def back_up(database: Database, file: Path) -> int:
    """Safe while the bot runs. The file appears whole or not at all. Returns how many games it holds."""
    if file.exists():
        raise StorageError(f"{file} already exists. Name a new file.")
    if not file.parent.is_dir():
        raise StorageError(f"There is no folder {file.parent}.")
    with TemporaryDirectory(dir=file.parent) as scratch:
        draft = Path(scratch, file.name)
        if database.is_sqlite:
            await database.copy_file_to(draft)
        else:
            async with _at(draft) as copy:
                await copy.open()
                await _copy_rows(database, copy)
        async with _at(draft) as copy, copy.engine.connect() as connection:
            games = await _count(connection, "games")
        draft.chmod(OWNER_ONLY)
        draft.rename(file)
    return games


async def restore(file: Path, database: Database) -> int:
    """Only into a database with nothing in it, so that a mistake overwrites nothing. Returns the games."""
    if Path(f"{file}-wal").exists():
        raise StorageError(f"{file} is a database in use, not a backup. Make one with `highfrontier backup`.")
    database.require_a_home()
    if await database.schema() == "outdated":
        raise _not_empty(database)  # Before `open` migrates it.
    with TemporaryDirectory() as scratch:
        # An older release's backup is migrated, which must not change the file itself.
        async with _at(Path(shutil.copyfile(file, Path(scratch, file.name)))) as backup:
            with backup.explaining(f"Cannot read the backup {file}"):
                if await backup.schema() == "empty":
                    raise StorageError(f"{file} is not a backup of this bot.")
                if damage := await backup.damage():
                    raise StorageError(f"The backup {file} is damaged ({damage}). Try an earlier one.")
            await backup.open()
            await database.open()
            await _copy_rows(backup, database)
    async with database.engine.connect() as connection:
        return await _count(connection, "games")


def _at(file: Path) -> Database:
    return Database(URL.create("sqlite", database=str(file)))


async def _copy_rows(source: Database, target: Database) -> None:
    """From one moment of the source, in one transaction of the target."""
    async with source.snapshot() as reading, target.write() as session:
        writing = await session.connection()
        for table in all_tables().sorted_tables:
            if table.name == "heartbeat":
                await writing.execute(table.delete())  # Left by a bot that was only tried out.
            elif await _count(writing, table.name):
                raise _not_empty(target)
            async for rows in (await reading.stream(select(table))).mappings().partitions(_ROWS_AT_ONCE):
                await writing.execute(insert(table), [dict(row) for row in rows])
            if not target.is_sqlite and (serial := table.autoincrement_column) is not None:
                sequence = func.pg_get_serial_sequence(table.name, serial.name)
                await writing.execute(select(func.setval(sequence, func.max(serial))))


def _not_empty(target: Database) -> StorageError:
    return StorageError(f"{target.url} is not empty. Restore into a new database, or move this one aside.")


async def _count(connection: AsyncConnection, table: str) -> int:
    return await connection.scalar(select(func.count()).select_from(all_tables().tables[table])) or 0
