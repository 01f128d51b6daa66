"""Practice games. Each person has a channel of their own that no front end knows, with a negative id."""

from contextlib import suppress

from sqlalchemy import bindparam
from sqlmodel import col, delete, select, update

from bot.games import Games, Match, Stale, Status
from bot.games.lobby import Lobby
from bot.games.match import newest_where, read_match
from bot.storage import Database
from bot.storage.people import remember
from bot.storage.tables.games import GameRow, SeatRow
from bot.storage.tables.people import Person
from bot.tutorial.lessons import CHAPTERS, RIVAL
from bot.ui import Context
from rules.engine import Answer, Chance, Event, Outcome, Sheets
from rules.positions import start_from
from rules.solar.turn import EndTurn

_TAUGHT_IN = "taught-in"
# An answer's button names only its decision, so a practice game's must never share an id with a real one.
_FIRST_ID = 10**9
_OWN_CHANNEL = select(-col(Person.id)).where(Person.user_id == bindparam("wanted")).scalar_subquery()
_OF_USER = newest_where(col(GameRow.channel_id) == _OWN_CHANNEL.correlate(None))


class Practice:
    def __init__(self, database: Database, games: Games, lobby: Lobby) -> None:
        self._database = database
        self._games = games
        self._lobby = lobby

    async def latest(self, ctx: Context) -> Match | None:
        async with self._database.read() as session:
            return await read_match(session, _OF_USER, ctx.user.id)

    async def here(self, ctx: Context) -> Match | None:
        """The practice game that this user's commands play in this channel. A real seat comes first."""
        match = await self.latest(ctx)
        if match and match.status.is_live and match.row.preferences.get(_TAUGHT_IN) == str(ctx.channel_id):
            return None if await self.has_real_seat(ctx) else match
        return None

    async def has_real_seat(self, ctx: Context) -> bool:
        real = await self._games.find(ctx.channel_id)
        return bool(real and real.status.is_live and real.seats_of(ctx.user.id))

    async def begin(self, ctx: Context, chapter: int) -> Match:
        """It takes the place of the user's last practice game."""

        def deal(chance: Chance, sheets: Sheets) -> Outcome:
            chance.ids = max(chance.ids, _FIRST_ID)
            return start_from(CHAPTERS[chapter].position, chance, sheets)

        await self.close(ctx)
        async with self._database.write() as session:
            channel_id = -await remember(session, ctx.user)
        match = await self._lobby.open_position(None, channel_id, ctx.user, deal, key=ctx.key)
        async with self._database.write() as session:
            await session.exec(
                update(SeatRow).filter_by(game_id=match.id, colour=RIVAL).values(person_id=None)
            )
            await session.exec(
                delete(GameRow).filter_by(channel_id=channel_id).where(col(GameRow.id) < match.id)
            )
        return await self.bring_here(ctx, match)

    async def bring_here(self, ctx: Context, match: Match) -> Match:
        async with self._games.editing(match.id) as (_, edited):
            edited.row.preferences = {_TAUGHT_IN: str(ctx.channel_id)}
        return await self._games.get(match.id)

    async def close(self, ctx: Context) -> None:
        match = await self.latest(ctx)
        if match and match.status.is_live:
            async with self._games.editing(match.id) as (_, edited):
                edited.row.status = Status.ABANDONED

    async def after_rival(self, game_id: int) -> tuple[Match, list[Event]]:
        """The rival passes whatever it is asked, and does nothing with its turns."""
        match, events = await self._games.get(game_id), []
        while RIVAL in (view := match.view(RIVAL)).awaited:
            asked = next((decision for decision in view.blocking if RIVAL in decision.seats), None)
            action = Answer(asked.id, asked.timeout) if asked else EndTurn()
            with suppress(Stale):
                played = await self._games.submit(game_id, RIVAL, action, version=match.row.version)
                events += played.events
            match = await self._games.get(game_id)
        return match, events
