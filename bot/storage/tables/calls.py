"""What buttons do, when that is too long for Discord to carry or may be done only once."""

from datetime import datetime

from sqlmodel import Field, SQLModel


class CallRow(SQLModel, table=True):
    __tablename__ = "calls"

    id: str = Field(primary_key=True)
    payload: bytes
    spent: bool = False
    shown_at: datetime = Field(index=True)
