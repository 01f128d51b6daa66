"""Who sits where in a lobby."""

from sqlmodel import select

from bot.games.factions import Faction, crews
from bot.games.match import Match
from bot.storage import Session
from bot.storage.tables.games import SeatRow
from rules.catalogue import PRESETS, Preset
from rules.components import Cards, shipped_sheets
from rules.engine import Refusal, seat_name
from rules.solar.setup import check_factions


async def sit(
    session: Session, match: Match, colour: str | None, side: str | None, person_id: int | None
) -> None:
    """With no person, the seat is a computer's."""
    preset = PRESETS[match.row.preset]
    if len(match.seats) >= preset.most_players:
        raise Refusal(f"The table is full: {preset.title} takes {preset.players}.", "C")
    colour, side = _best_fit(preset, sides_of(match), colour, side)
    places = (await session.exec(select(SeatRow.place).where(SeatRow.game_id == match.id))).all()
    session.add(
        SeatRow(
            game_id=match.id,
            colour=colour,
            place=max(places, default=-1) + 1,
            side=side,
            person_id=person_id,
            computer=person_id is None,
        )
    )


async def change_faction(session: Session, match: Match, held: str, colour: str, side: str | None) -> None:
    others = {other: its_side for other, its_side in sides_of(match).items() if other != held}
    seat = await session.get_one(SeatRow, (match.id, held))
    seat.colour, seat.side = _best_fit(PRESETS[match.row.preset], others, colour, side)


def sides_of(match: Match) -> dict[str, str]:
    return {seat.colour: seat.side for seat in match.seats.values()}


def clash(sides: dict[str, str], preset: Preset | None = None) -> Refusal | None:
    """Why these factions could not start together."""
    try:
        if preset:
            preset.check_colours(sides)
        check_factions(Cards.of(shipped_sheets()), sides)
    except Refusal as refusal:
        return refusal
    return None


def _best_fit(preset: Preset, taken: dict[str, str], colour: str | None, side: str | None) -> Faction:
    """What was left open is chosen to suit the table, on the side that most of it has.

    A clash is allowed until the start, or a table could never change sides one player at a time.
    """
    if colour and colour in taken:
        raise Refusal(f"{seat_name(colour)} is taken: each colour seats one faction.", "C")

    def misfit(faction: Faction) -> tuple[int, bool, int]:
        clashes = clash(taken | {faction.colour: faction.side}) is not None
        return preset.colour_rank(faction.colour), clashes, -list(taken.values()).count(faction.side)

    fitting = (
        f for f in crews() if f.colour not in taken and colour in (None, f.colour) and side in (None, f.side)
    )
    return min(fitting, key=misfit)
