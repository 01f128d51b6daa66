"""What a table can decide, as plain data that waits in the database for its votes."""

from typing import Any, ClassVar

from msgspec import Struct
from sqlmodel import col, delete, select, update

from bot.games import Match, Status
from bot.games.holders import hand_over
from bot.storage import Session
from bot.storage.tables.history import LogEntry, TurnSnapshot
from bot.storage.tables.motions import HolderRow
from bot.storage.tables.people import Person
from rules.corrections import correct_one, corrected
from rules.engine import REFEREE, Outcome, Refusal, seat_name
from rules.overruling.actions import FinishEarly
from rules.overruling.rulings import adjust, refigure, take_up


class Motion(Struct, frozen=True, tag_field="kind"):
    event_kind: ClassVar[str] = "ruling"
    grave: ClassVar[bool] = False
    """It cannot be taken back, so someone who could carry it alone is asked to confirm."""
    plays_on: ClassVar[bool] = False
    """Its outcome is announced like any action's."""
    wakes: ClassVar[bool] = False
    """Whoever is awaited afterwards must be told afresh."""

    async def check(self, session: Session, match: Match) -> str:
        """What it would do, as plain text that names no person, or a refusal."""
        raise NotImplementedError

    async def carry_out(self, session: Session, match: Match) -> Outcome | None:
        """Change `match.row` or other rows, or give a new state."""
        raise NotImplementedError

    async def newcomer(self, session: Session) -> str | None:
        """The name of whoever it would seat."""
        return None

    def reseats(self) -> str | None:
        """The seat that it would take from its holder."""
        return None


class Pause(Motion, frozen=True, tag="pause"):
    async def check(self, session: Session, match: Match) -> str:
        if match.status is Status.PAUSED:
            raise Refusal("This game is already paused. `/game resume` continues it.")
        return "Pause the game"

    async def carry_out(self, session: Session, match: Match) -> None:
        match.row.status = Status.PAUSED


class Resume(Motion, frozen=True, tag="resume"):
    wakes: ClassVar[bool] = True

    async def check(self, session: Session, match: Match) -> str:
        if match.status is not Status.PAUSED:
            raise Refusal("This game is not paused.")
        if vacant := vacant_seats(match):
            raise Refusal(f"Nobody holds {seat_name(vacant[0])} yet. `/game replace` fills a seat.")
        return "Resume the game"

    async def carry_out(self, session: Session, match: Match) -> None:
        match.row.status = Status.RUNNING


class Abandon(Motion, frozen=True, tag="abandon"):
    grave: ClassVar[bool] = True

    async def check(self, session: Session, match: Match) -> str:
        return "Abandon the game, with no score"

    async def carry_out(self, session: Session, match: Match) -> None:
        match.row.status = Status.ABANDONED


class Finish(Motion, frozen=True, tag="finish"):
    grave: ClassVar[bool] = True
    plays_on: ClassVar[bool] = True

    async def check(self, session: Session, match: Match) -> str:
        return FinishEarly().describe(match.view(), REFEREE)

    async def carry_out(self, session: Session, match: Match) -> Outcome:
        return adjust(match.state, match.state.rules.own(FinishEarly()))


class Replace(Motion, frozen=True, tag="replace"):
    """With no person, a computer takes the seat."""

    wakes: ClassVar[bool] = True

    colour: str
    person_id: int | None

    async def check(self, session: Session, match: Match) -> str:
        seat, name = match.seats[self.colour], seat_name(self.colour)
        if self.colour in match.state.game.retired:
            raise Refusal(f"{name} has conceded, so there is nothing left to play.")
        if (seat.person_id, seat.computer) == (self.person_id, self.person_id is None):
            raise Refusal(f"{name} is already played by {seat.name or 'a computer'}.")
        if self.person_id and (await session.get_one(Person, self.person_id)).user_id is None:
            raise Refusal("That player has since had their data erased.")
        return f"Give {name}'s seat to {'a new player' if self.person_id else 'a computer'}"

    async def carry_out(self, session: Session, match: Match) -> None:
        await hand_over(session, match, self.colour, self.person_id, match.state.game.year)
        if vacant_seats(match) == [self.colour]:
            match.row.status = Status.RUNNING

    async def newcomer(self, session: Session) -> str | None:
        return (await session.get_one(Person, self.person_id)).name if self.person_id else None

    def reseats(self) -> str:
        return self.colour


