"""What a clock calls for when it wakes, and when it wakes next."""

from datetime import datetime, timedelta
from enum import Enum, auto

from bot.pace.availability import holiday_ends, quiet_ends
from bot.pace.deadlines import PLAY, allowance, wind
from bot.storage.tables.pace import Deadline, NotifySettings

MOST_MESSAGES = 8
_LONGEST_GAP = timedelta(weeks=1)
_GRACE_ON_WAKING = timedelta(hours=2)
_RETRY_POSTS = timedelta(hours=1)


class Duty(Enum):
    NOTHING = auto()
    TELL = auto()
    """The channel has had its ping already, so only a direct message is due."""
    REMIND = auto()
    REPORT_HOLIDAY = auto()
    REPORT_TROUBLE = auto()
    EXPIRE = auto()


def wake(clock: Deadline, settings: NotifySettings, now: datetime, *, cut_off: bool, strict: bool) -> Duty:
    """Moves the clock on. `cut_off` means that posts are not arriving; `strict`, that time may run out."""
    was_held, clock.held = clock.held, None
    if back := holiday_ends(settings, now):
        clock.held, clock.wake_at = "holiday", back
        return Duty.REPORT_HOLIDAY if was_held != "holiday" and clock.offer == PLAY else Duty.NOTHING
    if was_held in ("holiday", "posts"):
        wind(clock, now)
    if morning := quiet_ends(settings, clock.pace, now):
        clock.held, clock.wake_at = "quiet", morning
        if clock.due_at and (strict or clock.due_at > now):
            clock.due_at = max(clock.due_at, morning + _GRACE_ON_WAKING)
        return Duty.NOTHING
    if cut_off:
        clock.held, clock.wake_at = "posts", now + _RETRY_POSTS
        return Duty.NOTHING if was_held == "posts" else Duty.REPORT_TROUBLE
    if clock.due_at and clock.due_at <= now and (strict or clock.offer != PLAY):
        clock.wake_at, clock.expired = None, True
        return Duty.EXPIRE
    first = clock.told == 0 and not was_held and not _is_half_gone(clock, now)
    clock.told += 1
    clock.wake_at = _next_wake(clock, now)
    return Duty.TELL if first else Duty.REMIND


def _is_half_gone(clock: Deadline, now: datetime) -> bool:
    allowed = allowance(clock)
    return bool(allowed and clock.due_at and now >= clock.due_at - allowed / 2)


def _next_wake(clock: Deadline, now: datetime) -> datetime | None:
    """Half-way, at the deadline, and then at doubling gaps until it is clear that nobody is listening."""
    allowed = allowance(clock)
    if not allowed or not clock.due_at:
        return None
    if now < clock.due_at:
        return clock.due_at if _is_half_gone(clock, now) else clock.due_at - allowed / 2
    if clock.told >= MOST_MESSAGES:
        return None
    return now + min(max(allowed, now - clock.due_at), _LONGEST_GAP)
