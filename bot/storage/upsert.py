"""Inserting rows that may be there already: the one statement that each database spells in its own way."""

from collections.abc import Sequence

from sqlalchemy.dialects import postgresql, sqlite
from sqlmodel import SQLModel

from bot.storage.database import Session


async def upsert(session: Session, rows: Sequence[SQLModel], *, unique: str, refresh: str) -> None:
    """Where a row with the same `unique` column exists, only its `refresh` column is overwritten."""
    dialect = sqlite if session.get_bind().dialect.name == "sqlite" else postgresql
    insert = dialect.insert(type(rows[0]))
    statement = insert.on_conflict_do_update(
        index_elements=[unique], set_={refresh: insert.excluded[refresh]}
    )
    await session.exec(statement, params=[row.model_dump(exclude_none=True) for row in rows])
