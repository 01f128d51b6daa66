"""Games as they stand, and who sits at them."""

from datetime import datetime
from enum import StrEnum

from sqlalchemy import JSON, BigInteger, Enum
from sqlmodel import Field, SQLModel


class Status(StrEnum):
    LOBBY = "lobby"
    RUNNING = "running"
    PAUSED = "paused"
    FINISHED = "finished"
    ABANDONED = "abandoned"

    @property
    def is_live(self) -> bool:
        return self not in (Status.FINISHED, Status.ABANDONED)


class SheetsRow(SQLModel, table=True):
    __tablename__ = "sheets"

    hash: str = Field(primary_key=True)
    files: bytes


class GameRow(SQLModel, table=True):
    """`version` goes up with every change, and numbers the log.

    `live_channel_id` is the channel until the game ends, so that its uniqueness allows one live game there.
    `options` and `settings` are the rules' set-up; `preferences` are the table's, which the rules never see.
    `from_setup` is false for a game that began from a position or an import.
    `post_problem` says why the bot cannot post; the outbox then tries only hourly.
    """

    __tablename__ = "games"

    id: int = Field(default=None, primary_key=True)
    server_id: int | None = Field(sa_type=BigInteger, index=True)
    channel_id: int = Field(sa_type=BigInteger, index=True)
    live_channel_id: int | None = Field(sa_type=BigInteger, unique=True)
    status: Status = Field(default=Status.LOBBY, sa_type=Enum(Status, native_enum=False, length=16))
    version: int = 0
    host_id: int = Field(foreign_key="people.id")
    preset: str
    options: list[str] = Field(default_factory=list, sa_type=JSON)
    settings: dict[str, int] = Field(default_factory=dict, sa_type=JSON)
    preferences: dict[str, str] = Field(default_factory=dict, sa_type=JSON)
    sheets_hash: str | None = Field(default=None, foreign_key="sheets.hash")
    state: bytes | None = Field(default=None, repr=False)
    chance: bytes | None = Field(default=None, repr=False)
    from_setup: bool = False
    turn_began: int = 0
    autopilot_due: bool = Field(default=False, index=True)
    status_message_id: int | None = Field(default=None, sa_type=BigInteger)
    post_problem: str | None = None
    created_at: datetime
    changed_at: datetime

    @property
    def is_practice(self) -> bool:
        """The tutorial's games are in no real channel. They have no posts, clocks or records."""
        return self.channel_id < 0


class SeatRow(SQLModel, table=True):
    """A computer plays the seat when `computer` is set, even if a person holds it.

    `place` and `side` are the lobby's; once the game starts, its state has the order and the sides.
    """

    __tablename__ = "seats"

    game_id: int = Field(primary_key=True, foreign_key="games.id", ondelete="CASCADE")
    colour: str = Field(primary_key=True)
    place: int
    side: str = "legacy"
    person_id: int | None = Field(default=None, foreign_key="people.id", index=True)
    computer: bool = False
