"""What must be announced, written in the same transaction as its cause."""

from datetime import datetime

from sqlalchemy import Index
from sqlmodel import Field, SQLModel


class OutboxRow(SQLModel, table=True):
    """`number` is the game's version that it tells of.

    `attempts` is raised before each try, so a row with none has certainly not been seen.
    """

    __tablename__ = "outbox"
    __table_args__ = (Index(None, "pending", "game_id"), Index(None, "game_id", "number"))

    id: int = Field(default=None, primary_key=True)
    game_id: int = Field(foreign_key="games.id", ondelete="CASCADE")
    number: int
    kind: str
    payload: bytes = b""
    state: bytes | None = None
    nonce: str
    pending: bool = True
    attempts: int = 0
    at: datetime
