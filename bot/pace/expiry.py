"""What happens when a clock runs out."""

from sqlalchemy import func
from sqlmodel import col, select

from bot.games import Match
from bot.games.preferences import EXPIRY
from bot.pace import stand_ins
from bot.pace.deadlines import PLAY
from bot.pace.reminders import StandingIn
from bot.posts.post import Notice, enqueue
from bot.storage import Database, Session
from bot.storage.tables.history import LogEntry
from bot.storage.tables.pace import Deadline
from rules.engine import Action, Answer, seat_name
from rules.orders import timeout_action

_DESERTED_AFTER_ROUNDS = 3


async def is_strict(session: Session, match: Match, clock: Deadline) -> bool:
    """Whether this clock may play for its seat. A game that everyone has left is never played out."""
    if EXPIRY.of(match) == "remind" or not clock.due_at:
        return False
    if EXPIRY.of(match) == "stand-in":
        return any(not match.seats[seat].computer for seat in match.view().playing if seat != clock.colour)
    by_hand = select(func.max(LogEntry.number)).where(LogEntry.game_id == match.id, ~col(LogEntry.automatic))
    last = (await session.exec(by_hand)).one()
    since = select(LogEntry.turn).where(LogEntry.game_id == match.id, LogEntry.number > last).distinct()
    return len((await session.exec(since)).all()) < len(match.view().playing) * _DESERTED_AFTER_ROUNDS


async def expire(session: Session, match: Match, clock: Deadline) -> None:
    """Within an edit of the game, which wakes the autopilot to do the playing."""
    name = seat_name(clock.colour)
    if clock.offer != PLAY:
        enqueue(session, match, Notice(f"⌛ {name} has not answered an offer in time, so it lapses."))
    elif EXPIRY.of(match) == "stand-in":
        await stand_ins.begin(session, match, clock.colour)
        enqueue(session, match, StandingIn(clock.colour))
    else:
        enqueue(session, match, Notice(f"⌛ Time is up for {name}, so I take the default for them."))


class TimeOuts:
    """A source of answers for the autopilot."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def answer(self, match: Match, seat: str) -> Action | None:
        expired = select(Deadline.offer).filter_by(game_id=match.id, colour=seat, expired=True)
        async with self._database.read() as session:
            offer = (await session.exec(expired)).first()
        if offer is None:
            return None
        view = match.view(seat)
        decision = view.decision(offer)
        return Answer(decision.id, decision.timeout) if decision else timeout_action(view, seat)
