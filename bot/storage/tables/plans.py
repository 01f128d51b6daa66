"""Where each seat means to fly."""

from sqlmodel import Field, SQLModel


class PlanRow(SQLModel, table=True):
    """Private to its seat, and outside the state, the log and undo. `done` counts the legs taken."""

    __tablename__ = "plans"

    game_id: int = Field(primary_key=True, foreign_key="games.id", ondelete="CASCADE")
    seat: str = Field(primary_key=True)
    craft: str = Field(primary_key=True)
    plan: bytes = Field(repr=False)
    done: int = 0
