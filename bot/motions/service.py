"""Proposing, voting on and carrying motions."""

from datetime import datetime

from msgspec import json
from sqlmodel import col, select, update

from bot.clock import Clock
from bot.games import Games, Match, Status
from bot.games.rulings import Ruling, log_ruling
from bot.motions.consent import LAPSE, SILENCE, awaited, is_agreed, players, voice_of
from bot.motions.kinds import AnyMotion, Motion, Replace, vacant_seats
from bot.motions.posts import Carried, Proposed
from bot.posts.post import Notice, enqueue
from bot.posts.prompts import prompt_for, together
from bot.storage import Database, Session
from bot.storage.people import remember
from bot.storage.tables.motions import MotionRow
from bot.storage.tables.people import Person
from bot.ui import Context, escape
from rules.engine import Event, Refusal, seat_name
from rules.engine.wording import listed

MOST_OPEN = 10
_BY_MANAGER = "by a server manager"


class Motions:
    def __init__(self, database: Database, games: Games, clock: Clock) -> None:
        self._database = database
        self._games = games
        self._clock = clock

    def decides_alone(self, ctx: Context, match: Match, motion: Motion) -> str | None:
        """By what right, if any. A manager who plays asks the table first, and may then overrule it."""
        voice = voice_of(match, ctx.user.id)
        if is_agreed(match, motion, voice):
            return _by_consent(voice)
        return _BY_MANAGER if ctx.is_manager and not voice else None

    async def describe(self, match: Match, motion: Motion) -> str:
        """Refuses a motion that could not be carried now."""
        async with self._database.read() as session:
            return await _checked(session, match, motion)

    async def propose(self, ctx: Context, match: Match, motion: Motion) -> list[str] | None:
        """The seats awaited, or None if it has been carried."""
        if authority := self.decides_alone(ctx, match, motion):
            await self.carry(match.id, motion, authority, ctx.key)
            return None
        async with self._games.editing(match.id, key=ctx.key) as (session, match):
            text, voice = await _checked(session, match, motion), voice_of(match, ctx.user.id)
            person_id, now = await remember(session, ctx.user), self._clock()
            still_open = await _open_motions(session, match.id, now)
            if any(row.payload == json.encode(motion) for row in still_open):
                raise Refusal("That has already been proposed. `/game motions` shows it.")
            own = [row for row in still_open if row.person_id == person_id]
            if len(own) >= (MOST_OPEN if voice else 1):
                raise Refusal("You have too many motions open. `/game motions` lets you withdraw one.")
            row = MotionRow(
                game_id=match.id,
                person_id=person_id,
                mover=voice[0] if voice else None,
                payload=json.encode(motion),
                text=text,
                ayes=voice,
                at=now,
            )
            session.add(row)
            await session.flush()
            waiting = awaited(match, motion, voice)
            notified = [seat for seat in players(match) if seat == motion.reseats() and seat not in voice]
            enqueue(
                session,
                match,
                Proposed(row.id, row.mover, text, waiting, notified, await motion.newcomer(session)),
            )
            proposer = seat_name(row.mover) if row.mover else "An onlooker"
            await log_ruling(session, match, [Event("motion", f"{proposer} proposes: {text}.", row.mover)])
        return waiting

    async def open_motions(self, match: Match) -> list[MotionRow]:
        async with self._database.read() as session:
            return await _open_motions(session, match.id, self._clock()) if match.status.is_live else []

    async def agree(self, ctx: Context, game_id: int, motion_id: int) -> list[str] | None:
        """The seats still awaited, or None if that carries it."""
        async with self._games.editing(game_id, key=f"{ctx.key}:vote") as (session, match):
            row, voice = await self._open(session, match, motion_id), voice_of(match, ctx.user.id)
            if not voice and not await _is_proposer(session, ctx, row):
                raise Refusal("Only this game's players vote on its motions.")
            row.ayes = list(dict.fromkeys([*row.ayes, *voice]))
        motion = motion_of(row)
        if is_agreed(match, motion, row.ayes):
            authority = _by_consent(row.ayes)
        elif self._clock() - row.at >= SILENCE:
            authority = f"with no objection in {SILENCE.days} days"
        else:
            return awaited(match, motion, row.ayes)
        await self.carry(game_id, motion, authority, ctx.key, motion_id)
        return None

    async def overrule(self, ctx: Context, match: Match, motion_id: int) -> None:
        if not ctx.is_manager:
            raise Refusal("Only someone with the Manage Server permission can carry a motion alone.")
        async with self._database.read() as session:
            motion = motion_of(await self._open(session, match, motion_id))
        await self.carry(match.id, motion, _BY_MANAGER, ctx.key, motion_id)

    async def defeat(self, ctx: Context, game_id: int, motion_id: int) -> None:
        async with self._games.editing(game_id, key=ctx.key) as (session, match):
            row, voice = await self._open(session, match, motion_id), voice_of(match, ctx.user.id)
            if await _is_proposer(session, ctx, row):
                how = "is withdrawn"
            elif voice or ctx.is_manager:
                how = f"falls, as {seat_name(voice[0]) if voice else 'a server manager'} objects"
            else:
                raise Refusal("Only this game's players vote on its motions.")
            row.open, text = False, f"Motion {row.id} {how}: {row.text}."
            enqueue(session, match, Notice(escape(text)))
            await log_ruling(session, match, [Event("motion", text, voice[0] if voice else None)])

    async def fill_seat(self, game_id: int, motion: Replace, key: str) -> None:
        """A vacant seat is anyone's for the asking."""

        async def decide(session: Session, match: Match) -> Ruling:
            if motion.colour not in vacant_seats(match):
                raise Refusal(
                    f"{seat_name(motion.colour)} has been taken. `/game replace` asks the table for it."
                )
            await _checked(session, match, motion)
            taker = "a new player" if motion.person_id else "a computer"
            return await _rule(
                session, match, motion, f"{seat_name(motion.colour)}'s vacant seat goes to {taker}."
            )

        await self._games.overrule(game_id, decide, key=key)

    async def carry(
        self, game_id: int, motion: Motion, authority: str, key: str, motion_id: int | None = None
    ) -> None:
        async def decide(session: Session, match: Match) -> Ruling:
            if motion_id is not None:
                await self._open(session, match, motion_id)
            same = update(MotionRow).filter_by(game_id=game_id, payload=json.encode(motion))
            await session.exec(same.values(open=False))
            text = await _checked(session, match, motion)
            return await _rule(session, match, motion, f"Carried {authority}: {text}.")

        await self._games.overrule(game_id, decide, key=key)

    async def _open(self, session: Session, match: Match, motion_id: int) -> MotionRow:
        still_open = await _open_motions(session, match.id, self._clock()) if match.status.is_live else []
        row = next((row for row in still_open if row.id == motion_id), None)
        if row is None:
            raise Refusal("That motion has been settled, or has lapsed. `/game motions` shows those open.")
        return row


