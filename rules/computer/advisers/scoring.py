"""Taking the points that are there for the taking."""

from collections.abc import Iterator

from rules.components import LEO, Board
from rules.computer.missions.glory import glory_points
from rules.computer.missions.kit import FACTORY_PARTS, working_kit
from rules.computer.missions.outlook import outlook_for
from rules.computer.worth import WTS_A_POINT, WTS_A_YEAR, years_left
from rules.engine import Action, View, offers
from rules.solar.operations.industrialize import Industrialize
from rules.solar.operations.prospect import Prospect, ReviveMine
from rules.solar.sites.claim_jump import JumpClaim
from rules.solar.sites.claims import Claims
from rules.solar.sites.colonies import FoundColony
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Stacks
from rules.solar.stacks.scrap import Decommission


def build(view: View, seat: str) -> Iterator[Action]:
    yield from offers(view, seat, [Industrialize, FoundColony, ReviveMine])


def jump_claims(view: View, seat: str) -> Iterator[Action]:
    if view[Claims].spare_discs(seat):
        yield from offers(view, seat, [JumpClaim])


def collect_glory(view: View, seat: str) -> Iterator[Action]:
    for stack in view[Stacks].at(LEO):
        for human in cargo.humans(view, stack):
            if human.visited and glory_points(view, human.visited):
                yield Decommission((human.card,))


def prospect(view: View, seat: str) -> Iterator[Action]:
    """When it is worth more than the operation would earn."""
    least = WTS_A_YEAR / WTS_A_POINT if years_left(view) > 2 else 0
    yield from (offered for points, offered in prospects(view, seat) if points > least)


def prospects(view: View, seat: str) -> list[tuple[float, Prospect]]:
    """Those on offer, with the points that they should bring, best first."""
    offered = [action for action in offers(view, seat, [Prospect]) if isinstance(action, Prospect)]
    if not offered:
        return []
    outlook = outlook_for(view, seat)

    def points(site: str) -> float:
        kinds = {kind for stack in view[Stacks].at(site, seat) for kind in working_kit(view, stack).kinds}
        ground = view[Board].sites[site]
        return outlook.claim_worth(ground) + outlook.factory_worth(ground) * (kinds >= FACTORY_PARTS)

    valued = [(sum(odds * points(site) for site, odds in p.chances(view).items()), p) for p in offered]
    return sorted(valued, key=lambda pair: -pair[0])
