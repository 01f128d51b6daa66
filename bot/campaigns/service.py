"""Founding a campaign, and changing its roster and its rounds."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import msgspec
from sqlalchemy.exc import IntegrityError
from sqlmodel import col, delete, select

from bot.campaigns.campaign import Campaign, read_campaign
from bot.campaigns.plans import Stage, check_stages
from bot.games import Games
from bot.storage import Database, Session
from bot.storage.people import remember
from bot.storage.tables.campaigns import CampaignRow, MemberRow, TableRow
from bot.storage.tables.games import GameRow
from bot.ui import User
from rules.engine import Refusal
from rules.names import Names, plain

MOST_MEMBERS = 60


class Campaigns:
    def __init__(self, database: Database, games: Games) -> None:
        self._database = database
        self._games = games

    async def get(self, campaign_id: int) -> Campaign:
        async with self._database.read() as session:
            return await read_campaign(session, campaign_id)

    async def on_server(self, server_id: int | None) -> list[CampaignRow]:
        """Newest first."""
        query = select(CampaignRow).filter_by(server_id=server_id).order_by(col(CampaignRow.id).desc())
        async with self._database.read() as session:
            return list(await session.exec(query))

    async def find(self, server_id: int | None, channel_id: int, name: str | None) -> Campaign:
        """With no name: the one played in this thread, else this channel's newest, else the only one."""
        rows = await self.on_server(server_id)
        if not rows:
            raise Refusal("This server has no campaign. `/campaign new` founds one.")
        if name:
            return await self.get(Names("campaign", {row.id: [row.name] for row in rows}).find(name))
        async with self._database.read() as session:
            in_thread = select(TableRow.campaign_id).join(GameRow).filter_by(channel_id=channel_id)
            here = [*await session.exec(in_thread), *(row.id for row in rows if row.channel_id == channel_id)]
        if not here and len(rows) > 1:
            raise Refusal("This server has several campaigns. Name one with the `campaign` option.")
        return await self.get(here[0] if here else rows[0].id)

    async def found(
        self,
        server_id: int,
        channel_id: int,
        organiser: User,
        name: str,
        stages: list[Stage],
        *,
        table_size: int | None,
        year_limit: int | None,
        pick_hours: int,
        key: str,
    ) -> Campaign:
        """The organiser is its first member."""
        if not plain(name):
            raise Refusal("A campaign's name needs a letter or a digit.")
        check_stages(stages)
        async with self._database.write() as session:
            await self._games.use_key(session, key)
            row = CampaignRow(
                server_id=server_id,
                channel_id=channel_id,
                name=" ".join(name.split()),
                plain_name=plain(name),
                organiser_id=await remember(session, organiser),
                stages=msgspec.to_builtins(stages),
                table_size=table_size,
                year_limit=year_limit,
                pick_hours=pick_hours,
            )
            session.add(row)
            try:
                await session.flush()
            except IntegrityError:
                raise Refusal(f'This server already has a campaign called "{name}".') from None
            session.add(MemberRow(campaign_id=row.id, person_id=row.organiser_id))
        return await self.get(row.id)

    async def join(self, campaign_id: int, user: User, key: str) -> Campaign:
        async with self._editing(campaign_id, key) as (session, campaign):
            person_id = await remember(session, user)
            if campaign.is_over:
                raise Refusal("That campaign is over. `/campaign rounds` can add more games to it.")
            if person_id in campaign.roster:
                raise Refusal("You are already on the roster.")
            if len(campaign.roster) >= MOST_MEMBERS:
                raise Refusal(f"The roster is full: it holds {MOST_MEMBERS}.")
            session.add(MemberRow(campaign_id=campaign_id, person_id=person_id))
        return await self.get(campaign_id)

    async def leave(self, campaign_id: int, user: User, key: str) -> Campaign:
        """Their points stay, and so does their seat in a round that has been dealt."""
        async with self._editing(campaign_id, key) as (session, campaign):
            person_id = campaign.people.person_id(user.id)
            if person_id not in campaign.roster:
                raise Refusal(f"{user.name} is not on the roster.")
            await session.exec(delete(MemberRow).filter_by(campaign_id=campaign_id, person_id=person_id))
        return await self.get(campaign_id)

    async def replan(self, campaign_id: int, coming: list[Stage], key: str) -> Campaign:
        """Replace the rounds that have not been dealt. With none, the current round is the last."""
        async with self._editing(campaign_id, key) as (_, campaign):
            stages = campaign.stages[: campaign.row.round] + coming
            check_stages(stages)
            campaign.row.stages = msgspec.to_builtins(stages)
        return await self.get(campaign_id)

    @asynccontextmanager
    async def _editing(self, campaign_id: int, key: str) -> AsyncIterator[tuple[Session, Campaign]]:
        async with self._database.write() as session:
            await self._games.use_key(session, key)
            yield session, await read_campaign(session, campaign_id, lock=True)