def motion_of(row: MotionRow) -> Motion:
    motion: Motion = json.decode(row.payload, type=AnyMotion)
    return motion


async def _rule(session: Session, match: Match, motion: Motion, record: str) -> Ruling:
    outcome = await motion.carry_out(session, match)
    events = [Event(motion.event_kind, record), *(outcome.events if outcome else ())]
    if outcome and motion.plays_on:
        return Ruling(events, outcome, as_action=True)
    turn, mover, asked = 0, None, []
    if motion.wakes and match.row.status is Status.RUNNING:
        view = (outcome.state if outcome else match.state).view()
        turn, mover = view.game.turn, None if view.blocking else view.game.active
        asked = view.game.decisions
    for post in (
        Carried(events, turn, mover, motion.reseats()),
        *(prompt_for(group, []) for group in together(asked)),
    ):
        enqueue(session, match, post)
    return Ruling(events, outcome)


async def _checked(session: Session, match: Match, motion: Motion) -> str:
    if not match.status.is_live:
        raise Refusal("This game has ended. `/game new` opens another.")
    return await motion.check(session, match)


async def _open_motions(session: Session, game_id: int, now: datetime) -> list[MotionRow]:
    rows = select(MotionRow).filter_by(game_id=game_id, open=True).order_by(col(MotionRow.id))
    return [row for row in await session.exec(rows) if now - row.at < LAPSE]


async def _is_proposer(session: Session, ctx: Context, row: MotionRow) -> bool:
    return (await session.get_one(Person, row.person_id)).user_id == ctx.user.id


def _by_consent(ayes: list[str]) -> str:
    return f"with the consent of {listed(map(seat_name, ayes))}"
