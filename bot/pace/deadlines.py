"""Starting and stopping clocks, in the transaction of the change that calls for it."""

import secrets
from datetime import datetime, timedelta

from sqlmodel import select

from bot.games import Change, Match, Status
from bot.games.preferences import ALLOWANCES, PACE
from bot.pace import stand_ins
from bot.storage import Session
from bot.storage.tables.pace import Deadline
from rules.engine import Refusal

PLAY = 0
"""In place of an offer's id: the clock of a seat that is holding up play."""

OFFER_LIFE = timedelta(weeks=1)
"""In a game with no clock."""


async def keep_deadlines(session: Session, change: Change) -> None:
    match = await stand_ins.follow_play(session, change)
    now, wanted = match.row.changed_at, _waits(match)
    for clock in await deadlines_of(session, match.id):
        if (clock.colour, clock.offer) not in wanted:
            await session.delete(clock)
            continue
        wanted.remove((clock.colour, clock.offer))
        if _starts_afresh(clock, change, match):
            clock.sqlmodel_update(_new_clock(match, clock.colour, clock.offer).model_dump())
        if match.status is Status.PAUSED:
            clock.paused_at = clock.paused_at or now
        elif clock.paused_at:
            postpone(clock, now - clock.paused_at)
            clock.paused_at = None
    session.add_all(_new_clock(match, colour, offer) for colour, offer in wanted)


async def deadlines_of(session: Session, game_id: int) -> list[Deadline]:
    return list(await session.exec(select(Deadline).filter_by(game_id=game_id)))


def allowance(clock: Deadline) -> timedelta | None:
    return ALLOWANCES.get(clock.pace, None if clock.offer == PLAY else OFFER_LIFE)


def wind(clock: Deadline, now: datetime) -> None:
    """Give it its whole allowance from now."""
    allowed = allowance(clock)
    clock.due_at = now + allowed if allowed else None


def postpone(clock: Deadline, delay: timedelta) -> None:
    clock.due_at = clock.due_at and clock.due_at + delay
    clock.wake_at = clock.wake_at and clock.wake_at + delay


def _waits(match: Match) -> list[tuple[str, int]]:
    if match.status not in (Status.RUNNING, Status.PAUSED):
        return []
    try:
        view = match.view()
    except Refusal:
        return []
    waits = [(seat, PLAY) for seat in view.awaited]
    waits += [
        (seat, asked.id) for asked in view.game.decisions if asked.frame is None for seat in asked.seats
    ]
    return [(seat, offer) for seat, offer in waits if not match.seats[seat].computer]


def _starts_afresh(clock: Deadline, change: Change, match: Match) -> bool:
    """One clock covers a whole turn, unless the player turns up after it has run out."""
    if (clock.person_id, clock.pace) != (match.seats[clock.colour].person_id, PACE.of(match)):
        return True
    if clock.offer != PLAY:
        return False
    game = match.state.game
    by_hand = change.seat == clock.colour and not change.automatic
    overdue = clock.due_at is not None and clock.due_at <= match.row.changed_at
    if clock.turn != game.turn or not by_hand:
        return clock.turn != game.turn
    asked_anew = clock.colour != game.active and match.view().blocking != change.before.view().blocking
    return overdue or asked_anew


def _new_clock(match: Match, colour: str, offer: int) -> Deadline:
    now = match.row.changed_at
    clock = Deadline(
        game_id=match.id,
        colour=colour,
        offer=offer,
        person_id=match.seats[colour].person_id,
        turn=match.state.game.turn,
        pace=PACE.of(match),
        nonce=secrets.token_hex(8),
        due_at=None,
        wake_at=now,
        paused_at=now if match.status is Status.PAUSED else None,
    )
    wind(clock, now)
    return clock
