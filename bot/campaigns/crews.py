"""A round that carries on from the last: who stays at which table, and in what ship."""

from typing import NamedTuple

from bot.campaigns.campaign import Campaign
from bot.games import Match, Status
from bot.games.match import match_of
from bot.storage import Session
from bot.storage.tables.campaigns import TableRow
from bot.storage.tables.games import GameRow
from rules.legacy import Voyage, next_voyage


class Past(NamedTuple):
    """A table's last finished game, and what all its games leave to the next."""

    match: Match
    voyage: Voyage


async def past_of(session: Session, campaign: Campaign, round_number: int, number: int) -> Past | None:
    """Tables keep their numbers from voyage to voyage. An abandoned game is passed over."""
    began = max(n for n, stage in enumerate(campaign.stages[:round_number], 1) if not stage.onward)
    matches = [
        await match_of(session, await session.get_one(GameRow, table.row.game_id))
        for table in campaign.tables
        if table.row.number == number and began <= table.row.round < round_number
        if table.status is Status.FINISHED
    ]
    return Past(matches[-1], next_voyage(*(match.view() for match in matches))) if matches else None


async def lasting_tables(session: Session, campaign: Campaign, round_number: int) -> list[TableRow]:
    """Each with those of its players who are still on the roster, and their colours already picked."""
    tables, unseated = [], set(campaign.roster)
    for number in sorted({table.row.number for table in campaign.tables}, reverse=True):
        past = await past_of(session, campaign, round_number, number)
        seats = past.match.seats.values() if past else ()
        held = {
            seat.colour: seat.person_id for seat in seats if seat.person_id and seat.person_id in unseated
        }
        if players := list(held.values()):
            unseated -= set(players)
            tables.append(
                TableRow(
                    campaign_id=campaign.row.id,
                    round=round_number,
                    number=number,
                    players=players,
                    colours=list(held),
                    first_id=players[0],
                )
            )
    return tables[::-1]


def crew_of(table: TableRow, past: Past) -> list[str]:
    """A computer sails only in a ship that it has earned."""
    seats = past.match.seats
    return [*table.colours, *(s for s in past.voyage.ships if seats[s].computer and not seats[s].person_id)]
