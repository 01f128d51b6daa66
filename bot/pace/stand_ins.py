"""A computer player in the seat of someone whose time ran out, until they come back."""

from sqlmodel import select

from bot.games import Change, Match
from bot.games.match import match_of
from bot.posts.post import Notice, enqueue
from bot.storage import Session
from bot.storage.tables.games import SeatRow
from bot.storage.tables.pace import StandIn, StandInTurn
from rules.engine import seat_name


async def begin(session: Session, match: Match, colour: str) -> None:
    seat = await session.get_one(SeatRow, (match.id, colour))
    seat.computer = True
    await session.merge(StandIn(game_id=match.id, colour=colour, person_id=seat.person_id))


async def end(session: Session, match: Match, stand_in: StandIn) -> None:
    seat = await session.get_one(SeatRow, (match.id, stand_in.colour))
    seat.computer = False
    await session.delete(stand_in)
    enqueue(session, match, Notice(f"{seat_name(seat.colour)} is back, and the computer stands down."))


async def standing_in(session: Session, game_id: int) -> list[StandIn]:
    return list(await session.exec(select(StandIn).filter_by(game_id=game_id)))


async def follow_play(session: Session, change: Change) -> Match:
    """Counts stand-ins' turns, and sees who is back. Gives the game with its seats as they then are."""
    match = change.after
    if change.kind == "action" and not any(seat.computer and seat.person_id for seat in match.seats.values()):
        return match
    for stand_in in await standing_in(session, match.id):
        colour, seat = stand_in.colour, match.seats[stand_in.colour]
        if not seat.computer or seat.person_id != stand_in.person_id:
            await session.delete(stand_in)
        elif change.seat == colour and not change.automatic and change.kind != "edit":
            await end(session, match, stand_in)
            match = await match_of(session, match.row)
        elif change.kind == "action" and any(
            (e.kind, e.seat) == ("turn-ended", colour) for e in change.events
        ):
            session.add(
                StandInTurn(
                    game_id=match.id, number=match.row.version, colour=colour, person_id=seat.person_id
                )
            )
    return match
