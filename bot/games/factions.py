"""The factions that a lobby offers, and finding one by colour or by name."""

from functools import cache
from typing import NamedTuple

from rules.components import Cards, Face, shipped_sheets
from rules.engine import seat_name
from rules.names import Names

COLOURS = ("white", "orange", "green", "red", "purple")


class Faction(NamedTuple):
    """`side` is None when only a colour was named."""

    colour: str
    side: str | None


@cache
def crews() -> dict[Faction, Face]:
    cards = Cards.of(shipped_sheets())
    return {
        Faction(colour, side): face
        for colour in COLOURS
        for side, face in cards[f"crew-{colour}"].faces.items()
    }


@cache
def faction_names() -> Names[Faction]:
    colours = {Faction(colour, None): [seat_name(colour)] for colour in COLOURS}
    sides = {
        faction: [face.name, *face.aliases, f"{faction.colour} {faction.side}"]
        for faction, face in crews().items()
    }
    return Names("faction", colours | sides)


def find_faction(typed: str) -> Faction:
    matches = faction_names().matches(typed)
    if len(matches) > 1 and len({faction.colour for faction in matches}) == 1:
        return Faction(matches[0].colour, None)
    return faction_names().find(typed)
