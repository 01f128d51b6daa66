"""The rocket that each seat has on its drawing board."""

from sqlmodel import Field, SQLModel


class DesignRow(SQLModel, table=True):
    """Private to its seat, and outside the state, the log and undo."""

    __tablename__ = "designs"

    game_id: int = Field(primary_key=True, foreign_key="games.id", ondelete="CASCADE")
    seat: str = Field(primary_key=True)
    sketch: bytes = Field(repr=False)
