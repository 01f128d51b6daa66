"""Opening a game, seating its players and starting it."""

import secrets
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from functools import partial

from msgspec import json
from sqlalchemy.exc import IntegrityError
from sqlmodel import col, delete, select

from bot.clock import Clock
from bot.games.match import Match, match_of
from bot.games.seating import change_faction, sides_of, sit
from bot.games.service import Games
from bot.posts.post import Post, enqueue
from bot.storage import Database, Session
from bot.storage.figures import server_sheets
from bot.storage.people import remember
from bot.storage.tables.campaigns import TableRow
from bot.storage.tables.games import GameRow, SeatRow, Status
from bot.ui import User
from rules.catalogue import PRESETS, Setup, new_game, ruleset, with_needs
from rules.components import shipped_sheets
from rules.engine import Chance, Outcome, Refusal, Sheets, seat_name
from rules.positions import start_from

Deal = Callable[[Chance, Sheets], Outcome]


def secret_chance() -> Chance:
    return Chance(secrets.token_hex(32))


class Lobby:
    def __init__(
        self, database: Database, games: Games, clock: Clock, new_chance: Callable[[], Chance]
    ) -> None:
        self._database = database
        self._games = games
        self._clock = clock
        self._new_chance = new_chance

    async def open(
        self,
        server_id: int | None,
        channel_id: int,
        host: User,
        preset: str = "basic",
        *,
        key: str | None = None,
    ) -> Match:
        """A new lobby, with its host seated."""
        async with self._database.write() as session:
            row = await self.create(session, server_id, channel_id, host, preset, key)
            await sit(session, await match_of(session, row), None, None, row.host_id)
            return await match_of(session, row)

    async def open_position(
        self,
        server_id: int | None,
        channel_id: int,
        host: User,
        position: str | Deal,
        players: Mapping[str, User | None] = {},
        *,
        seats_wanted: Post | None = None,
        key: str | None = None,
    ) -> Match:
        """A running game, from a position's text or from whatever deals one.

        `players` gives each colour's user, or None for a computer. The host holds the colours left out.
        With a `seats_wanted` post, all are vacant instead, and the game is paused until they are taken.
        """
        async with self._database.write() as session:
            row = await self.create(session, server_id, channel_id, host, "", key)
            deal = partial(start_from, position) if isinstance(position, str) else position
            outcome = await self.deal(session, row, deal)
            for place, colour in enumerate(outcome.state.game.seats):
                user = players.get(colour, host)
                person_id = await remember(session, user) if user and not seats_wanted else None
                session.add(
                    SeatRow(
                        game_id=row.id, colour=colour, place=place, person_id=person_id, computer=not user
                    )
                )
            status = Status.PAUSED if seats_wanted else Status.RUNNING
            match = await self._games.begin(session, await match_of(session, row), outcome, status)
            if seats_wanted:
                enqueue(session, match, seats_wanted)
            return match

    async def deal(self, session: Session, row: GameRow, deal: Deal) -> Outcome:
        """The first state of a game that has no lobby. The row takes its preset and options from it."""
        outcome = deal(await self._chance_for(session, row), await server_sheets(session, row.server_id))
        game = outcome.state.game
        row.preset, row.settings = game.preset, game.settings
        row.options = [name for name in game.modules if name not in PRESETS[game.preset].modules]
        return outcome

    async def join(
        self,
        game_id: int,
        user: User,
        colour: str | None = None,
        side: str | None = None,
        *,
        extra: bool = False,
        key: str | None = None,
    ) -> Match:
        """Someone already seated changes faction, unless they ask for an `extra` seat."""
        async with self._editing(game_id, key) as (session, match):
            person_id, held = await remember(session, user), match.seats_of(user.id)
            if extra or not held:
                await sit(session, match, colour, side, person_id)
            elif colour is None:
                raise Refusal(f"You already sit as {seat_name(held[0])}. Name a faction to change to it.")
            else:
                await change_faction(session, match, colour if colour in held else held[-1], colour, side)
        return await self._games.get(game_id)

    async def add_computer(
        self, game_id: int, colour: str | None = None, side: str | None = None, *, key: str | None = None
    ) -> Match:
        async with self._editing(game_id, key) as (session, match):
            await sit(session, match, colour, side, None)
        return await self._games.get(game_id)

    async def remove_computer(self, game_id: int, colour: str, *, key: str | None = None) -> Match:
        async with self._editing(game_id, key) as (session, match):
            if colour not in match.seats or not match.seats[colour].computer:
                raise Refusal("No computer sits there now.")
            await session.exec(delete(SeatRow).filter_by(game_id=game_id, colour=colour))
        return await self._games.get(game_id)

    async def leave(self, game_id: int, user: User, *, key: str | None = None) -> Match:
        """The lobby closes when its last person leaves."""
        async with self._editing(game_id, key) as (session, match):
            leaver = match.seats[match.seat_of(user.id)].person_id
            await session.exec(delete(SeatRow).filter_by(game_id=game_id, person_id=leaver))
            others = [s.person_id for s in match.seats.values() if s.person_id and s.person_id != leaver]
            if not others:
                match.row.status = Status.ABANDONED
            elif match.row.host_id == leaver:
                match.row.host_id = others[0]
        return await self._games.get(game_id)

    async def switch_options(
        self, game_id: int, wanted: Mapping[str, bool], *, key: str | None = None
    ) -> Match:
        """An option that is switched on brings those that it needs."""
        async with self._editing(game_id, key) as (_, match):
            preset, was_on = PRESETS[match.row.preset], match.row.options
            if unknown := wanted.keys() - set(preset.options):
                raise Refusal(f'{preset.title} has no option "{min(unknown)}".')
            brought = with_needs(name for name, on in wanted.items() if on and name not in was_on)
            match.row.options = [
                name for name in preset.options if name in brought or wanted.get(name, name in was_on)
            ]
            ruleset((*preset.modules, *match.row.options), shipped_sheets())
        return await self._games.get(game_id)

    async def change_preset(self, game_id: int, name: str, *, key: str | None = None) -> Match:
        """Options stay on if the new preset offers them, and all that they need."""
        async with self._editing(game_id, key) as (session, match):
            preset = PRESETS[name]
            if (await session.exec(select(TableRow).filter_by(game_id=game_id))).first():
                raise Refusal("This table belongs to a campaign, which has chosen its game.")
            if len(match.seats) > preset.most_players:
                raise Refusal(
                    f"{preset.title} takes {preset.players}, and {len(match.seats)} are seated.", "C"
                )
            kept = [option for option in match.row.options if option in preset.options]
            match.row.preset = name
            match.row.options = [each for each in kept if with_needs([each]) <= {*kept, *preset.modules}]
        return await self._games.get(game_id)

    async def set_figure(
        self, game_id: int, name: str, value: int | None, *, key: str | None = None
    ) -> Match:
        """One of the rules' numeric settings, such as the year limit. None takes it away."""
        async with self._editing(game_id, key) as (_, match):
            settings = {**match.row.settings, name: value}
            match.row.settings = {each: figure for each, figure in settings.items() if figure is not None}
        return await self._games.get(game_id)

    async def start(
        self, game_id: int, sheets: Sheets | None = None, *, first: str | None = None, key: str | None = None
    ) -> Match:
        """The game keeps these component figures for good. With no `first` seat, one is drawn by lot."""
        async with self._database.write() as session:
            row = await session.get_one(GameRow, game_id, with_for_update=True)
            await self._games.use_key(session, key)
            match = _waiting(await match_of(session, row))
            setup = Setup(
                preset=row.preset,
                options=tuple(row.options),
                factions=sides_of(match),
                first=first,
                settings=row.settings,
            )
            row.from_setup = True
            sheets = sheets or await server_sheets(session, row.server_id)
            outcome = new_game(setup, await self._chance_for(session, row), sheets)
            return await self._games.begin(session, match, outcome)

    @asynccontextmanager
    async def _editing(self, game_id: int, key: str | None) -> AsyncIterator[tuple[Session, Match]]:
        async with self._games.editing(game_id, key=key) as (session, match):
            yield session, _waiting(match)

    async def create(
        self,
        session: Session,
        server_id: int | None,
        channel_id: int,
        host: User,
        preset: str,
        key: str | None,
    ) -> GameRow:
        await self._games.use_key(session, key)
        row = GameRow(
            server_id=server_id,
            channel_id=channel_id,
            live_channel_id=channel_id,
            host_id=await remember(session, host),
            preset=preset,
            created_at=self._clock(),
            changed_at=self._clock(),
        )
        session.add(row)
        try:
            await session.flush()
        except IntegrityError:
            raise Refusal(
                "This channel already has a game: `/game status` shows it. Open another in a new thread."
            ) from None
        return row

    async def _chance_for(self, session: Session, row: GameRow) -> Chance:
        """Ids carry on from the channel's last game, so its old buttons can never fit this one."""
        played = select(GameRow.chance).where(
            GameRow.channel_id == row.channel_id, col(GameRow.chance).is_not(None)
        )
        last = (await session.exec(played.order_by(col(GameRow.id).desc()).limit(1))).first()
        chance = self._new_chance()
        chance.ids = json.decode(last, type=Chance).ids if last else 0
        return chance


def _waiting(match: Match) -> Match:
    if match.status is not Status.LOBBY:
        if match.status.is_live:
            raise Refusal("This game has already started, so its seats and rules are fixed.")
        raise Refusal("This game has ended. `/game new` opens another.")
    return match
