"""The factions that a lobby offers, and finding one by colour or by name."""

from functools import cache
from typing import NamedTuple

from rules.catalogue import PRESETS, ruleset
from rules.components import Cards, Face, shipped_sheets
from rules.engine import seat_name
from rules.names import Names
from rules.solar.factions import COLOURS, crew_card


class Faction(NamedTuple):
    colour: str
    side: str


Wish = tuple[str, str | None]
"""A colour, and a side unless only the colour was named."""


@cache
def crews(preset: str = "basic") -> dict[Faction, Face]:
    """A scenario may rewrite the crews or their privileges."""
    cards = ruleset(PRESETS[preset].modules, shipped_sheets()).component(Cards)
    return {
        Faction(colour, side): face
        for colour in COLOURS
        for side, face in cards[crew_card(colour)].faces.items()
    }


@cache
def faction_names() -> Names[Wish]:
    spellings: dict[Wish, list[str]] = {(colour, None): [seat_name(colour)] for colour in COLOURS}
    for faction, face in crews().items():
        spellings[faction] = [face.name, *face.aliases, f"{faction.colour} {faction.side}"]
    return Names("faction", spellings)


def find_faction(typed: str) -> Wish:
    matches = faction_names().matches(typed)
    if len(matches) > 1 and len({colour for colour, _ in matches}) == 1:
        return matches[0][0], None
    return faction_names().find(typed)
