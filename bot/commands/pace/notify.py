"""`/notify`: direct messages, quiet hours and holidays, for all of a person's games."""

import re
from datetime import datetime, timedelta
from functools import cache
from typing import Annotated
from zoneinfo import ZoneInfo, available_timezones

from sqlmodel import col, select, update

from bot.pace.availability import holiday_ends
from bot.pace.reminders import span
from bot.posts.wording import lines
from bot.storage.people import remember
from bot.storage.tables.pace import Deadline, NotifySettings
from bot.storage.tables.people import Person
from bot.ui import Context, DeliveryError, Option, Reply, command, escape
from rules.engine import Refusal
from rules.names import Names

LONGEST_QUIET = 14
LONGEST_HOLIDAY = 30
_HOURS = re.compile(r"(\d\d?)(?::00)?\s*(?:-|–|to)\s*(\d\d?)(?::00)?")


@cache
def _zones() -> Names[str]:
    """Without the Etc/GMT+n names, whose signs mean the opposite of what people expect."""
    places = sorted(zone for zone in available_timezones() if "/" in zone and not zone.startswith("Etc/"))
    return Names("time zone", {zone: [zone, zone.rpartition("/")[2]] for zone in ["UTC", *places]})


async def _suggest_zones(ctx: Context, typed: str) -> list[str]:
    return _zones().suggest(typed)


@command("notify", "Choose direct messages, quiet hours and holidays", dms=True)
async def notify(
    ctx: Context,
    dms: Annotated[bool | None, "Send me a direct message when a game awaits me"] = None,
    quiet: Annotated[str | None, Option("Hours without pings, such as 22-8, or off", max_length=20)] = None,
    zone: Annotated[str | None, Option("Your time zone, by its city", suggest=_suggest_zones)] = None,
    holiday: Annotated[
        int | None,
        Option("Days for which to stop my clocks; 0 ends a holiday", least=0, most=LONGEST_HOLIDAY),
    ] = None,
) -> Reply:
    now = ctx.app.clock()
    if (dms, quiet, zone, holiday) == (None, None, None, None):
        async with ctx.app.database.read() as session:
            own = select(NotifySettings).join(Person).where(Person.user_id == ctx.user.id)
            return Reply(_summary((await session.exec(own)).first() or NotifySettings(person_id=0), now))
    time_zone = _find_zone(zone) if zone else None
    async with ctx.app.database.write() as session:
        person_id = await remember(session, ctx.user)
        settings = await session.get(NotifySettings, person_id) or NotifySettings(person_id=person_id)
        settings.time_zone = time_zone or settings.time_zone
        if dms is not None:
            settings.direct_messages = dms
        if quiet:
            settings.quiet_from, settings.quiet_until = _quiet_hours(quiet, settings.time_zone)
        if holiday is not None:
            settings.away_until = now + timedelta(days=holiday) if holiday else None
        session.add(settings)
        clocks = update(Deadline).filter_by(person_id=person_id, expired=False).values(wake_at=now)
        await session.exec(clocks if holiday else clocks.where(col(Deadline.held).is_not(None)))
    return Reply(lines(_summary(settings, now), await _try_dm(ctx) if dms else None))


def _find_zone(typed: str) -> str:
    if re.search(r"\d", typed):
        raise Refusal("Name your time zone by a city, such as Berlin, so that it follows summer time.")
    return _zones().find(typed)


def _quiet_hours(typed: str, time_zone: str | None) -> tuple[int, int]:
    if typed.strip().lower() in ("off", "none", "no"):
        return 0, 0
    found = _HOURS.fullmatch(typed.strip())
    if not found or max(int(found[1]), int(found[2])) > 24:
        raise Refusal("Give quiet hours as whole hours on the 24-hour clock, such as 22-8, or say off.")
    start, end = int(found[1]) % 24, int(found[2]) % 24
    if not 1 <= (end - start) % 24 <= LONGEST_QUIET:
        raise Refusal(f"Quiet hours can last from 1 to {LONGEST_QUIET} hours. For longer, take a holiday.")
    if time_zone is None:
        raise Refusal("Quiet hours need your time zone too, as in `/notify quiet:22-8 zone:Berlin`.")
    return start, end


async def _try_dm(ctx: Context) -> str | None:
    """What is wrong, if a direct message does not get through."""
    try:
        if messenger := ctx.app.outbox.messenger:
            await messenger.dm(ctx.user.id, Reply("I will write here when a game awaits you."), nonce=ctx.key)
    except DeliveryError as error:
        return f"⚠️ {error} Until then I will ping you in the game's channel."
    return None


def _summary(settings: NotifySettings, now: datetime) -> str:
    hours = f"{settings.quiet_from:02}:00 to {settings.quiet_until:02}:00"
    zone, back = settings.time_zone, holiday_ends(settings, now)
    return lines(
        "**How I reach you**, in all your games",
        f"Direct messages: {'on' if settings.direct_messages else 'off'}.",
        f"Quiet hours: {'none' if settings.quiet_from == settings.quiet_until else hours}.",
        zone and f"Time zone: {escape(zone)}, where it is {now.astimezone(ZoneInfo(zone)):%H:%M}.",
        f"Holiday: {f'your clocks are stopped for {span(back - now)}' if back else 'none'}.",
    )
