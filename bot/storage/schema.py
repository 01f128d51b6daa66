"""Alembic's migrations, which alone create and alter tables."""

from pathlib import Path
from typing import Literal

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, func, select

_MIGRATIONS = Path(__file__).parent / "migrations"
_MIGRATING = 1
"""The key of the PostgreSQL lock that makes processes starting together migrate one at a time."""

Schema = Literal["empty", "outdated", "current"]


def upgrade(connection: Connection) -> None:
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(_MIGRATING)))
    # "heads", so that migrations drafted side by side need no merge.
    command.upgrade(alembic_config(connection), "heads")


def schema_of(connection: Connection) -> Schema:
    """Raises Alembic's `CommandError` for a revision that this release does not have."""
    scripts = ScriptDirectory.from_config(alembic_config(connection))
    stored = MigrationContext.configure(connection).get_current_heads()
    if not scripts.get_revisions(stored):
        return "empty"
    return "current" if set(stored) == set(scripts.get_heads()) else "outdated"


def alembic_config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    return config
