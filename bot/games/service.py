"""Every change to a stored game, each in one transaction."""

from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from typing import Literal

from msgspec import json
from sqlalchemy import bindparam
from sqlalchemy.exc import IntegrityError
from sqlmodel import update

from bot.clock import Clock
from bot.games import history, undo
from bot.games.changes import AlreadyDone, Change, Listener
from bot.games.match import BY_CHANNEL, BY_ID, Match, match_of, read_match
from bot.games.rulings import Ruling, log_ruling
from bot.storage import Database, Session
from bot.storage.packing import keep_sheets, pack_game
from bot.storage.tables.games import GameRow, Status
from bot.storage.tables.history import Receipt
from rules.engine import Action, Event, Outcome, Refusal, Roll, State, apply

_NOT_IN_PLAY = {
    Status.LOBBY: "This game has not started. `/game start` begins it.",
    Status.PAUSED: "This game is paused. `/game resume` continues it.",
    Status.FINISHED: "This game is over. `/game new` opens another.",
    Status.ABANDONED: "This game was abandoned. `/game new` opens another.",
}
_IF_UNMOVED = update(GameRow).filter_by(id=bindparam("game"), version=bindparam("unmoved"))


class Stale(Refusal):
    """The game is no longer as it was when the action was chosen."""


@dataclass(frozen=True)
class Played:
    """The game afterwards, and what happened; after an undo, what was taken back."""

    match: Match
    seat: str
    events: list[Event]
    rolls: list[Roll]


