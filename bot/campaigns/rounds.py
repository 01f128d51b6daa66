"""Dealing a round, opening its threads, and reporting its end."""

import asyncio
import logging
from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import timedelta

from sqlmodel import col, select, update

from bot.campaigns.campaign import Campaign, read_campaign, table_of
from bot.campaigns.crews import crew_of, lasting_tables, past_of
from bot.campaigns.dealing import count_tables, deal
from bot.campaigns.onward import Launchpad
from bot.campaigns.posts import PickWanted, TableEnded
from bot.campaigns.wording import standings_post
from bot.chronicle.ratings import ratings
from bot.chronicle.results import ranked_results
from bot.clock import Clock
from bot.games import Change, Games
from bot.games.match import match_of
from bot.posts.outbox import Outbox
from bot.posts.post import enqueue
from bot.storage import Database, Session
from bot.storage.tables.campaigns import TableRow
from bot.storage.tables.games import GameRow
from bot.ui import DeliveryError, TryLater
from rules.catalogue import PRESETS
from rules.engine import Refusal
from rules.solar.ending import YEAR_LIMIT

log = logging.getLogger(__name__)


class Rounds:
    """As a worker, it posts the standings in the campaign's own channel when a round ends."""

    def __init__(
        self, database: Database, games: Games, launchpad: Launchpad, outbox: Outbox, clock: Clock
    ) -> None:
        self._database = database
        self._games = games
        self._launchpad = launchpad
        self._outbox = outbox
        self._clock = clock
        self._opening: defaultdict[int, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def start_next(self, campaign_id: int, number: int, key: str) -> None:
        """The deal is stored before any thread opens, so another try carries on from where one failed."""
        async with self._opening[campaign_id]:
            async with self._database.write() as session:
                await self._games.use_key(session, key)
                campaign = await read_campaign(session, campaign_id, lock=True)
                unopened = [table.row for table in campaign.current if table.status is None]
                tables = unopened or await _deal_round(session, campaign, number)
            for table in tables:
                await self._open(campaign, table)

    async def _open(self, campaign: Campaign, table: TableRow) -> None:
        assert self._outbox.messenger
        row, stage = campaign.row, campaign.stages[table.round - 1]
        name = f"{row.name}: round {table.round} table {table.number}"
        try:
            thread_id = await self._outbox.messenger.create_thread(row.channel_id, name)
        except DeliveryError as error:
            raise Refusal(
                f"Round {table.round} is dealt, but I could not open the thread for table {table.number}. "
                f"{error} Then `/campaign next` carries on."
            ) from error
        now = self._clock()
        game = GameRow(
            server_id=row.server_id,
            channel_id=thread_id,
            live_channel_id=thread_id,
            host_id=row.organiser_id,
            preset=stage.preset,
            options=list(stage.options),
            settings={YEAR_LIMIT: row.year_limit} if row.year_limit and not stage.onward else {},
            created_at=now,
            changed_at=now,
        )
        async with self._database.write() as session:
            session.add(game)
            await session.flush()
            if table.colours and (past := await past_of(session, campaign, table.round, table.number)):
                await self._launchpad.set_out(session, game, *past, crew_of(table, past))
            else:
                table.pick_due = now + timedelta(hours=row.pick_hours)
                enqueue(session, await match_of(session, game), PickWanted(0))
            table.game_id = game.id
            await session.merge(table)

    async def due(self) -> Sequence[int]:
        if self._outbox.messenger is None:
            return []
        async with self._database.read() as session:
            found = await session.exec(select(TableRow.game_id).where(col(TableRow.report_due)))
            return list(filter(None, found))

    async def step(self, game_id: int) -> bool:
        assert self._outbox.messenger
        async with self._database.read() as session:
            table = await table_of(session, game_id)
            if table is None or not table.report_due:
                return False
            campaign = await read_campaign(session, table.campaign_id)
        try:
            post = standings_post(campaign, ping=True)
            await self._outbox.messenger.send(campaign.row.channel_id, post, nonce=f"standings:{game_id}")
        except TryLater:
            raise
        except DeliveryError as error:
            log.warning("Campaign %d: the standings were not posted. %s", table.campaign_id, error)
        async with self._database.write() as session:
            await session.exec(update(TableRow).filter_by(game_id=game_id).values(report_due=False))
        return True


async def close_table(session: Session, change: Change) -> None:
    """A listener, after the one that writes the result."""
    if not change.before.status.is_live or change.after.status.is_live:
        return
    if table := await table_of(session, change.after.id):
        table.pick_due = None
        table.report_due = (await read_campaign(session, table.campaign_id, lock=True)).between_rounds
        enqueue(session, change.after, TableEnded())


async def _deal_round(session: Session, campaign: Campaign, number: int) -> list[TableRow]:
    """In a round that carries on, only newcomers are dealt: to tables with numbers of their own."""
    _check_ready(campaign, number)
    onward = campaign.stages[number - 1].onward
    tables = await lasting_tables(session, campaign, number) if onward else []
    if unseated := [person for person in campaign.roster if all(person not in t.players for t in tables)]:
        first_table = 1 + onward * max((table.row.number for table in campaign.tables), default=0)
        tables += await _deal_tables(session, campaign, number, unseated, first_table)
    campaign.row.round = number
    session.add_all(tables)
    return tables


async def _deal_tables(
    session: Session, campaign: Campaign, number: int, people: list[int], first_table: int
) -> list[TableRow]:
    skill = {r.person_id: r.skill for r in ratings(await ranked_results(session, campaign.row.server_id))}
    merit = {standing.person_id: standing.merit for standing in campaign.standings}
    ranked = sorted(people, key=lambda person: (merit[person], skill.get(person, 0)), reverse=True)
    count = count_tables(len(ranked), PRESETS[campaign.stages[number - 1].preset], campaign.row.table_size)
    went_first = Counter(table.row.first_id for table in campaign.tables)
    dealt = deal(ranked, count, (table.row.players for table in campaign.tables))
    return [
        TableRow(
            campaign_id=campaign.row.id,
            round=number,
            number=place,
            players=players[::-1],
            first_id=min(reversed(players), key=went_first.__getitem__),
        )
        for place, players in enumerate(dealt, first_table)
    ]


def _check_ready(campaign: Campaign, number: int) -> None:
    if number <= campaign.row.round:
        raise Refusal(f"Round {number} has already been dealt. `/campaign status` shows its tables.")
    if playing := [str(table.row.number) for table in campaign.current if not table.is_over]:
        raise Refusal(
            f"Round {campaign.row.round} is still being played at table {' and '.join(playing)}. "
            "A stuck table can use `/game finish` or `/game abandon`."
        )
    if campaign.is_over:
        raise Refusal("That campaign is over. `/campaign rounds` can add more games to it.")
    if not campaign.roster:
        raise Refusal("Nobody is on the roster. `/campaign join` signs up.")
    if len(campaign.roster) < 2 and not any(stage.onward for stage in campaign.stages):
        raise Refusal("A round needs at least two on the roster. `/campaign join` signs up.")
