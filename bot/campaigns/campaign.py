"""A campaign as it stood when it was read."""

from dataclasses import dataclass
from functools import cached_property

import msgspec
from sqlmodel import col, select

from bot.campaigns.plans import Stage
from bot.campaigns.points import Standing, standings
from bot.chronicle.people import People, read_people
from bot.chronicle.results import GameResult, read_results
from bot.games import Status
from bot.storage import Session
from bot.storage.tables.campaigns import CampaignRow, MemberRow, TableRow
from bot.storage.tables.games import GameRow


@dataclass(frozen=True)
class Table:
    """`status` and `channel_id` are its game's, and None until its thread is open."""

    row: TableRow
    status: Status | None
    channel_id: int | None

    @property
    def is_over(self) -> bool:
        return self.status is not None and not self.status.is_live


@dataclass(frozen=True)
class Campaign:
    """`tables` are those of every round so far, in order. `roster` leaves out anyone who has been erased."""

    row: CampaignRow
    roster: list[int]
    tables: list[Table]
    results: list[GameResult]
    people: People

    @cached_property
    def stages(self) -> list[Stage]:
        return msgspec.convert(self.row.stages, list[Stage])

    @cached_property
    def standings(self) -> list[Standing]:
        return standings((result.placings for result in self.results), self.roster)

    @property
    def current(self) -> list[Table]:
        return [table for table in self.tables if table.row.round == self.row.round]

    @property
    def between_rounds(self) -> bool:
        return all(table.is_over for table in self.current)

    @property
    def is_over(self) -> bool:
        return self.between_rounds and self.row.round >= len(self.stages)

    def colours_played(self, person_id: int) -> list[str]:
        picks = (zip(table.row.players, table.row.colours, strict=False) for table in self.tables)
        return [colour for table in picks for person, colour in table if person == person_id]


async def read_campaign(session: Session, campaign_id: int, *, lock: bool = False) -> Campaign:
    row = await session.get_one(CampaignRow, campaign_id, with_for_update=lock or None)
    members = (await session.exec(select(MemberRow.person_id).filter_by(campaign_id=campaign_id))).all()
    dealt = await session.exec(
        select(TableRow, GameRow.status, GameRow.channel_id)
        .outerjoin(GameRow)
        .where(TableRow.campaign_id == campaign_id)
        .order_by(col(TableRow.round), col(TableRow.number))
    )
    tables = [
        Table(table, Status(status) if status else None, channel_id) for table, status, channel_id in dealt
    ]
    results = await read_results(session, col(GameRow.id).in_([table.row.game_id for table in tables]))
    seated = [person for table in tables for person in table.row.players]
    scored = [person for result in results for person in result.people]
    people = await read_people(session, [row.organiser_id, *members, *seated, *scored])
    return Campaign(row, sorted(filter(people.user_id, members)), tables, results, people)


async def table_of(session: Session, game_id: int) -> TableRow | None:
    return (await session.exec(select(TableRow).filter_by(game_id=game_id))).first()
