"""When a person would rather not be disturbed."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from msgspec.structs import replace
from sqlmodel import col, select

from bot.clock import Clock
from bot.games import Match
from bot.games.preferences import LIVE, PACE
from bot.storage import Database, Session
from bot.storage.tables.pace import NotifySettings
from bot.ui import Reply


async def settings_at(session: Session, match: Match) -> dict[str, NotifySettings]:
    """Each seat's, by colour."""
    people = {seat.colour: seat.person_id or 0 for seat in match.seats.values() if seat.user_id}
    query = select(NotifySettings).where(col(NotifySettings.person_id).in_(people.values()))
    stored = {settings.person_id: settings for settings in await session.exec(query)}
    return {
        colour: stored.get(people.get(colour, 0)) or NotifySettings(person_id=0) for colour in match.seats
    }


def holiday_ends(settings: NotifySettings, now: datetime) -> datetime | None:
    return settings.away_until if settings.away_until and settings.away_until > now else None


def quiet_ends(settings: NotifySettings, pace: str, now: datetime) -> datetime | None:
    """None outside quiet hours. Someone in a live game is evidently awake."""
    local = now.astimezone(ZoneInfo(settings.time_zone or "UTC"))
    length = (settings.quiet_until - settings.quiet_from) % 24
    if pace == LIVE or (local.hour - settings.quiet_from) % 24 >= length:
        return None
    end = local.replace(hour=settings.quiet_until, minute=0, second=0, microsecond=0)
    return (end if end > local else end + timedelta(days=1)).astimezone(UTC)


class Hush:
    """Takes the pings out of a post for those asleep or away. The timekeeper makes up for them later."""

    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock

    async def __call__(self, match: Match, reply: Reply) -> Reply:
        if not reply.pings:
            return reply
        async with self._database.read() as session:
            settings = await settings_at(session, match)
        now, pace = self._clock(), PACE.of(match)
        resting = {
            match.seats[colour].user_id
            for colour, own in settings.items()
            if holiday_ends(own, now) or quiet_ends(own, pace, now)
        }
        return replace(reply, pings=[user for user in reply.pings if user not in resting])
