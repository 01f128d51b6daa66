"""What each finished game leaves behind. Standings, ratings and records are all worked out from these."""

from datetime import datetime
from typing import Any

from sqlalchemy import JSON
from sqlmodel import Field, SQLModel


class ResultRow(SQLModel, table=True):
    """Written in the transaction that ends the game. Only a `ranked` game counts for ratings and records."""

    __tablename__ = "results"

    game_id: int = Field(primary_key=True, foreign_key="games.id", ondelete="CASCADE")
    ranked: bool
    placings: list[dict[str, Any]] = Field(sa_type=JSON)
    feats: list[dict[str, Any]] = Field(sa_type=JSON)
    at: datetime
