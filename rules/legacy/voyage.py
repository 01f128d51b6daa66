"""Who sails next, in what order, and in which ships (Y.1G)."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from rules.catalogue import PRESETS
from rules.components import SunspotDial
from rules.engine import View
from rules.interstellar.fitting.manifest import Manifest
from rules.interstellar.fitting.table import crew_card
from rules.interstellar.module import INTERSTELLAR
from rules.interstellar.ship.model import Fleet
from rules.interstellar.variants import variant
from rules.legacy import werner, wording
from rules.legacy.colonies import charted, is_voyage, last_colony
from rules.legacy.exodus import sister_ships
from rules.legacy.starshots import Starshot, departures, is_earth_lost, starshot_of
from rules.modules.exodus.module import EXODUS
from rules.modules.scenarios.werner.module import WERNERS_STAR
from rules.modules.scenarios.werner.voyage import WERNERS_VOYAGE
from rules.positions.document import Position, SeatPosition
from rules.solar.factions import Factions

SEQUELS = {WERNERS_STAR.name: WERNERS_VOYAGE.name}
"""The presets whose voyage has a victory of its own."""


class Voyage(NamedTuple):
    """What a finished game, the `last`, leaves to the next.

    `ships` are the manifests that seats have earned, in the order in which they leave.
    Anyone else who sails has the `quick_start`.
    """

    last: View
    preset: str
    ships: dict[str, Manifest]
    quick_start: Manifest

    @property
    def is_ranked(self) -> bool:
        """Other voyages do not compare with quick starts, which share their preset."""
        return self.preset in SEQUELS.values()

    def describe(self, seat: str) -> str:
        return wording.describe(self.last, self.ships.get(seat, self.quick_start))

    def position(self, seats: Collection[str]) -> Position:
        """The start of the voyage, for any of the last game's seats."""
        last = self.last
        order = [seat for seat in dict.fromkeys([*self.ships, *last.game.seats]) if seat in seats]
        manifests = {seat: self.ships.get(seat, self.quick_start) for seat in order}
        preset = PRESETS[
            self.preset if len(order) >= PRESETS[self.preset].least_players else INTERSTELLAR.name
        ]
        shared = preset.name == last.game.preset and variant(last).one_ship
        first = min(manifest.late for manifest in manifests.values())
        placed = {
            seat: SeatPosition(
                side=_side(last, seat),
                manifest=None if shared and seat != order[0] else replace(each, late=each.late - first),
            )
            for seat, each in manifests.items()
        }
        return Position(placed, preset.name, [name for name in last.game.modules if name in preset.options])


def next_voyage(*games: View) -> Voyage:
    """From finished games, each of which carried on from the one before."""
    last = games[-1]
    if is_voyage(last):
        return _from_colonies(games)
    starshots = _starshots(last)
    if WERNERS_STAR.name in last.game.modules:
        family = starshots.items() if werner.can_leave(last) else ()
        starshots = {seat: Starshot(year, werner.with_family(last, ship)) for seat, (year, ship) in family}
    ships = {seat: replace(ship, late=_cycle(last, year)) for seat, (year, ship) in starshots.items()}
    quick_start = Manifest(earth_lost=is_earth_lost(last), late=_cycle(last, last.game.year) + 1)
    return Voyage(last, SEQUELS.get(last.game.preset, INTERSTELLAR.name), ships, quick_start)


def _starshots(view: View) -> dict[str, Starshot]:
    """Those who left, as they left, and then those who leave at the end, in turn order."""
    if EXODUS.name in view.game.modules:
        return {seat: Starshot(view.game.year, ship) for seat, ship in sister_ships(view).items()}
    order = dict.fromkeys([*(departure.seat for departure in departures(view)), *view.game.seats])
    return {seat: shot for seat in order if seat in view.playing and (shot := starshot_of(view, seat))}


def _cycle(view: View, year: int) -> int:
    """A Sunspot Cycle is one turn of the voyage."""
    return (year - 1) // len(view[SunspotDial].sectors)


def _from_colonies(games: Sequence[View]) -> Voyage:
    last, voyages = games[-1], list(filter(is_voyage, games))
    homes = {seat: last_colony(voyages, seat) for seat in last.game.seats}
    ships = {seat: charted(last, home) for seat, home in homes.items() if home}
    preset = INTERSTELLAR.name if last.game.preset in SEQUELS.values() else last.game.preset
    return Voyage(last, preset, ships, charted(last, Manifest()))


def _side(view: View, seat: str) -> str:
    if not is_voyage(view):
        return view[Factions].sides[seat]
    ships = view[Fleet].ships
    return (ships.get(seat) or next(iter(ships.values()))).crew_sides[crew_card(seat)]
