"""How each game came to be as it is. Rows are numbered by the game's version that they belong to."""

from datetime import datetime
from typing import Any

from sqlalchemy import JSON, Index
from sqlmodel import Field, SQLModel


class _OfVersion(SQLModel):
    game_id: int = Field(primary_key=True, foreign_key="games.id", ondelete="CASCADE")
    number: int = Field(primary_key=True)


class LogEntry(_OfVersion, table=True):
    """One accepted submission. `turn` and `year` are those in which it was made.

    `actions` hold secret limits and bids: never show them.
    """

    __tablename__ = "log"
    __table_args__ = (Index(None, "game_id", "turn"),)

    seat: str | None
    turn: int | None
    year: int
    actions: list[dict[str, Any]] = Field(sa_type=JSON, repr=False)
    events: list[dict[str, Any]] = Field(sa_type=JSON)
    rolls: list[dict[str, Any]] = Field(sa_type=JSON)
    irreversible: bool
    automatic: bool
    undone: bool = False
    at: datetime


class TurnSnapshot(_OfVersion, table=True):
    """The state as a turn began."""

    __tablename__ = "turn_snapshots"

    year: int
    seat: str
    state: bytes = Field(repr=False)


class UndoPoint(_OfVersion, table=True):
    """The state before a log entry that can still be taken back."""

    __tablename__ = "undo_points"

    seat: str
    turn: int
    state: bytes = Field(repr=False)


class Receipt(SQLModel, table=True):
    """An interaction that has had its effect."""

    __tablename__ = "receipts"

    key: str = Field(primary_key=True)
    at: datetime
