"""What players have told the bot to do for them. It is private, and outside the state, the log and undo."""

from sqlmodel import Field, SQLModel


class OrdersRow(SQLModel, table=True):
    """`book` holds a seat's standing orders and queued turn. It counts only while its author has the seat."""

    __tablename__ = "orders"

    game_id: int = Field(primary_key=True, foreign_key="games.id", ondelete="CASCADE")
    colour: str = Field(primary_key=True)
    person_id: int = Field(foreign_key="people.id", index=True)
    book: bytes = Field(repr=False)
