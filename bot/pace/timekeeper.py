"""The background worker that attends to clocks as they wake."""

import logging
from collections.abc import Sequence
from datetime import datetime, timedelta

from sqlmodel import col, select

from bot.clock import Clock
from bot.games import Games, Match
from bot.orders.books import OrderBooks
from bot.pace.availability import settings_at
from bot.pace.downtime import Pulse
from bot.pace.expiry import expire, is_strict
from bot.pace.reminders import MEND_POSTS, Reminder, awaited_for, clock_text, game_link, span
from bot.pace.schedule import Duty, wake
from bot.posts.outbox import Outbox
from bot.posts.post import Notice, enqueue
from bot.posts.wording import lines
from bot.storage import Database, Session
from bot.storage.tables.games import GameRow
from bot.storage.tables.outbox import OutboxRow
from bot.storage.tables.pace import Deadline
from bot.ui import ClosedDMs, DeliveryError, Reply, escape
from rules.engine import seat_name

log = logging.getLogger(__name__)

_STUCK_AFTER = timedelta(minutes=2)


class _Overtaken(Exception):
    """The clock was stopped or restarted while it was being attended to."""


class Timekeeper:
    """It lets the autopilot go first, so that nobody is chased for what their orders will answer."""

    def __init__(
        self, database: Database, games: Games, clock: Clock, outbox: Outbox, orders: OrderBooks, pulse: Pulse
    ) -> None:
        self.hears_players = True
        """A front end lowers this while it is cut off, and no clock then runs."""
        self._pulse = pulse
        self._database = database
        self._games = games
        self._clock = clock
        self._outbox = outbox
        self._orders = orders

    async def due(self) -> Sequence[int]:
        if self._outbox.messenger is None:
            return []
        await self._pulse.beat(reachable=self.hears_players)
        if not self.hears_players:
            return []
        async with self._database.read() as session:
            return list({clock.game_id for clock in await self._woken(session)})

    async def step(self, game_id: int) -> bool:
        """One clock at a time. Its new state and its post are one transaction, so neither happens twice."""
        match, now = await self._games.get(game_id), self._clock()
        async with self._database.read() as session:
            woken = await self._woken(session, game_id=game_id)
            if not woken:
                return False
            found = woken[0]
            settings = (await settings_at(session, match))[found.colour]
            strict, cut_off = await is_strict(session, match, found), await _is_cut_off(session, match, now)
        clock = Deadline(**found.model_dump())
        duty = wake(clock, settings, now, cut_off=cut_off, strict=strict)
        try:
            if duty is Duty.EXPIRE:
                async with self._games.editing(game_id) as (session, match):
                    await _replace(session, found, clock)
                    await expire(session, match, clock)
            else:
                await self._chase(match, found, clock, duty, by_dm=settings.direct_messages)
        except _Overtaken:
            pass  # The next step looks afresh.
        return True

    async def _chase(
        self, match: Match, found: Deadline, clock: Deadline, duty: Duty, *, by_dm: bool
    ) -> None:
        now, failure = self._clock(), None
        time_left = clock_text(clock, clock.due_at - now if clock.due_at else None)
        if by_dm and duty in (Duty.TELL, Duty.REMIND, Duty.REPORT_TROUBLE):
            failure = await self._message(match, clock, "" if clock.held else time_left)
        closed = isinstance(failure, ClosedDMs)
        async with self._database.write() as session:
            await _replace(session, found, clock)
            if duty is Duty.REPORT_HOLIDAY and clock.wake_at:
                away = f"{seat_name(clock.colour)} is away for {span(clock.wake_at - now)}"
                enqueue(session, match, Notice(f"🌴 {away}, and their clock is stopped."))
            elif (duty is Duty.REMIND and (failure or not by_dm)) or (duty is Duty.TELL and closed):
                enqueue(session, match, Reminder(clock.colour, clock.offer, clock.turn, time_left, closed))

    async def _message(self, match: Match, clock: Deadline, time_left: str) -> DeliveryError | None:
        user_id, problem = match.seats[clock.colour].user_id, match.row.post_problem
        task = awaited_for(match.view(), clock.colour, clock.offer)
        if not (self._outbox.messenger and user_id and task):
            return None
        stopped = (await self._orders.read(match, clock.colour)).stopped
        text = lines(
            f"{game_link(match)}, {seat_name(clock.colour)}: {task} {time_left}".rstrip(),
            stopped and escape(stopped),
            problem and f"⚠️ I cannot post there. {escape(problem)} {MEND_POSTS}",
        )
        try:
            await self._outbox.messenger.dm(
                user_id, Reply(text), nonce=f"{clock.nonce}:{clock.told}:{clock.held}"
            )
        except DeliveryError as error:
            log.info("Game %d: no direct message for %s. %s", match.id, clock.colour, error)
            return error
        return None

    async def _woken(self, session: Session, **which: int) -> Sequence[Deadline]:
        query = select(Deadline).filter_by(paused_at=None, **which).join(GameRow)
        query = query.where(col(Deadline.wake_at) <= self._clock(), ~col(GameRow.autopilot_due))
        return (await session.exec(query.order_by(col(Deadline.wake_at), col(Deadline.colour)))).all()


async def _is_cut_off(session: Session, match: Match, now: datetime) -> bool:
    """Whether the channel has missed posts, so that a player may not know that they are awaited."""
    stuck = select(OutboxRow.id).filter_by(game_id=match.id, pending=True)
    stuck = stuck.where(OutboxRow.at < now - _STUCK_AFTER, OutboxRow.attempts > 0)
    return bool(match.row.post_problem or (await session.exec(stuck)).first())


async def _replace(session: Session, found: Deadline, clock: Deadline) -> None:
    stored = await session.get(Deadline, (found.game_id, found.colour, found.offer), with_for_update=True)
    if stored is None or stored.model_dump() != found.model_dump():
        raise _Overtaken
    stored.sqlmodel_update(clock.model_dump())
