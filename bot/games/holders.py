"""Seats that change hands in the middle of a game."""

from sqlmodel import col, select

from bot.games.match import Match
from bot.storage import Session
from bot.storage.personal import clear_seat
from bot.storage.tables.games import SeatRow
from bot.storage.tables.motions import HolderRow


async def hand_over(session: Session, match: Match, colour: str, person_id: int | None, year: int) -> None:
    """With no person, a computer takes the seat. The last holder's orders and plans are not passed on."""
    seat = await session.get_one(SeatRow, (match.id, colour))
    history = select(HolderRow.id).filter_by(game_id=match.id, colour=colour)
    if (seat.person_id or seat.computer) and (await session.exec(history)).first() is None:
        session.add(HolderRow(game_id=match.id, colour=colour, person_id=seat.person_id, from_year=1))
    session.add(HolderRow(game_id=match.id, colour=colour, person_id=person_id, from_year=year))
    if seat.person_id != person_id:
        await clear_seat(session, match.id, colour)
    seat.person_id, seat.computer = person_id, person_id is None


async def holders(session: Session, match: Match, colour: str) -> list[HolderRow]:
    """Everyone who has held the seat, in order."""
    history = select(HolderRow).filter_by(game_id=match.id, colour=colour).order_by(col(HolderRow.id))
    only = HolderRow(game_id=match.id, colour=colour, person_id=match.seats[colour].person_id, from_year=1)
    return list(await session.exec(history)) or [only]
