"""The rockets that a seat could put together at its depot, ranked by rough estimates."""

from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache
from itertools import product
from math import inf
from typing import NamedTuple

from rules.components import MAX_DRY_MASS, Cards, Face, FuelStrip
from rules.computer.missions.estimates import Lead, leads
from rules.computer.missions.glory import crew_points
from rules.computer.missions.kit import Kit, kit_of, tanks_for
from rules.computer.missions.outlook import Outlook
from rules.computer.missions.supports import Offer, needs_supports, outfits
from rules.computer.worth import WTS_A_YEAR
from rules.engine import PERMIT, Refusal, View
from rules.modules.colonization.module import COLONIZATION
from rules.modules.support.module import SUPPORT
from rules.solar.flight.hazards import HAZARD_FEE
from rules.solar.operations.boost import Boost, as_boosted
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece

ROLES = ("thruster", "robonaut", "refinery", "crew")
_LEADS_A_KIT = 4
_FUEL_A_MASS_POINT = 0.8
_YEAR_WITHOUT_A_GLITCH = 11 / 12

_FLYING_YEAR = 0.6
"""A year in flight costs less than a year of saving up, since its operation still earns."""


class Supply(NamedTuple):
    """A card for a rocket: the WTs that put it at the depot, and the years that having it would cost."""

    piece: Piece
    boost: int = 0
    delay: float = 0


class Design(NamedTuple):
    supplies: tuple[Supply, ...]
    kit: Kit

    @property
    def pieces(self) -> list[Piece]:
        return [supply.piece for supply in self.supplies]

    @property
    def boost(self) -> int:
        return sum(supply.boost for supply in self.supplies)


class Project(NamedTuple):
    """A design, where it would go, and on how many tanks. `merit` is points for each year of effort."""

    design: Design
    lead: Lead
    tanks: int
    merit: float

    @property
    def outlay(self) -> int:
        """The WTs needed at launch. Income on the way goes towards the hazards."""
        _, years, hazards = self.lead.passage
        fees = HAZARD_FEE * hazards * bool(self.lead.goal.building)
        return self.design.boost + self.tanks + max(0, fees - int(WTS_A_YEAR * (years - 1)))


def may_boost(view: View, seat: str, card: str) -> bool:
    """Whatever it would cost. A policy may ban the card, or only a factory may build it."""
    try:
        PERMIT.check(view, seat, Boost((card,)))
    except Refusal:
        return False
    return view[Cards][card].front.side != "black"


def from_hand(view: View, seat: str, card: str, delay: float = 0) -> list[Supply]:
    """A radiator can go up on either end."""
    ends = (False, True) if view[Cards][card].front.heavy else (False,)
    pieces = [as_boosted(view, seat, card, heavy) for heavy in ends]
    return [Supply(piece, cargo.mass_of(view, [piece]), delay) for piece in pieces]


def designs(
    view: View, seat: str, supplies: Iterable[Supply], needing: Collection[str] = ()
) -> Iterator[Design]:
    """At most one card of each role, one of each that it is `needing`, and the supports to run them all.

    The order does not depend on where the cards now are.
    """
    ordered = sorted(supplies, key=lambda s: (s.piece.card, s.piece.side, s.piece.heavy, s.delay))
    options: list[list[Supply | None]] = [
        [None] * (role not in needing) + [s for s in ordered if view[Cards][s.piece.card].kind == role]
        for role in ROLES
    ]
    shelf = Shelf(view, ordered) if needs_supports(view) else None
    for picks in product(*options):
        tools = tuple(supply for supply in picks if supply)
        for outfit in shelf.outfits([cargo.face_of(view, s.piece) for s in tools]) if shelf else [()]:
            kit = kit_of(view, seat, [supply.piece for supply in tools + outfit])
            if kit.motors and kit.dry <= MAX_DRY_MASS:
                yield Design(tools + outfit, kit)


class Shelf:
    """The supports among some supplies, each from its cheapest source."""

    def __init__(self, view: View, supplies: Iterable[Supply]) -> None:
        costs: dict[Face, float] = {}
        self._sources: dict[Face, Supply] = {}
        for supply in supplies:
            face = cargo.face_of(view, supply.piece)
            cost = supply.boost + face.advanced_mass * _FUEL_A_MASS_POINT + supply.delay * WTS_A_YEAR
            if face.kind in SUPPORT.decks and cost < costs.get(face, inf):
                costs[face], self._sources[face] = cost, supply
        self._offers = tuple(map(Offer._make, costs.items()))

    def outfits(self, tools: Iterable[Face]) -> list[tuple[Supply, ...]]:
        needy = tuple(tool for tool in tools if tool.needs or tool.therms)
        return [tuple(self._sources[face] for face in outfit) for outfit in outfits(needy, self._offers)]


def appraise(view: View, seat: str, design: Design, lead: Lead, tanks: int) -> Project:
    goal = lead.goal
    at_stake = design.kit.crewed and not goal.then_home and goal.operations
    stranding = crew_points(view, seat) * (1 - goal.building) if at_stake else 0
    wts = design.boost + tanks + WTS_A_YEAR * sum(supply.delay for supply in design.supplies)
    points = goal.points
    if COLONIZATION.name in view.game.modules and not design.kit.crewed:
        points *= _YEAR_WITHOUT_A_GLITCH ** (lead.passage.years + goal.operations - 1)
    return Project(design, lead, tanks, (points - stranding) / _years_of_effort(lead, wts))


def factory_projects(view: View, seat: str, outlook: Outlook, among: Iterable[Design]) -> list[Project]:
    """Best first."""
    found = [
        appraise(view, seat, design, lead, tanks)
        for design in among
        for lead, tanks in _factory_leads(outlook, design.kit)
    ]
    return sorted(found, key=lambda project: -project.merit)


def fuelled(strip: FuelStrip, kit: Kit, found: Iterable[Lead]) -> Iterator[tuple[Lead, int]]:
    """The leads for which enough fuel fits, with its tanks."""
    for lead in found:
        if (tanks := tanks_for(strip, kit.dry, lead.passage.steps)) is not None:
            yield lead, tanks


@lru_cache(maxsize=4096)
def _factory_leads(outlook: Outlook, kit: Kit) -> list[tuple[Lead, int]]:
    if not outlook.parts_to_bring <= kit.kinds:
        return []
    found = fuelled(
        outlook.strip, kit, (lead for lead in leads(outlook, kit, outlook.depot) if lead.goal.building)
    )
    ranked = sorted(
        found, key=lambda pair: _years_of_effort(pair[0], kit.dry + pair[1]) / pair[0].goal.points
    )
    return ranked[:_LEADS_A_KIT]


def _years_of_effort(lead: Lead, wts: float) -> float:
    goal, passage = lead
    saving = (wts + HAZARD_FEE * passage.hazards) / WTS_A_YEAR
    return 1 + saving + _FLYING_YEAR * passage.years + goal.operations
