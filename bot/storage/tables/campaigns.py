"""Campaigns, their rosters, and the tables that each round is dealt into."""

from datetime import datetime
from typing import Any

from sqlalchemy import JSON, BigInteger, UniqueConstraint
from sqlmodel import Field, SQLModel


class CampaignRow(SQLModel, table=True):
    """`stages` has each round's preset and options. `round` is the latest dealt, from 1."""

    __tablename__ = "campaigns"
    __table_args__ = (UniqueConstraint("server_id", "plain_name"),)

    id: int = Field(default=None, primary_key=True)
    server_id: int = Field(sa_type=BigInteger)
    channel_id: int = Field(sa_type=BigInteger)
    name: str
    plain_name: str
    organiser_id: int = Field(foreign_key="people.id")
    stages: list[dict[str, Any]] = Field(sa_type=JSON)
    table_size: int | None = None
    year_limit: int | None = None
    pick_hours: int
    round: int = 0


class MemberRow(SQLModel, table=True):
    __tablename__ = "campaign_members"

    campaign_id: int = Field(primary_key=True, foreign_key="campaigns.id", ondelete="CASCADE")
    person_id: int = Field(primary_key=True, foreign_key="people.id")


class TableRow(SQLModel, table=True):
    """`players` are people in the order of picking, and `colours` their picks so far.

    It has no game until its thread is open. `pick_due` is set for as long as the game waits to start.
    `report_due` means that this table ended its round, and the standings are yet to be posted.
    """

    __tablename__ = "campaign_tables"

    campaign_id: int = Field(primary_key=True, foreign_key="campaigns.id", ondelete="CASCADE")
    round: int = Field(primary_key=True)
    number: int = Field(primary_key=True)
    game_id: int | None = Field(default=None, foreign_key="games.id", unique=True)
    players: list[int] = Field(sa_type=JSON)
    colours: list[str] = Field(default_factory=list, sa_type=JSON)
    first_id: int = Field(foreign_key="people.id")
    pick_due: datetime | None = Field(default=None, index=True)
    report_due: bool = Field(default=False, index=True)
