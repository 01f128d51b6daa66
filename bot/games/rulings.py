"""What the table decides about a game, as it is stored and logged."""

from typing import NamedTuple

import msgspec
from sqlmodel import col, delete, select

from bot.games.match import Match
from bot.storage import Session
from bot.storage.tables.history import LogEntry, TurnSnapshot, UndoPoint
from rules.engine import Event, Outcome


class Ruling(NamedTuple):
    """Listeners hear of it as an edit, unless it moves play on `as_action`, by no seat."""

    events: list[Event]
    outcome: Outcome | None = None
    as_action: bool = False


async def log_ruling(session: Session, match: Match, events: list[Event]) -> None:
    """An entry that belongs to no turn, and that no undo passes. The state need not load."""
    if match.row.state is None:
        return
    years = select(TurnSnapshot.year).filter_by(game_id=match.id).order_by(col(TurnSnapshot.number).desc())
    year = (await session.exec(years.limit(1))).first()
    await session.exec(delete(UndoPoint).filter_by(game_id=match.id))
    session.add(
        LogEntry(
            game_id=match.id,
            number=match.row.version,
            seat=None,
            turn=None,
            year=year or 1,
            actions=[],
            events=msgspec.to_builtins(events),
            rolls=[],
            irreversible=True,
            automatic=False,
            at=match.row.changed_at,
        )
    )
