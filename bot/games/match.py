"""A stored game as it stood when it was read."""

from dataclasses import dataclass
from functools import cached_property

from sqlalchemy import ColumnElement
from sqlmodel import col, select

from bot.storage import Session
from bot.storage.packing import find_sheets, unpack_state
from bot.storage.tables.games import GameRow, SeatRow, Status
from bot.storage.tables.people import Person
from rules.engine import Refusal, Sheets, State, View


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


async def read_match(session: Session, which: ColumnElement[bool]) -> Match | None:
    """The newest game that fits."""
    query = select(GameRow).where(which).order_by(col(GameRow.id).desc()).limit(1)
    row = (await session.exec(query)).first()
    return await match_of(session, row) if row else None


async def match_of(session: Session, row: GameRow) -> Match:
    held = await session.exec(
        select(SeatRow, Person.user_id, Person.name)
        .outerjoin(Person)
        .where(SeatRow.game_id == row.id)
        .order_by(col(SeatRow.place))
    )
    seats = {
        seat.colour: Seat(seat.colour, seat.side, seat.computer, seat.person_id, user_id, name)
        for seat, user_id, name in held
    }
    return Match(row, seats, await find_sheets(session, row.sheets_hash) if row.sheets_hash else None)
