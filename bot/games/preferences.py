"""How a table likes its game run. Unlike the rules' options, these can change at any time."""

from collections.abc import Mapping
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

PREFERENCES = [MAPS]
"""Whatever is listed here appears in `/game settings`."""
