"""Clocks, stand-ins, and how each person likes to be told."""

from datetime import datetime

from sqlmodel import Field, SQLModel


class Deadline(SQLModel, table=True):
    """One seat's clock: for holding up play if `offer` is 0, else for that free-standing decision.

    `nonce` is new whenever the clock restarts. `wake_at` is when it next needs attention, if ever.
    `told` counts the messages sent about it, and `held` says why the last one was put off.
    """

    __tablename__ = "deadlines"

    game_id: int = Field(primary_key=True, foreign_key="games.id", ondelete="CASCADE")
    colour: str = Field(primary_key=True)
    offer: int = Field(primary_key=True)
    person_id: int | None = Field(foreign_key="people.id", index=True)
    turn: int
    pace: str
    nonce: str
    due_at: datetime | None
    wake_at: datetime | None = Field(index=True)
    paused_at: datetime | None = None
    told: int = 0
    held: str | None = None
    expired: bool = False


class Heartbeat(SQLModel, table=True):
    """When a shard was last known to be served."""

    __tablename__ = "heartbeat"

    shard_count: int = Field(primary_key=True)
    shard: int = Field(primary_key=True)
    alive_at: datetime


class NotifySettings(SQLModel, table=True):
    """Quiet hours are whole hours in `time_zone`; there are none when the two are equal."""

    __tablename__ = "notify_settings"

    person_id: int = Field(primary_key=True, foreign_key="people.id")
    direct_messages: bool = False
    time_zone: str | None = None
    quiet_from: int = 0
    quiet_until: int = 0
    away_until: datetime | None = None


class StandIn(SQLModel, table=True):
    """A computer is playing this seat until its holder comes back."""

    __tablename__ = "stand_ins"

    game_id: int = Field(primary_key=True, foreign_key="games.id", ondelete="CASCADE")
    colour: str = Field(primary_key=True)
    person_id: int | None = Field(foreign_key="people.id", index=True)


class StandInTurn(SQLModel, table=True):
    """A turn that a stand-in finished for a person. `number` is the log entry that ended it."""

    __tablename__ = "stand_in_turns"

    game_id: int = Field(primary_key=True, foreign_key="games.id", ondelete="CASCADE")
    number: int = Field(primary_key=True)
    colour: str
    person_id: int | None = Field(foreign_key="people.id", index=True)
