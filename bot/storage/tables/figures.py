"""Each server's corrections to the cards and sites."""

from sqlalchemy import BigInteger
from sqlmodel import Field, SQLModel


class FiguresRow(SQLModel, table=True):
    """Only the cells that differ are kept, so that a later release's other figures still arrive."""

    __tablename__ = "server_figures"

    server_id: int = Field(primary_key=True, sa_type=BigInteger, sa_column_kwargs={"autoincrement": False})
    corrections: bytes
