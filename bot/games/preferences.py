"""How a table likes its game run. Unlike the rules' options, these can change at any time."""

from collections.abc import Mapping
from datetime import timedelta
from typing import NamedTuple

from bot.games.match import Match


class Preference(NamedTuple):
    """`choices` maps each stored value to its label. The first is the default."""

    key: str
    title: str
    choices: Mapping[str, str]

    def of(self, match: Match) -> str:
        value = match.row.preferences.get(self.key, "")
        return value if value in self.choices else next(iter(self.choices))


MAPS = Preference(
    "maps",
    "Maps",
    {
        "always": "after every turn",
        "people": "after people's turns",
        "never": "only at the start and the end",
    },
)

LIVE = "live"
PACE = Preference(
    "pace",
    "Pace",
    {
        "day": "a day a turn",
        LIVE: "live, 10 minutes a turn",
        "hours": "6 hours a turn",
        "days": "3 days a turn",
        "week": "a week a turn",
        "none": "no clock",
    },
)
ALLOWANCES = {
    LIVE: timedelta(minutes=10),
    "hours": timedelta(hours=6),
    "day": timedelta(days=1),
    "days": timedelta(days=3),
    "week": timedelta(weeks=1),
}
EXPIRY = Preference(
    "expiry",
    "When time is up",
    {"remind": "keep reminding", "default": "take the default answer", "stand-in": "a computer stands in"},
)


def pace_text(match: Match) -> str:
    shown = (PACE, EXPIRY) if PACE.of(match) in ALLOWANCES else (PACE,)
    return " ".join(f"{each.title}: {each.choices[each.of(match)]}." for each in shown)


PREFERENCES = [PACE, EXPIRY, MAPS]
"""Whatever is listed here appears in `/game settings`."""
