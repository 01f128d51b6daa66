"""The vocabulary of card abilities and achievement goals. A tag is the word used in the sheets."""

from typing import Literal, get_args

from msgspec import Struct

ZoneId = Literal["mercury", "venus", "earth", "mars", "ceres", "jupiter", "saturn", "uranus", "neptune"]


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
    """Changes rolls for the site where the card stands, if it is of this type or `synodic`."""

    amount: int
    spectral: str = ""


class RaygunRoll(Effect, tag="raygun-roll", frozen=True):
    """Changes the rolls of rayguns in the same space."""

    amount: int


class IsruChange(Effect, tag="isru", frozen=True):
    """Changes every ISRU rating in the same space, if that is a site with this trait."""

    amount: int
    trait: str = ""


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

    zone: ZoneId


class MineRevival(Effect, tag="mine-revival", frozen=True):
    """An operation claims the busted site under the card, if it is at least this size."""

    size: int


class Privilege(Effect, tag="privilege", frozen=True):
    name: Literal["launch-fees", "skunkworks", "powersat", "felonies", "taxes", "war-declaration", "cycler"]


class Visit(Effect, tag="visit", frozen=True):
    """A glory: land on a `body`, on a `science` site, in or `beyond` a zone, or in so many `zones`."""

    what: Literal["body", "science", "beyond", "zones"]
    which: str = ""

    def __post_init__(self) -> None:
        fits = {"beyond": self.which in get_args(ZoneId), "zones": self.which.isdecimal()}
        if not fits.get(self.what, True):
            raise ValueError(self.which)


class ComeHome(Effect, tag="come-home", frozen=True):
    """The glory's human must then be decommissioned in LEO."""


class HoldClaims(Effect, tag="hold-claims", frozen=True):
    """A venture."""

    count: int
    spectral: str


class Price(Effect, tag="price", frozen=True):
    """A venture that must be bought, and so is not awarded unasked."""

    wts: int
