"""What a table is voting on, and who has held its seats."""

from datetime import datetime

from sqlalchemy import JSON
from sqlmodel import Field, SQLModel


class MotionRow(SQLModel, table=True):
    """It stays once closed, so that its id, which buttons carry, is never used again.

    `mover` is a colour, or None for someone without a seat. `ayes` are colours too.
    """

    __tablename__ = "motions"

    id: int = Field(default=None, primary_key=True)
    game_id: int = Field(foreign_key="games.id", ondelete="CASCADE", index=True)
    person_id: int = Field(foreign_key="people.id")
    mover: str | None
    payload: bytes
    text: str
    ayes: list[str] = Field(sa_type=JSON)
    open: bool = True
    at: datetime


class HolderRow(SQLModel, table=True):
    """A seat's holders, in the order of `id`. A seat that has never changed hands has none.

    With no person, a computer held it.
    """

    __tablename__ = "seat_holders"

    id: int = Field(default=None, primary_key=True)
    game_id: int = Field(foreign_key="games.id", ondelete="CASCADE", index=True)
    colour: str
    person_id: int | None = Field(foreign_key="people.id")
    from_year: int
