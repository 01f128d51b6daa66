"""Writing a game's log and snapshots, and reading back what everyone may see of them."""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec
from sqlalchemy import ColumnElement
from sqlmodel import col, delete, or_, select

from bot.games.changes import Change
from bot.storage import Session
from bot.storage.tables.history import LogEntry, TurnSnapshot, UndoPoint
from rules.engine import Action, Event, Roll


class PublicEntry(NamedTuple):
    """A log entry without its actions."""

    number: int
    seat: str | None
    year: int
    events: list[Event]
    rolls: list[Roll]
    undone: bool


async def record(
    session: Session, change: Change, actions: Sequence[Action], rolls: Sequence[Roll], irreversible: bool
) -> None:
    row, game = change.after.row, change.after.state.game
    earlier = None if change.kind == "start" else change.before.state.game
    entry = LogEntry(
        game_id=row.id,
        number=row.version,
        seat=change.seat,
        turn=earlier.turn if earlier else None,
        year=(earlier or game).year,
        actions=[action.fields() for action in actions],
        events=msgspec.to_builtins(change.events),
        rolls=msgspec.to_builtins(rolls),
        irreversible=irreversible or game.result is not None,
        automatic=change.automatic,
        at=row.changed_at,
    )
    await _move_undo_window(session, entry, change.before.row.state)
    session.add(entry)
    if row.turn_began == row.version:
        assert row.state
        session.add(
            TurnSnapshot(
                game_id=row.id, number=row.version, year=game.year, seat=game.active, state=row.state
            )
        )


async def _move_undo_window(session: Session, entry: LogEntry, before: bytes | None) -> None:
    """The window is one seat's run of reversible actions within one turn."""
    closed = delete(UndoPoint).where(col(UndoPoint.game_id) == entry.game_id)
    if entry.irreversible or entry.seat is None or entry.turn is None or before is None:
        await session.exec(closed)
        return
    await session.exec(closed.where(or_(UndoPoint.seat != entry.seat, UndoPoint.turn != entry.turn)))
    # The autopilot would at once repeat its own action, so that is undone with the one that led to it.
    if not entry.automatic:
        session.add(
            UndoPoint(
                game_id=entry.game_id, number=entry.number, seat=entry.seat, turn=entry.turn, state=before
            )
        )


async def public_log(session: Session, game_id: int, *where: ColumnElement[bool] | bool) -> list[PublicEntry]:
    """Oldest first. The actions are never read."""
    entry = LogEntry
    query = select(entry.number, entry.seat, entry.year, entry.events, entry.rolls, entry.undone)  # type: ignore[call-overload]
    found = await session.exec(query.where(entry.game_id == game_id, *where).order_by(entry.number))
    return [msgspec.convert(tuple(fields), PublicEntry) for fields in found]


async def standing_events(session: Session, game_id: int, where: ColumnElement[bool] | bool) -> list[Event]:
    """Those that have not been taken back."""
    entries = await public_log(session, game_id, where)
    return [event for entry in entries if not entry.undone for event in entry.events]