class Rewind(Motion, frozen=True, tag="rewind"):
    """`number` is a turn's snapshot. It works even if the present state is damaged."""

    grave: ClassVar[bool] = True
    wakes: ClassVar[bool] = True

    number: int

    async def check(self, session: Session, match: Match) -> str:
        snapshot = await self._snapshot(session, match)
        take_up(match.unpack(snapshot.state))
        return f"Rewind to the start of {turn_name(snapshot.seat, snapshot.year)}"

    async def carry_out(self, session: Session, match: Match) -> Outcome:
        snapshot = await self._snapshot(session, match)
        # Motions belong to no turn, and still stand.
        played = col(LogEntry.number) > self.number, col(LogEntry.turn).is_not(None)
        await session.exec(update(LogEntry).filter_by(game_id=match.id).where(*played).values(undone=True))
        later = col(TurnSnapshot.number) > self.number
        await session.exec(delete(TurnSnapshot).filter_by(game_id=match.id).where(later))
        seated_since = update(HolderRow).filter_by(game_id=match.id)
        await session.exec(
            seated_since.where(col(HolderRow.from_year) > snapshot.year).values(from_year=snapshot.year)
        )
        return take_up(match.unpack(snapshot.state))

    async def _snapshot(self, session: Session, match: Match) -> TurnSnapshot:
        snapshot = await session.get(TurnSnapshot, (match.id, self.number))
        if snapshot is None:
            raise Refusal("That turn has itself been taken back.")
        return snapshot


class Adjust(Motion, frozen=True, tag="adjust"):
    """`action` holds the fields of one of the referee's actions."""

    event_kind: ClassVar[str] = "adjusted"
    plays_on: ClassVar[bool] = True

    action: dict[str, Any]

    async def check(self, session: Session, match: Match) -> str:
        await self.carry_out(session, match)
        return match.state.rules.action_from(self.action).describe(match.view(), REFEREE)

    async def carry_out(self, session: Session, match: Match) -> Outcome:
        return adjust(match.state, match.state.rules.action_from(self.action))


class Refigure(Motion, frozen=True, tag="refigure"):
    event_kind: ClassVar[str] = "adjusted"
    plays_on: ClassVar[bool] = True

    sheet: str
    row: str
    column: str
    value: str

    async def check(self, session: Session, match: Match) -> str:
        await self.carry_out(session, match)
        changes = correct_one(match.state.rules.sheets, self.sheet, self.row, self.column, self.value)
        return f"Correct a figure for this game. {'; '.join(map(str, changes))}"

    async def carry_out(self, session: Session, match: Match) -> Outcome:
        sheets = match.state.rules.sheets
        changes = correct_one(sheets, self.sheet, self.row, self.column, self.value)
        return refigure(match.state, corrected(sheets, changes, "this game"))


AnyMotion = Pause | Resume | Abandon | Finish | Replace | Rewind | Adjust | Refigure


def vacant_seats(match: Match) -> list[str]:
    """An imported game begins with every seat vacant."""
    vacant = [seat.colour for seat in match.seats.values() if not (seat.person_id or seat.computer)]
    return [colour for colour in vacant if colour not in match.state.game.retired]


def turn_name(seat: str, year: int) -> str:
    return f"{seat_name(seat)}'s turn in year {year}"


async def earlier_turns(session: Session, game_id: int) -> dict[int, tuple[str, int]]:
    """Each snapshot's seat and year, latest first."""
    turns = select(TurnSnapshot.number, TurnSnapshot.seat, TurnSnapshot.year).filter_by(game_id=game_id)
    found = await session.exec(turns.order_by(col(TurnSnapshot.number).desc()))
    return {number: (seat, year) for number, seat, year in found}
