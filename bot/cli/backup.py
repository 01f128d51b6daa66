"""`highfrontier backup`."""

from pathlib import Path
from typing import Annotated

import typer

from rules.engine import Refusal
from rules.engine.wording import count


def backup(file: Annotated[Path, typer.Argument(help="The new file to write.")]) -> None:
    """Copy the whole database to one file. The bot may be running."""
    from bot.cli.hosting import with_database
    from bot.storage import Database
    from bot.storage.backups import back_up

    async def copy(database: Database) -> int:
        schema = await database.schema()
        if schema == "empty":
            raise Refusal(f"There is nothing to back up in {database.url}. Is DATABASE_URL right?")
        if schema == "outdated" and not database.is_sqlite:
            raise Refusal("This database is an earlier release's. Back it up with that release, or pg_dump.")
        return await back_up(database, file)

    print(f"Backed up {count(with_database(copy), 'game')} to {file}.")