class Games:
    """A `key` names an interaction: a second use of it raises `AlreadyDone` and changes nothing."""

    def __init__(self, database: Database, clock: Clock) -> None:
        self.listeners: list[Listener] = []
        self._database = database
        self._clock = clock

    async def get(self, game_id: int) -> Match:
        async with self._database.read() as session:
            return await _existing(session, game_id)

    async def find(self, channel_id: int) -> Match | None:
        """The channel's live game, or else its latest."""
        async with self._database.read() as session:
            return await read_match(session, BY_CHANNEL, channel_id)

    async def in_channel(self, channel_id: int, game_id: int | None = None) -> Match:
        """As `find`, but refuses. A button passes the game that it was made for."""
        match = await self.find(channel_id)
        if match is None:
            raise Refusal("There is no game in this channel. `/game new` opens one.")
        if game_id not in (None, match.id):
            raise Stale("That belongs to another game. `/game status` shows the one in this channel.")
        return match

    async def submit(
        self,
        game: int | Match,
        seat: str,
        *actions: Action,
        key: str | None = None,
        turn: int | None = None,
        version: int | None = None,
        automatic: bool = False,
        even_if_paused: bool = False,
    ) -> Played:
        """Apply all the actions or none; one undo takes them all back.

        With `turn` or `version`, raises `Stale` unless that is still the game's.
        """

        def play(match: Match) -> Outcome:
            if version not in (None, match.row.version):
                raise Stale("The game has changed since then. `/turn` shows what you can do now.")
            require_in_play(match, even_if_paused=even_if_paused)
            if turn not in (None, match.state.game.turn):
                raise Stale("That was for an earlier turn. `/turn` shows what you can do now.")
            return _apply_all(match.state, seat, actions)

        return await self.advance(game, seat, play, actions=actions, key=key, automatic=automatic)

    async def advance(
        self,
        game: int | Match,
        seat: str,
        play: Callable[[Match], Outcome],
        *,
        actions: Sequence[Action] = (),
        key: str | None = None,
        automatic: bool = False,
    ) -> Played:
        """Store what `play` makes of the game. It runs outside the transaction, again after a conflict.

        Giving the game as it was just read, rather than its id, saves reading it twice.
        """
        before = game if isinstance(game, Match) else await self.get(game)
        try:
            while not (played := await self._try(before, seat, play(before), actions, key, automatic)):
                before = await self.get(before.id)
        except (Refusal, IntegrityError):
            if await self.has_had_effect(key):
                raise AlreadyDone from None
            raise
        return played

    async def _try(
        self,
        before: Match,
        seat: str,
        outcome: Outcome,
        actions: Sequence[Action],
        key: str | None,
        automatic: bool,
    ) -> Played | None:
        """None if the game has moved on from `before`."""
        row = GameRow(**before.row.model_dump())
        self._stamp(row, by_player=not automatic)
        after = _with_state(replace(before, row=row), outcome.state)
        # Reading the new state back proves that it will load, before it replaces one that does.
        if after.state.game.turn != before.state.game.turn:
            row.turn_began = row.version
        changed = {name: value for name, value in row if value != getattr(before.row, name)}
        # The autopilot lowers its flag without a new version, so that is always written.
        changed |= {"autopilot_due": row.autopilot_due, "game": row.id, "unmoved": before.row.version}
        async with self._database.write() as session:
            if not (await (await session.connection()).execute(_IF_UNMOVED, changed)).rowcount:
                return None
            change = Change("action", before, after, seat, outcome.events, automatic)
            await history.record(session, change, actions, outcome.rolls, outcome.irreversible)
            self._note(session, key)
            await self._conclude(session, change)
        return Played(after, seat, outcome.events, outcome.rolls)

    async def undo(self, game_id: int, seats: list[str], *, key: str | None = None) -> Played:
        """Take back the last submission, if one of these seats made it and nothing has been learnt since."""
        async with self._database.write() as session:
            before, row = await self._lock(session, game_id, key)
            require_in_play(before)
            point = await undo.latest_undo_point(session, before, seats)
            events = await undo.erase_from(session, point)
            self._stamp(row)
            after = _with_state(replace(before, row=row), before.unpack(point.state))
            change = Change("undo", before, after, point.seat, events, undone_from=point.number)
            await self._conclude(session, change)
        return Played(after, point.seat, events, [])

    async def can_undo(self, match: Match, seat: str) -> bool:
        try:
            require_in_play(match)
            async with self._database.read() as session:
                await undo.latest_undo_point(session, match, [seat])
        except Refusal:
            return False
        return True

    @asynccontextmanager
    async def editing(self, game_id: int, *, key: str | None = None) -> AsyncIterator[tuple[Session, Match]]:
        """For seats, status and preferences: change `match.row`, or other rows through the session."""
        async with self._database.write() as session:
            before, row = await self._lock(session, game_id, key)
            self._stamp(row)
            yield session, replace(before, row=row)
            _follow_status(row)
            await self._conclude(session, Change("edit", before, await match_of(session, row)))

    async def overrule(
        self, game_id: int, decide: Callable[[Session, Match], Awaitable[Ruling]], *, key: str | None = None
    ) -> None:
        """As `editing`, but logged, and the ruling may bring a new state with other figures."""
        async with self._database.write() as session:
            before, row = await self._lock(session, game_id, key)
            self._stamp(row)
            events, outcome, as_action = await decide(session, replace(before, row=row))
            _follow_status(row)
            if outcome:
                await keep_sheets(session, outcome.state.rules.sheets)
                row.sheets_hash = outcome.state.rules.sheets.hash
                _with_state(replace(before, row=row), outcome.state)
                if not as_action or outcome.state.game.turn != before.state.game.turn:
                    row.turn_began = row.version
            kind: Literal["action", "edit"] = "action" if as_action else "edit"
            change = Change(kind, before, await match_of(session, row), events=events)
            if outcome and as_action:
                await history.record(session, change, (), outcome.rolls, irreversible=True)
            else:
                await log_ruling(session, change.after, events)
            await self._conclude(session, change)

    async def begin(
        self, session: Session, match: Match, outcome: Outcome, status: Status = Status.RUNNING
    ) -> Match:
        """Give a game its first state, in the transaction that holds `match.row`."""
        row, before = match.row, replace(match, row=GameRow(**match.row.model_dump()))
        await keep_sheets(session, outcome.state.rules.sheets)
        row.sheets_hash, row.status = outcome.state.rules.sheets.hash, status
        self._stamp(row)
        row.turn_began = row.version
        after = _with_state(replace(match, sheets=outcome.state.rules.sheets), outcome.state)
        change = Change("start", before, after, events=outcome.events)
        await history.record(session, change, (), outcome.rolls, irreversible=True)
        await self._conclude(session, change)
        return after

    async def has_had_effect(self, key: str | None) -> bool:
        if key is None:
            return False
        async with self._database.read() as session:
            return await session.get(Receipt, key) is not None

    async def use_key(self, session: Session, key: str | None) -> None:
        receipt = None if key is None else await session.get(Receipt, key)
        if receipt:
            raise AlreadyDone
        self._note(session, key)

    def _note(self, session: Session, key: str | None) -> None:
        if key is not None:
            session.add(Receipt(key=key, at=self._clock()))

    async def _lock(self, session: Session, game_id: int, key: str | None) -> tuple[Match, GameRow]:
        """The game as it stands, and its row to change."""
        row = await session.get_one(GameRow, game_id, with_for_update=True)
        await self.use_key(session, key)
        return await match_of(session, GameRow(**row.model_dump())), row

    def _stamp(self, row: GameRow, *, by_player: bool = True) -> None:
        row.version += 1
        row.changed_at = self._clock()
        _follow_status(row)
        if by_player:
            row.post_problem = None

    async def _conclude(self, session: Session, change: Change) -> None:
        if change.after.row.is_practice:
            return
        for listener in self.listeners:
            await listener(session, change)


def require_in_play(match: Match, *, even_if_paused: bool = False) -> None:
    if match.status is not Status.RUNNING and not (even_if_paused and match.status is Status.PAUSED):
        raise Refusal(_NOT_IN_PLAY[match.status])


async def _existing(session: Session, game_id: int) -> Match:
    match = await read_match(session, BY_ID, game_id)
    if match is None:
        raise Refusal(f"There is no game {game_id}.")
    return match


def _apply_all(state: State, seat: str, actions: Sequence[Action]) -> Outcome:
    outcome = apply(state, seat, actions[0])
    for action in actions[1:]:
        if outcome.irreversible:
            # Otherwise the refusal of a later step would betray a roll and leave it to be made again.
            raise Refusal("One of those steps rolls a die or reveals a card, so take them one at a time.")
        step = apply(outcome.state, seat, action)
        outcome = replace(step, events=outcome.events + step.events)
    return outcome


def _with_state(match: Match, state: State) -> Match:
    row = match.row
    row.state, row.chance = pack_game(state.game), json.encode(state.chance)
    if state.game.result:
        row.status = Status.FINISHED
        _follow_status(row)
    return match


def _follow_status(row: GameRow) -> None:
    row.autopilot_due = row.status is Status.RUNNING
    row.live_channel_id = row.channel_id if row.status.is_live else None
    if row.is_practice and not row.status.is_live:
        row.preferences = {}  # They name where it was played, which may be a person's DM.
