"""Taking back a seat's last action."""

from sqlmodel import col, delete, select, update

from bot.games.history import standing_events
from bot.games.match import Match
from bot.storage import Session
from bot.storage.tables.history import LogEntry, TurnSnapshot, UndoPoint
from rules.engine import Event, Refusal, seat_name


async def latest_undo_point(session: Session, match: Match, seats: list[str]) -> UndoPoint:
    """Refuses, with the reason, unless one of the seats has something to take back."""
    points = select(UndoPoint).where(UndoPoint.game_id == match.id).order_by(col(UndoPoint.number).desc())
    point = (await session.exec(points.limit(1))).first()
    if point and point.seat in seats:
        return point
    standing = select(LogEntry).where(LogEntry.game_id == match.id, ~col(LogEntry.undone))
    last = (await session.exec(standing.order_by(col(LogEntry.number).desc()).limit(1))).one()
    raise Refusal(_why_not(last, seats))


async def erase_from(session: Session, point: UndoPoint) -> list[Event]:
    """Strike out the history since an undo point, and give the events that it held."""
    game_id, since = point.game_id, col(LogEntry.number) >= point.number
    events = await standing_events(session, game_id, since)
    await session.exec(update(LogEntry).where(col(LogEntry.game_id) == game_id, since).values(undone=True))
    for table in (UndoPoint, TurnSnapshot):
        await session.exec(
            delete(table).where(col(table.game_id) == game_id, col(table.number) >= point.number)
        )
    return events


def _why_not(last: LogEntry, seats: list[str]) -> str:
    if last.seat is None:
        return "There is nothing to undo."
    if last.seat not in seats:
        return f"{seat_name(last.seat)} acted last, and you cannot undo past another player."
    if last.rolls:
        return "You cannot undo that: a die has been rolled."
    if last.irreversible:
        return "You cannot undo that: a card has been revealed, or an answer given that binds."
    if last.automatic:
        return "That was played for you automatically, so it cannot be undone."
    return "You cannot undo that: play has moved on since."
