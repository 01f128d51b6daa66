"""The legacy game: a quick start from a colony, under the sky that earlier voyages charted (Y.7D)."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.engine import View
from rules.interstellar.charts.starmap import StarMap
from rules.interstellar.fitting.manifest import Manifest, legacy_of
from rules.interstellar.ship.model import Fleet


def is_voyage(view: View) -> bool:
    return Fleet.key in view.game.parts


def last_colony(voyages: Sequence[View], seat: str) -> Manifest | None:
    """A ship that is lost leaves the colony that built it standing."""
    sailed = (view for view in reversed(voyages) if seat in view.playing)
    return next(filter(None, (legacy_of(view, seat) for view in sailed)), None)


def charted(view: View, manifest: Manifest) -> Manifest:
    """With every star that was known, and every colony that stood, when this voyage ended."""
    fleet = view[Fleet]
    rolls = {star: survey.roll for star, survey in fleet.surveys.items() if star in view[StarMap].stars}
    earth_lost = any(ship.earth_lost for ship in fleet.ships.values())
    return replace(manifest, explored=rolls, colonies=tuple(fleet.colonies), earth_lost=earth_lost)
