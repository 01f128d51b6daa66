"""Picking factions in turn at a campaign's table, and starting its game."""

from collections.abc import Sequence
from datetime import timedelta

from sqlmodel import col, select

from bot.campaigns.campaign import read_campaign, table_of
from bot.campaigns.picks import open_factions, seats_at
from bot.campaigns.posts import PickWanted
from bot.clock import Clock
from bot.games import Change, Games, Match, Stale, Status
from bot.games.factions import Faction, Wish, crews
from bot.games.lobby import Lobby
from bot.games.match import match_of
from bot.games.seating import sides_of, sit
from bot.posts.post import Notice, enqueue
from bot.storage import Database, Session
from bot.storage.tables.campaigns import TableRow
from rules.engine import Refusal, seat_name

GRACE = timedelta(hours=1)
"""How long the bot must have been up before it picks for anyone: they could not while it was down."""


class Drafts:
    """As a worker, it picks for whoever is out of time, and starts the game once all are seated."""

    def __init__(self, database: Database, games: Games, lobby: Lobby, clock: Clock) -> None:
        self._database = database
        self._games = games
        self._lobby = lobby
        self._clock = clock
        self._awake_since = clock()

    async def pick(self, game_id: int, user_id: int, wish: Wish, key: str) -> Faction:
        async with self._games.editing(game_id, key=key) as (session, match):
            table = await _picking(session, match)
            campaign = await read_campaign(session, table.campaign_id)
            picker = table.players[len(table.colours)]
            if campaign.people.user_id(picker) != user_id:
                raise Refusal(f"It is {campaign.people.plain_name(picker)}'s pick.")
            offered = open_factions(sides_of(match), seats_at(match, table), campaign.colours_played(picker))
            faction = next((f for f in offered if f.colour == wish[0] and wish[1] in (None, f.side)), None)
            if faction is None:
                raise Refusal(
                    "That faction is taken, cannot play beside the others, or is the colour you had last. "
                    f"You may pick: {', '.join(crews()[each].name for each in offered)}."
                )
            await self._seat(session, match, table, faction, campaign.row.pick_hours)
        return faction

    async def due(self) -> Sequence[int]:
        async with self._database.read() as session:
            late = await session.exec(select(TableRow).where(col(TableRow.pick_due) <= self._clock()))
            return [table.game_id for table in late if table.game_id and self._is_due(table)]

    async def step(self, game_id: int) -> bool:
        async with self._database.read() as session:
            table = await table_of(session, game_id)
        if table is None or not self._is_due(table):
            return False
        if _all_picked(table):
            await self._lobby.start(game_id, first=table.colours[table.players.index(table.first_id)])
        else:
            await self._pick_for_absentee(game_id)
        return True

    def _is_due(self, table: TableRow) -> bool:
        now = self._clock()
        expired = table.pick_due is not None and table.pick_due <= now
        return expired and (_all_picked(table) or now >= self._awake_since + GRACE)

    async def _pick_for_absentee(self, game_id: int) -> None:
        async with self._games.editing(game_id) as (session, match):
            table = await table_of(session, game_id)
            if table is None or _all_picked(table) or not self._is_due(table):
                return
            campaign = await read_campaign(session, table.campaign_id)
            played = campaign.colours_played(table.players[len(table.colours)])
            faction = open_factions(sides_of(match), seats_at(match, table), played)[0]
            text = f"Time is up for that pick, so it is {seat_name(faction.colour)}: {crews()[faction].name}."
            enqueue(session, match, Notice(text))
            await self._seat(session, match, table, faction, campaign.row.pick_hours)

    async def _seat(
        self, session: Session, match: Match, table: TableRow, faction: Faction, hours: int
    ) -> None:
        await sit(session, match, *faction, table.players[len(table.colours)])
        table.colours = [*table.colours, faction.colour]
        if _all_picked(table):
            table.pick_due = self._clock()
            for _ in range(seats_at(match, table) - len(table.players)):
                await sit(session, await match_of(session, match.row), None, None, None)
        else:
            table.pick_due = self._clock() + timedelta(hours=hours)
            enqueue(session, match, PickWanted(len(table.colours)))


async def guard_picks(session: Session, change: Change) -> None:
    """A listener that keeps the ordinary lobby commands from jumping the queue."""
    if change.before.status is not Status.LOBBY or not change.after.status.is_live:
        return
    table = await table_of(session, change.after.id)
    if table is None:
        return
    before, after = change.before.row, change.after.row
    if (before.options, before.settings) != (after.options, after.settings):
        raise Refusal("The campaign sets this game's rules, so that all its tables play the same ones.")
    seated = {seat.colour: seat.person_id for seat in change.after.seats.values() if seat.person_id}
    as_picked = seated == dict(zip(table.colours, table.players, strict=False))
    unfinished = not _all_picked(table) and (change.kind == "start" or len(change.after.seats) > len(seated))
    if unfinished or not as_picked or not sides_of(change.before).items() <= sides_of(change.after).items():
        raise Refusal(
            "This is a campaign's table. Its players choose in turn with `/campaign pick`, "
            "and then the game starts by itself."
        )
    if change.kind == "start":
        table.pick_due = None


def _all_picked(table: TableRow) -> bool:
    return len(table.colours) == len(table.players)


async def _picking(session: Session, match: Match) -> TableRow:
    table = await table_of(session, match.id)
    if table is None:
        raise Refusal("This game is not part of a campaign. `/game join` takes a seat.")
    if match.status is not Status.LOBBY or _all_picked(table):
        raise Stale("The factions at this table are settled.")
    return table
