"""`python -m bot.storage.draft Add deadlines` writes the migration that the table files call for."""

import sys

from alembic import command
from sqlalchemy import create_engine

from bot.storage.schema import alembic_config, upgrade

_TIDYING = {
    "hooks": "lint, format",
    "lint.type": "module",
    "lint.module": "ruff",
    "lint.options": "check --quiet --fix-only REVISION_SCRIPT_FILENAME",
    "format.type": "module",
    "format.module": "ruff",
    "format.options": "format --quiet REVISION_SCRIPT_FILENAME",
}


def draft_migration(message: str) -> None:
    with create_engine("sqlite://").begin() as connection:
        upgrade(connection)
        config = alembic_config(connection)
        config.set_main_option("file_template", "%%(slug)s_%%(rev)s")
        for name, value in _TIDYING.items():
            config.set_section_option("post_write_hooks", name, value)
        command.revision(config, message, autogenerate=True, head="heads")


if __name__ == "__main__":
    draft_migration(" ".join(sys.argv[1:]))
