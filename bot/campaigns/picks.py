"""Which factions a player may pick."""

from collections.abc import Sequence

from bot.games import Match
from bot.games.factions import Faction, crews
from bot.games.seating import clash
from bot.storage.tables.campaigns import TableRow
from rules.catalogue import PRESETS


def seats_at(match: Match, table: TableRow) -> int:
    """Computers make up a table that is too small for its game."""
    return max(len(table.players), PRESETS[match.row.preset].least_players)


def open_factions(taken: dict[str, str], seats: int, played: Sequence[str]) -> list[Faction]:
    """Least played first. `played` are the picker's colours so far; the last is barred if another is free."""
    fitting = [faction for faction in crews() if _leaves_room(taken, faction, seats)]
    fresh = [faction for faction in fitting if faction.colour not in played[-1:]]
    return sorted(fresh or fitting, key=lambda faction: played.count(faction.colour))


def _leaves_room(taken: dict[str, str], faction: Faction, seats: int) -> bool:
    """Whether the rest of the table could still be seated by the rules."""
    sides = taken | {faction.colour: faction.side}
    if faction.colour in taken or clash(sides):
        return False
    return len(sides) >= seats or any(_leaves_room(sides, other, seats) for other in crews())
