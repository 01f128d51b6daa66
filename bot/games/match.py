"""A stored game as it stood when it was read."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from sqlalchemy import ColumnElement, bindparam
from sqlmodel import col, func, select
from sqlmodel.sql.expression import Select

from bot.kinds import GameKind, kind_of
from bot.storage import Session
from bot.storage.packing import find_sheets, unpack_state
from bot.storage.tables.games import GameRow, SeatRow, Status
from bot.storage.tables.people import Person
from rules.engine import Refusal, Sheets, State, View

Query = Select[GameRow, SeatRow, Any, Any]


@dataclass(frozen=True)
class Seat:
    """`user_id` and `name` are None for a seat that nobody holds, or whose holder has been erased."""

    colour: str
    side: str
    computer: bool
    person_id: int | None
    user_id: int | None
    name: str | None


@dataclass(frozen=True)
class Match:
    """It loads even if its state is damaged: only `state` and `view` then refuse."""

    row: GameRow
    seats: dict[str, Seat]
    sheets: Sheets | None

    @property
    def id(self) -> int:
        return self.row.id

    @property
    def status(self) -> Status:
        return self.row.status

    @property
    def kind(self) -> GameKind:
        return kind_of(self.row.preset)

    @cached_property
    def state(self) -> State:
        """Secrets included. Whatever is shown to anyone comes from `view`."""
        return self.unpack(self.row.state)

    def view(self, seat: str | None = None) -> View:
        return self.state.view(seat)

    def unpack(self, snapshot: bytes | None) -> State:
        """A snapshot of this game, with the dice as they are now."""
        if snapshot is None or self.row.chance is None or self.sheets is None:
            raise Refusal("This game has not started. `/game join` takes a seat and `/game start` begins.")
        try:
            return unpack_state(snapshot, self.row.chance, self.sheets)
        except ValueError as error:
            raise Refusal(f"Game {self.id} cannot be loaded: {error}.") from error

    @property
    def names(self) -> dict[str, str]:
        """Who plays each seat, as plain text."""
        return {
            colour: "computer" if seat.computer else seat.name or "" for colour, seat in self.seats.items()
        }

    def seats_of(self, user_id: int) -> list[str]:
        return [seat.colour for seat in self.seats.values() if seat.user_id == user_id]

    def seat_of(self, user_id: int, decision: int | None = None) -> str:
        """The seat that a user acts as. Of several, the one asked that decision, else the one awaited."""
        held = self.seats_of(user_id)
        if not held:
            hint = " `/game join` takes a seat." if self.status is Status.LOBBY else ""
            raise Refusal(f"You are not seated in this game.{hint}")
        if len(held) == 1 or self.status is Status.LOBBY:
            return held[0]
        view = self.view()
        asked = view.decision(decision) if decision is not None else None
        wanted = [
            *(asked.seats if asked else ()),
            *view.awaited,
            *(seat for other in view.game.decisions for seat in other.seats),
            view.game.active,
            *view.playing,
        ]
        return next((seat for seat in wanted if seat in held), held[0])

    def users_at(self, colours: list[str]) -> list[int]:
        """Whom to ping for these seats: nobody for a computer's, and nobody twice."""
        seats = [self.seats[colour] for colour in colours]
        return list(dict.fromkeys(seat.user_id for seat in seats if seat.user_id and not seat.computer))


def newest_where(which: ColumnElement[bool]) -> Query:
    """The newest game that fits, with its seats. `which` leaves one value, "wanted", to be bound."""
    newest = select(func.max(GameRow.id)).where(which).correlate(None).scalar_subquery()
    return (
        select(GameRow, SeatRow, Person.user_id, Person.name)
        .outerjoin(SeatRow, col(SeatRow.game_id) == GameRow.id)
        .outerjoin(Person, col(Person.id) == SeatRow.person_id)
        .where(GameRow.id == newest)
        .order_by(col(SeatRow.place))
    )


# Every command runs one of these, and building a statement costs more than running it.
BY_ID = newest_where(col(GameRow.id) == bindparam("wanted"))
BY_CHANNEL = newest_where(col(GameRow.channel_id) == bindparam("wanted"))


async def read_match(session: Session, query: Query, wanted: int) -> Match | None:
    found = (await session.exec(query, params={"wanted": wanted})).all()
    held = [(seat, user_id, name) for _, seat, user_id, name in found if seat]
    return await _assembled(session, found[0][0], held) if found else None


async def match_of(session: Session, row: GameRow) -> Match:
    held = await session.exec(
        select(SeatRow, Person.user_id, Person.name)
        .outerjoin(Person)
        .where(SeatRow.game_id == row.id)
        .order_by(col(SeatRow.place))
    )
    return await _assembled(session, row, held)


async def _assembled(
    session: Session, row: GameRow, held: Iterable[tuple[SeatRow, int | None, str | None]]
) -> Match:
    seats = {
        seat.colour: Seat(seat.colour, seat.side, seat.computer, seat.person_id, user_id, name)
        for seat, user_id, name in held
    }
    return Match(row, seats, await find_sheets(session, row.sheets_hash) if row.sheets_hash else None)
