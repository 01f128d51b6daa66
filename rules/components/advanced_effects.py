"""Abilities that only the Colonization rules read."""

from typing import Literal

from rules.components.effects import Effect, ZoneId


class RadiationProof(Effect, tag="radiation-proof", frozen=True):
    """Belts and flares never decommission this card."""


class BeltBoost(Effect, tag="belt-boost", frozen=True):
    """Each radiation hazard entered gives a free burn, once a move."""


class OpenCycle(Effect, tag="open-cycle", frozen=True):
    """A step of fuel flushed through this generator gives a therm of cooling and 1 thrust."""


class MissileProof(Effect, tag="missile-proof", frozen=True):
    """Missiles cannot hit its rocket away from a site."""


class AerobrakeShield(Effect, tag="aerobrake-shield", frozen=True):
    """Its stack makes no roll for aerobrakes."""


class FlightOnly(Effect, tag="flight-only", frozen=True):
    """Cannot power a Bernal or an industrialize operation."""


class Lethal(Effect, tag="lethal", frozen=True):
    """Each use decommissions the cards in its space with this rad-hardness or less."""

    rad_hard: int


class SelfCooling(Effect, tag="self-cooling", frozen=True):
    """A radiator whose therms may cool its own supports."""


class Heatsink(Effect, tag="heatsink", frozen=True):
    """The heavy end turns light after it has cooled anything once."""


class UnpushedRange(Effect, tag="unpushed-range", frozen=True):
    """Unless a powersat pushes it, it cannot go beyond this zone."""

    zone: ZoneId


class SelfLanding(Effect, tag="self-landing", frozen=True):
    """Lands on and lifts off sites up to this size with no assist."""

    size: int


class StartBonus(Effect, tag="start-bonus", frozen=True):
    """More thrust in a move that begins at such a place."""

    thrust: int
    place: Literal["factory", "radiation"]


class BeamRider(Effect, tag="beam-rider", frozen=True):
    """Built only at a push factory, never swaps, and is sold only from the hand."""


class ExtraSkill(Effect, tag="extra-skill", frozen=True):
    """Human colonists aboard may make this operation, priced as this specialty."""

    operation: str
    specialty: str


class Collimator(Effect, tag="collimator", frozen=True):
    """The Bernal's solar supports work in every zone."""


class DeparturePivot(Effect, tag="departure-pivot", frozen=True):
    """Rockets and freighters that set out from this Bernal have a free pivot."""


class DiplomaticImmunity(Effect, tag="diplomatic-immunity", frozen=True):
    """Its owner may ignore other colours' policies."""


class Overseer(Effect, tag="overseer", frozen=True):
    """Rivals' unattended robots need its owner's leave, and their hazard fees pay 1 WT."""


class RivalBoostFactor(Effect, tag="rival-boost-factor", frozen=True):
    """Multiplies what rivals pay to boost."""

    factor: int


class DeckSearch(Effect, tag="deck-search", frozen=True):
    """Research may auction any card of a deck."""


class AnyFactory(Effect, tag="any-factory", frozen=True):
    """Each of its owner's factories can produce cards of this letter."""

    letter: str


class Outlaw(Effect, tag="outlaw", frozen=True):
    """This card may commit felonies under any politics."""


class Warlord(Effect, tag="warlord", frozen=True):
    """All its owner's humans may commit felonies, and nobody can prevent them."""


class Suffragist(Effect, tag="suffragist", frozen=True):
    """Its owner may attempt Suffrage while out of power."""


class KeepPrivilege(Effect, tag="keep-privilege", frozen=True):
    """Its owner keeps the faction privilege in anarchy."""


class Poacher(Effect, tag="poacher", frozen=True):
    """Colonists in its space can be hostile recruited whatever their loyalty."""


class IsotopeFactor(Effect, tag="isotope-factor", frozen=True):
    """Multiplies the isotope from its owner's factory refuels."""

    factor: int


class Assimilator(Effect, tag="assimilator", frozen=True):
    """Hostile recruits any colonist in its space by an Epic Hazard Op."""


class Caretaker(Effect, tag="caretaker", frozen=True):
    """Its owner's decommissioned humans return to the hand."""


class Daredevil(Effect, tag="daredevil", frozen=True):
    """Its Epic Hazard Ops are free actions, and it survives their failure."""


class Elevator(Effect, tag="elevator", frozen=True):
    """For its owner these two spaces are one."""

    top: str
    bottom: str


class SaleFactor(Effect, tag="sale-factor", frozen=True):
    """Multiplies its owner's free market sales."""

    factor: int


class UniversalGenerators(Effect, tag="universal-generators", frozen=True):
    """Each generator in its stack is both electric and pulsed."""


class HazardFee(Effect, tag="hazard-fee", frozen=True):
    """What its owner pays to skip a hazard roll."""

    wts: int


class GlitchProof(Effect, tag="glitch-proof", frozen=True):
    """The glitch spares all its owner's stacks."""


class Regenerating(Effect, tag="regenerating", frozen=True):
    """Turns to its black side instead of being lost."""


class Feat(Effect, tag="feat", frozen=True):
    """A glory whose goal is too particular for a word, so that its module judges it by the card."""


class HoldSites(Effect, tag="hold-sites", frozen=True):
    """A venture for claims on sites with this trait."""

    count: int
    trait: Literal["aerostat", "astrobiology", "push"]


class Profit(Effect, tag="profit", frozen=True):
    """A venture that pays 1 WT for each of these, as its holder's turn ends."""

    source: Literal["research", "production", "peace", "finance", "farming"]
