"""`highfrontier restore`."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from rules.engine.wording import count


def restore(
    file: Annotated[Path, typer.Argument(help="Made by `highfrontier backup`.", exists=True, dir_okay=False)],
) -> None:
    """Fill the empty database that DATABASE_URL names from a backup, of either kind of database."""
    from bot.cli.hosting import with_database
    from bot.storage import backups

    print(f"Restored {count(with_database(partial(backups.restore, file)), 'game')} from {file}.")
