"""The abilities of the colonists that Exodus adds (4D1)."""

from rules.components.effects import Effect


class Trespasser(Effect, tag="trespasser", frozen=True):
    """Its owner needs no leave to use a factory, Lab or Bernal in its space."""


class SaleBonus(Effect, tag="sale-bonus", frozen=True):
    """Added to its owner's free market sales."""

    wts: int


class EpicBonus(Effect, tag="epic-bonus", frozen=True):
    """Taken off the roll that its owner's Epic Hazard Ops need."""

    amount: int


class MadeAnywhere(Effect, tag="made-anywhere", frozen=True):
    """A factory of any spectral type can produce it."""


class SoftLanding(Effect, tag="soft-landing", frozen=True):
    """Its owner's craft land and lift off with a net thrust equal to the site's size."""


class Replicator(Effect, tag="replicator", frozen=True):
    """White patents are boosted to a Bernal with a dirtside, for so many WTs a mass point."""

    wts: int


class SunSubstitute(Effect, tag="sun-substitute", frozen=True):
    """One card in its space is not solar-powered."""


class ContractLift(Effect, tag="contract-lift", frozen=True):
    """Its owner's contracts make no radiation roll when boosted."""


class ElevatorBuilder(Effect, tag="elevator-builder", frozen=True):
    """A venture with an elevator costs its owner nothing."""


class Surgeon(Effect, tag="surgeon", frozen=True):
    """One implant a turn takes no operation."""


class Squatter(Effect, tag="squatter", frozen=True):
    """Is given up to claim the busted site under it, if that is at least this size."""

    size: int


class Ferry(Effect, tag="ferry", frozen=True):
    """For its owner, LEO and a Bernal in its home orbit are one space."""


class Canvasser(Effect, tag="canvasser", frozen=True):
    """Votes at the next election for each income operation."""

    votes: int


class Insurgent(Effect, tag="insurgent", frozen=True):
    """Its owner may commit felonies against a seat with no spaceborn."""


class Fertility(Effect, tag="fertility", frozen=True):
    """Its owner's spaceborn can take the life-support augmentation."""
