"""Delivering each game's posts, in order."""

import logging
from collections.abc import Awaitable, Callable, Iterable, Sequence
from datetime import datetime, timedelta

from msgspec import json
from sqlalchemy import ColumnElement, bindparam, case, or_
from sqlalchemy.exc import SQLAlchemyError
from sqlmodel import col, delete, select, update

from bot.clock import Clock
from bot.games import Games, Match
from bot.posts.pictures import Pictures
from bot.posts.pinned import show_status
from bot.posts.post import Occasion, Post
from bot.posts.status import StatusChanged
from bot.storage import Database
from bot.storage.tables.games import GameRow
from bot.storage.tables.outbox import OutboxRow
from bot.ui import DeliveryError, Messenger, Reply, TryLater, Unsendable

log = logging.getLogger(__name__)

AUTOPILOT_HEAD_START = timedelta(seconds=20)
"""The longest that a ping waits for the autopilot to make it needless."""

_RETRY_HELD = timedelta(hours=1)
_RETRIED_FOR = timedelta(days=30)
_RETRY_STATUS = timedelta(minutes=1)
_IN_ITS_PLACE = "Discord would not take a post of mine here. `/game log` and `/game status` have the news."

_IS_STATUS = col(OutboxRow.kind) == StatusChanged.kind()
# Status comes last: it always shows the present, so one edit does for all that are queued.
_NEXT = (
    select(OutboxRow)
    .filter_by(game_id=bindparam("game"), pending=True)
    .order_by(_IS_STATUS, case((_IS_STATUS, -col(OutboxRow.id)), else_=OutboxRow.id))
    .limit(1)
)


class Outbox:
    """Posts wait until a front end sets `messenger`. `filters` have the last word on each before it goes."""

    def __init__(
        self, database: Database, games: Games, clock: Clock, pictures: Pictures, kinds: Iterable[type[Post]]
    ) -> None:
        self.messenger: Messenger | None = None
        self.kinds = list(kinds)
        self.filters: list[Callable[[Match, Reply], Awaitable[Reply]]] = []
        self._database = database
        self._games = games
        self._clock = clock
        self._pictures = pictures
        self._held_tried_at: datetime | None = None
        self._status_rests: dict[int, datetime] = {}

    async def due(self) -> Sequence[int]:
        if self.messenger is None:
            return []
        now = self._clock()
        worth_trying: list[ColumnElement[bool]] = [col(GameRow.post_problem).is_(None)]
        if self._held_tried_at is None or now - self._held_tried_at >= _RETRY_HELD:
            self._held_tried_at = now
            worth_trying.append(col(OutboxRow.at) > now - _RETRIED_FOR)
        waiting = select(OutboxRow.game_id).join(GameRow).where(col(OutboxRow.pending), or_(*worth_trying))
        self._status_rests = {game: until for game, until in self._status_rests.items() if until > now}
        if self._status_rests:
            waiting = waiting.where(~(_IS_STATUS & col(OutboxRow.game_id).in_(self._status_rests)))
        async with self._database.read() as session:
            return (await session.exec(waiting.distinct())).all()

    async def step(self, game_id: int) -> bool:
        row = await self._next(game_id)
        if row is None or (row.kind == StatusChanged.kind() and game_id in self._status_rests):
            return False
        match = await self._games.get(game_id)
        try:
            post = json.decode(row.payload, type={kind.kind(): kind for kind in self.kinds}[row.kind])
            if self._should_wait(match, row, post):
                return False
            reply = await post.compose(Occasion(match, self._pictures, self._database, row.state))
        except (SQLAlchemyError, OSError):
            raise  # The database's trouble, not the post's: it is tried again.
        except Exception:
            log.exception("Game %d: dropping a %s post that cannot be worded", game_id, row.kind)
            reply = None
        if reply is None:
            await self._discard(row)
        elif not await self._attempt(match, row, reply):
            return False
        if match.row.post_problem:
            await self.retry(game_id)
        return True

    async def retry(self, game_id: int) -> None:
        """Try once more to post for a game whose channel refused the bot."""
        await self._update_game(game_id, post_problem=None)

    async def _next(self, game_id: int) -> OutboxRow | None:
        async with self._database.read() as session:
            return (await session.exec(_NEXT, params={"game": game_id})).first()

    def _should_wait(self, match: Match, row: OutboxRow, post: Post) -> bool:
        if not match.row.autopilot_due or self._clock() - row.at >= AUTOPILOT_HEAD_START:
            return False
        return bool(match.users_at(post.calls_on(match)))

    async def _attempt(self, match: Match, row: OutboxRow, reply: Reply) -> bool:
        for change in self.filters:
            reply = await change(match, reply)
        try:
            await self._deliver_somehow(match, row, reply)
        except TryLater:
            if row.kind != StatusChanged.kind():
                raise
            # Discord rations edits of old messages, and the next turn's post must not wait on that.
            self._status_rests[match.id] = self._clock() + _RETRY_STATUS
            return False
        except DeliveryError as error:
            log.warning("Game %d: posts are held. %s", match.id, error)
            await self._update_game(match.id, post_problem=str(error))
            return False
        return True

    async def _deliver_somehow(self, match: Match, row: OutboxRow, reply: Reply) -> None:
        """A post that Discord will never take goes in a plainer form, or it would block all behind it."""
        for form in (reply, Reply(reply.text, pings=reply.pings)):
            try:
                return await self._deliver(match, row, form)
            except Unsendable as error:
                log.warning("Game %d: making a %s post plainer. %s", match.id, row.kind, error)
        return await self._deliver(match, row, Reply(_IN_ITS_PLACE, pings=reply.pings))

    async def _deliver(self, match: Match, row: OutboxRow, reply: Reply) -> None:
        assert self.messenger
        if row.kind == StatusChanged.kind():
            message_id = await show_status(self.messenger, match, reply)
            if message_id != match.row.status_message_id:
                await self._update_game(match.id, status_message_id=message_id)
            await self._discard(row)
        elif await self._update_row(row, attempts=row.attempts + 1):
            await self.messenger.send(match.row.channel_id, reply, nonce=row.nonce)
            await self._update_row(row, pending=False, payload=b"", state=None)

    async def _discard(self, row: OutboxRow) -> None:
        spent = delete(OutboxRow).filter_by(game_id=row.game_id, kind=row.kind)
        if row.kind == StatusChanged.kind():
            spent = spent.where(col(OutboxRow.number) <= row.number)
        else:
            spent = spent.filter_by(id=row.id, nonce=row.nonce)
        async with self._database.write() as session:
            await session.exec(spent)

    async def _update_row(self, row: OutboxRow, **values: object) -> bool:
        """False if an undo has dropped it. SQLite may have given its id to another row since."""
        async with self._database.write() as session:
            found = await session.exec(update(OutboxRow).filter_by(id=row.id, nonce=row.nonce).values(values))
        return bool(found.rowcount)

    async def _update_game(self, game_id: int, **values: object) -> None:
        async with self._database.write() as session:
            await session.exec(update(GameRow).filter_by(id=game_id).values(values))
