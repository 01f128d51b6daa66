"""Werner and his family board with their own ages (V1)."""

from msgspec.structs import replace

from rules.engine import View
from rules.interstellar.fitting.manifest import Cargo, Manifest
from rules.interstellar.ship.model import OLDEST
from rules.legacy.starshots import departures
from rules.modules.scenarios.werner.ageing import TOO_OLD, Family, is_mortal, mortals, werner


def can_leave(view: View) -> bool:
    return werner(view) in _living(view) and view[Family].age(werner(view)) < TOO_OLD


def _living(view: View) -> set[str]:
    gone = [piece for departure in departures(view) for piece in departure.cards]
    return {piece.card for piece in (*mortals(view), *gone) if is_mortal(view, piece)}


def with_family(view: View, manifest: Manifest) -> Manifest:
    """An age disc and a slot of the age track are both twelve years."""
    family, living = view[Family], _living(view)

    def aged(cargo: Cargo) -> Cargo:
        age = min(OLDEST, max(1, family.age(cargo.card)))
        return replace(cargo, age=age, parent=family.parents.get(cargo.card, ""))

    return replace(manifest, cards=tuple(aged(c) if c.card in living else c for c in manifest.cards))
