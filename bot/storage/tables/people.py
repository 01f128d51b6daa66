"""The only table that holds a Discord user's id or name."""

from sqlalchemy import BigInteger
from sqlmodel import Field, SQLModel


class Person(SQLModel, table=True):
    """Erasing someone clears `user_id` and `name`; the row stays, so their games are unharmed."""

    __tablename__ = "people"

    id: int = Field(default=None, primary_key=True)
    user_id: int | None = Field(sa_type=BigInteger, unique=True)
    name: str | None
