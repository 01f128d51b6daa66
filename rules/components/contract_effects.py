"""The words for what a contract gives (4B2e)."""

from typing import Literal

from rules.components.effects import Effect

# Once, as it is fulfilled


class BonusWts(Effect, tag="bonus-wts", frozen=True):
    wts: int


class IsotopeReward(Effect, tag="isotopes", frozen=True):
    """Paid into the bank, or left where the contract is fulfilled."""

    tanks: int
    where: Literal["bank", "here"]


class Delegates(Effect, tag="delegates", frozen=True):
    """Extra votes at the next election."""

    votes: int


class ClaimTheSite(Effect, tag="claim-the-site", frozen=True):
    """If it is unexplored."""


class BustTheSite(Effect, tag="bust-the-site", frozen=True):
    """Nobody may prospect it."""


class ProspectAgain(Effect, tag="prospect-again", frozen=True):
    """Clears the bust, and prospects with a re-roll."""


class CutBudget(Effect, tag="cut-budget", frozen=True):
    """For the owner of the colony or isobank visited."""


class ExtortColony(Effect, tag="extort-colony", frozen=True):
    """Its owner gives up the WTs or the colony."""

    wts: int


class Kidnap(Effect, tag="kidnap", frozen=True):
    """The target goes to LEO unless its owner gives up the WTs."""

    wts: int


class ClearLuna(Effect, tag="clear-luna", frozen=True):
    """Each factory and colony there is removed, for this much compensation."""

    wts: int


class SpendThruster(Effect, tag="spend-thruster", frozen=True):
    """The GW thruster that came along is decommissioned, with its supports."""


class SpendColonist(Effect, tag="spend-colonist", frozen=True):
    """An augmented colonist there is decommissioned."""


class RetireColonist(Effect, tag="retire-colonist", frozen=True):
    """Any one of the seat's colonists may be discarded."""


class ExomigrateHere(Effect, tag="exomigrate-here", frozen=True):
    """A new colonist arrives there, and another is discarded."""


class ImproveFleet(Effect, tag="improve-fleet", frozen=True):
    """Promotes the freighter, or else adds a mobile factory."""


# For as long as it is an enterprise


class Insight(Effect, tag="insight", frozen=True):
    """4B2g."""


class Bailout(Effect, tag="bailout", frozen=True):
    """4B2g."""


class Shielded(Effect, tag="shielded", frozen=True):
    """Belt and flare rolls are 2 lower. Copies add up."""


class Secured(Effect, tag="secured", frozen=True):
    """Anarchy takes no privilege, and allows no felony against the seat."""


class Connections(Effect, tag="connections", frozen=True):
    """Every ideology's deck is open."""


class Transport(Effect, tag="transport", frozen=True):
    """Cargo passes along a buggy road, or between a dirtside and its Bernal."""


class FactoryPilots(Effect, tag="factory-pilots", frozen=True):
    """A move skips one crash hazard beside a factory."""


class SafeAerobrakes(Effect, tag="safe-aerobrakes", frozen=True):
    which: Literal["all", "venus", "leo"]


class SafeHazards(Effect, tag="safe-hazards", frozen=True):
    """No roll for crash hazards with this word in their name."""

    word: str


class BeltBurns(Effect, tag="belt-burns", frozen=True):
    """So many belts in a move give a free burn."""

    belts: int


class LaunchRailway(Effect, tag="launch-railway", frozen=True):
    """Water buys a factory's assist through a lander burn."""


class ElevatorAssist(Effect, tag="elevator-assist", frozen=True):
    """At an elevator site, an assist passes lander burns."""


class Skyhook(Effect, tag="skyhook", frozen=True):
    """The elevator between Phobos and Mars is built."""


class SolarLaser(Effect, tag="solar-laser", frozen=True):
    """A powersat."""


class GigawattPivot(Effect, tag="gigawatt-pivot", frozen=True):
    """One more free pivot for a GW thruster."""


class RadiationImmunity(Effect, tag="radiation-immunity", frozen=True):
    """From belts and flares."""


class LunaOpen(Effect, tag="luna-open", frozen=True):
    """The Moon Treaty does not stop the seat's prospecting."""


class LunaFactories(Effect, tag="luna-factories", frozen=True):
    """Luna's factories are used with nobody's leave."""


class Prospectors(Effect, tag="prospectors", frozen=True):
    """ISRU is 1 better for prospecting this body."""

    body: str


class BetterRobonauts(Effect, tag="better-robonauts", frozen=True):
    """Their ISRU is 1 better."""


class FreeScoop(Effect, tag="free-scoop", frozen=True):
    """Scooping takes no operation, once a turn."""


class RingFactories(Effect, tag="ring-factories", frozen=True):
    """A mobile factory on a ring hazard works as a C factory."""


class RescueService(Effect, tag="rescue-service", frozen=True):
    """Humans are decommissioned anywhere with no felony."""


class IncomeBonus(Effect, tag="income-bonus", frozen=True):
    wts: int


class GloryBonus(Effect, tag="glory-bonus", frozen=True):
    vp: int


class OceanRoyalty(Effect, tag="ocean-royalty", frozen=True):
    """Paid for an ocean site's first colony."""

    wts: int


class StandingVotes(Effect, tag="standing-votes", frozen=True):
    """Extra votes at every election."""

    votes: int


class ExtraQuarters(Effect, tag="extra-quarters", frozen=True):
    """Raises the colonist limit."""

    colonists: int


class RoamingQuarters(Effect, tag="roaming-quarters", frozen=True):
    """Each Bernal that is not anchored raises the colonist limit by 1."""


class IsotopeTrawl(Effect, tag="isotope-trawl", frozen=True):
    """A GW thruster's stack gains 1 isotope by halting on an aerobrake."""


class IsotopeByproduct(Effect, tag="isotope-byproduct", frozen=True):
    """A factory refuel leaves 1 isotope at the factory."""


class IsotopeExchange(Effect, tag="isotope-exchange", frozen=True):
    """Any factory gives the seat's isotope."""


class IsotopeSales(Effect, tag="isotope-sales", frozen=True):
    """The price of 1 isotope a turn, at an anchored Bernal away from home."""

    wts: int


class ColonyImplants(Effect, tag="colony-implants", frozen=True):
    """The seat's colonies can host implants (4D4)."""


class FreeImplants(Effect, tag="free-implants", frozen=True):
    """Implanting takes no operation (4D4)."""


class QueueInsight(Effect, tag="queue-insight", frozen=True):
    """A queue's top card may be buried before an exomigration (4D2)."""
