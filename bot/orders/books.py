"""A seat's order book in the database."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from msgspec import Struct, json
from sqlmodel import delete

from bot.games import Change, Games, Match
from bot.storage import Database, Session
from bot.storage.tables.history import LogEntry
from bot.storage.tables.orders import OrdersRow
from rules.engine import Action, Refusal, Timing, View
from rules.orders import Order, Step, objection, ordered_action, ordered_answer


class Book(Struct, omit_defaults=True):
    """`queue` is for the seat's first turn after turn `queued_in`. `stopped` says why it was given up."""

    orders: list[Order] = []
    queue: list[Step] = []
    queued_in: int = 0
    stopped: str | None = None

    def is_queued_for(self, view: View, seat: str) -> bool:
        return view.game.active == seat and view.game.turn != self.queued_in


class OrderBooks:
    """A source of answers for the autopilot."""

    def __init__(self, database: Database, games: Games) -> None:
        self._database = database
        self._games = games

    async def read(self, match: Match, seat: str) -> Book:
        async with self._database.read() as session:
            return await _read(session, match, seat)

    @asynccontextmanager
    async def editing(self, game_id: int, seat: str, key: str) -> AsyncIterator[Book]:
        """As an edit of the game, so that the autopilot applies the book to whatever is open now."""
        async with self._games.editing(game_id, key=key) as (session, match):
            if not match.status.is_live:
                raise Refusal("This game has ended, so it takes no orders.")
            book = await _read(session, match, seat)
            yield book
            await _write(session, match, seat, book)

    async def answer(self, match: Match, seat: str) -> Action | None:
        book, view = await self.read(match, seat), match.view(seat)
        if answer := ordered_answer(view, seat, book.orders) or ordered_action(view, seat, book.orders):
            return answer
        if not book.queue or view.blocking or not book.is_queued_for(view, seat):
            return None
        step = book.queue[0]
        reason = objection(view, seat, step)
        if reason is None:
            return view.rules.action_from(step.action)
        async with self._database.write() as session:
            if await _read(session, match, seat) == book:
                book.queue, book.stopped = [], f'Your queued turn stopped at "{step.label}". {reason}'
                await _write(session, match, seat, book)
        return None


async def follow_play(session: Session, change: Change) -> None:
    """Strikes off a queued step in the transaction that plays it, so that none is played twice."""
    match, seat = change.after, change.seat
    if not match.status.is_live:
        await session.exec(delete(OrdersRow).filter_by(game_id=match.id))
    if change.kind != "action" or seat not in match.seats or not match.status.is_live:
        return
    book, before = await _read(session, match, seat), change.before.view()
    if not (book.queue or book.stopped) or not book.is_queued_for(before, seat):
        return
    actions = (await session.get_one(LogEntry, (match.id, match.row.version))).actions
    if not any(before.rules.actions[action["kind"]].timing is Timing.OWN_TURN for action in actions):
        return
    as_queued = change.automatic and actions == [step.action for step in book.queue[:1]]
    ordered = ordered_action(change.before.view(seat), seat, book.orders)
    if change.automatic and not as_queued and ordered and actions == [ordered.fields()]:
        return
    # Anything else means that the player, or the clock, has taken the turn over.
    book.queue, book.stopped = book.queue[1:] if as_queued else [], None
    await _write(session, match, seat, book)


async def _read(session: Session, match: Match, seat: str) -> Book:
    row, holder = await session.get(OrdersRow, (match.id, seat)), match.seats[seat]
    if row is None or row.person_id != holder.person_id or holder.user_id is None:
        return Book()
    return json.decode(row.book, type=Book)


async def _write(session: Session, match: Match, seat: str, book: Book) -> None:
    person_id = match.seats[seat].person_id
    assert person_id
    await session.merge(OrdersRow(game_id=match.id, colour=seat, person_id=person_id, book=json.encode(book)))
