"""The vocabulary of card abilities and achievement goals, as written in a sheet's `effects` column.

A cell holds effects separated by `|`, each a name and its arguments: `prospect-roll -3 S`.
"""

from typing import Literal

import msgspec
from msgspec import Struct

from rules.components.rows import Row


class Effect(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    pass


class Sail(Effect, tag="sail", frozen=True):
    """Burns up on entering an aerobrake."""


class PushBonus(Effect, tag="push-bonus", frozen=True):
    """While pushed by a powersat: this thrust in place of +1, and this change to ISRU."""

    thrust: int
    isru: int


class Reroll(Effect, tag="reroll", frozen=True):
    """One failed roll in each prospect operation may be rolled again."""


class ProspectRoll(Effect, tag="prospect-roll", frozen=True):
    """Changes rolls for the site where the card stands, if it is of this type."""

    amount: int
    spectral: str = ""


class RaygunRoll(Effect, tag="raygun-roll", frozen=True):
    """Changes the rolls of rayguns in the same space."""

    amount: int


class IsruChange(Effect, tag="isru", frozen=True):
    """Changes every ISRU rating in the same space."""

    amount: int


class RefuelFactor(Effect, tag="refuel-factor", frozen=True):
    """Multiplies site refuels in the same space."""

    factor: int


class Scoop(Effect, tag="scoop", frozen=True):
    """Can scoop an atmosphere, and gives aerostats in or next to its space this hydration."""

    hydration: int


class PowerGirdle(Effect, tag="power-girdle", frozen=True):
    """Industrializing an airless site of at least this size earns the Powersat privilege."""

    size: int


class Ionosat(Effect, tag="ionosat", frozen=True):
    """Industrializing an atmospheric site earns the Powersat privilege."""


class Arcology(Effect, tag="arcology", frozen=True):
    """Industrializes with no robonaut, as far out as this zone."""

    zone: str


class MineRevival(Effect, tag="mine-revival", frozen=True):
    """An operation claims the busted site under the card, if it is at least this size."""

    size: int


class Privilege(Effect, tag="privilege", frozen=True):
    name: Literal["launch-fees", "skunkworks", "powersat", "felonies", "taxes"]


class Dormant(Effect, tag="dormant", frozen=True):
    """An ability that answers only a Colonization rule, such as radiation (K2) or combat (T)."""

    section: str


class Visit(Effect, tag="visit", frozen=True):
    """A glory: land on a `body`, on a `science` site, in or `beyond` a zone, or in so many `zones`."""

    what: Literal["body", "science", "beyond", "zones"]
    which: str = ""


class ComeHome(Effect, tag="come-home", frozen=True):
    """The glory's human must then be decommissioned in LEO."""


class HoldClaims(Effect, tag="hold-claims", frozen=True):
    """A venture."""

    count: int
    spectral: str


_VOCABULARY = {kind.__struct_config__.tag: kind for kind in Effect.__subclasses__()}


def read_effects(row: Row) -> tuple[Effect, ...]:
    effects = []
    for phrase in row.items("effects"):
        words = phrase.split()
        if words[0] not in _VOCABULARY:
            raise row.error("effects", f'nothing implements "{words[0]}"')
        try:
            effects.append(msgspec.convert(words, _VOCABULARY[words[0]], strict=False))
        except msgspec.ValidationError as error:
            raise row.error("effects", f'"{phrase}" has the wrong arguments') from error
    if (row.text("ability") or row.text("condition")) and not effects:
        raise row.error("effects", "the card has an ability, but no effect implements it")
    return tuple(effects)
