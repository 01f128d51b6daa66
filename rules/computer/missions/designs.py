"""The rockets that a seat could put together at its depot, ranked by rough estimates."""

from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from rules.components import LEO, MAX_DRY_MASS, Cards, FuelStrip
from rules.computer.missions.estimates import Lead, leads
from rules.computer.missions.glory import crew_points
from rules.computer.missions.kit import Kit, kit_of, tanks_for
from rules.computer.missions.outlook import Outlook
from rules.computer.worth import WTS_A_YEAR
from rules.engine import View
from rules.solar.flight.hazards import HAZARD_FEE
from rules.solar.operations.boost import as_boosted
from rules.solar.sites.claims import exploitation_value
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece, Stacks

_ROLES = ("thruster", "robonaut", "refinery", "crew")
_LEADS_A_KIT = 4

_FLYING_YEAR = 0.6
"""A year in flight costs less than a year of saving up, since its operation still earns."""


class Supply(NamedTuple):
    """A card for a rocket: the WTs that put it in LEO, and the years that getting or using it would cost."""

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


def from_hand(view: View, seat: str, card: str, delay: float = 0) -> Supply:
    piece = as_boosted(view, seat, card)
    return Supply(piece, cargo.mass_of(view, [piece]), delay)


def supplies_at_hand(view: View, seat: str) -> list[Supply]:
    """In the hand or in LEO. A product counts twice: to fly, or to sell and then boost white."""
    supplies = [from_hand(view, seat, card) for card in view.game.hands[seat]]
    for stack in view[Stacks].at(LEO, seat):
        for piece in stack.cards:
            if piece.owner == seat and piece.side == "black":
                sale = exploitation_value(view, view[Cards][piece.card].letter)
                flown = Supply(Piece(piece.card, piece.side, seat), delay=sale / WTS_A_YEAR - 1)
                supplies += [flown, from_hand(view, seat, piece.card)]
            elif piece.owner == seat:
                supplies.append(Supply(Piece(piece.card, piece.side, seat)))
    return supplies


def designs(
    view: View, seat: str, supplies: Iterable[Supply], needing: Collection[str] = ()
) -> Iterator[Design]:
    """At most one card of each kind, and one of each that it is `needing`.

    The order does not depend on where the cards now are.
    """
    ordered = sorted(supplies, key=lambda supply: (supply.piece.card, supply.piece.side, supply.delay))
    options: list[list[Supply | None]] = [
        [None] * (role not in needing) + [s for s in ordered if view[Cards][s.piece.card].kind == role]
        for role in _ROLES
    ]
    for picks in product(*options):
        chosen = tuple(supply for supply in picks if supply)
        kit = kit_of(view, seat, [supply.piece for supply in chosen])
        if kit.motors and kit.dry <= MAX_DRY_MASS:
            yield Design(chosen, kit)


def appraise(view: View, seat: str, design: Design, lead: Lead, tanks: int) -> Project:
    goal = lead.goal
    at_stake = design.kit.crewed and not goal.then_home and goal.operations
    stranding = crew_points(view, seat) * (1 - goal.building) if at_stake else 0
    wts = design.boost + tanks + WTS_A_YEAR * sum(supply.delay for supply in design.supplies)
    return Project(design, lead, tanks, (goal.points - stranding) / _years_of_effort(lead, wts))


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
    found = fuelled(outlook.strip, kit, (lead for lead in leads(outlook, kit, LEO) if lead.goal.building))
    ranked = sorted(
        found, key=lambda pair: _years_of_effort(pair[0], kit.dry + pair[1]) / pair[0].goal.points
    )
    return ranked[:_LEADS_A_KIT]


def _years_of_effort(lead: Lead, wts: float) -> float:
    goal, passage = lead
    saving = (wts + HAZARD_FEE * passage.hazards) / WTS_A_YEAR
    return 1 + saving + _FLYING_YEAR * passage.years + goal.operations
