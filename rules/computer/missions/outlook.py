"""What each site would bring a seat."""

from functools import lru_cache
from typing import NamedTuple

from rules.components import Board, FuelStrip, Site
from rules.components.advanced_effects import Overseer
from rules.components.effects import HoldClaims
from rules.computer.futures.priorities import Priorities, priorities
from rules.computer.missions.kit import FACTORY_PARTS, Kit
from rules.computer.worth import points_gained
from rules.engine import View
from rules.solar.achievements import unclaimed
from rules.solar.operations.prospect import sites_in_range, success_chance
from rules.solar.scoring import COLONY_VP, SCIENCE_VP
from rules.solar.sites.claims import Claim, Claims
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Stacks


class Goal(NamedTuple):
    """`points` are those expected. `building` is the chance of a factory; `operations` are those it takes."""

    space: str
    points: float
    operations: int = 0
    building: float = 0
    then_home: bool = False


class Outlook(NamedTuple):
    """All that the choice of a site depends on, small and hashable so that estimates can be cached.

    The points are those of the next claim and the next factory, by spectral type. `waiting` holds the
    kinds of card that the seat has left in outposts, by site. A seat that is `overseen` would need a rival's
    leave to work a robonaut with no human beside it.
    """

    board: Board
    strip: FuelStrip
    depot: str
    closed: frozenset[str]
    unbuilt: frozenset[str]
    unsettled: frozenset[str]
    waiting: frozenset[tuple[str, str]]
    claim_points: tuple[tuple[str, float], ...]
    factory_points: tuple[tuple[str, int], ...]
    priorities: Priorities
    overseen: bool

    def claim_worth(self, site: Site) -> float:
        points = dict(self.claim_points)[site.spectral]
        return points and points + SCIENCE_VP.get(site.science, 0)

    def factory_worth(self, site: Site) -> int:
        bonus = _by_site(self.priorities.bonuses).get(site.id)
        if bonus is None and self.priorities.thrifty:
            return 0
        return dict(self.factory_points)[site.spectral] + (bonus or 0)

    @property
    def parts_to_bring(self) -> frozenset[str]:
        """The parts of a factory that wait on no site."""
        return FACTORY_PARTS - {kind for _, kind in self.waiting}

    def goal(self, kit: Kit, site: Site) -> Goal | None:
        """What landing this kit on the site would bring."""
        if self.overseen and not kit.crewed:
            return None
        chance, points, operations = float(site.id in self.unbuilt), 0.0, 0
        if self._can_prospect(kit, site):
            chance, operations = success_chance(site.size, reroll="buggy" in kit.platforms), 1
            points = max(self._haul(kit, site, platform) for platform in kit.platforms)
        building = chance * all(
            part in kit.kinds or (site.id, part) in self.waiting for part in FACTORY_PARTS
        )
        building *= self.factory_worth(site) > 0
        if building:
            points += building * self.factory_worth(site)
            operations += 1
        if kit.crewed:
            points += COLONY_VP * (1 if site.id in self.unsettled else building)
        return Goal(site.id, points, operations, building) if points > 0 else None

    def _can_prospect(self, kit: Kit, site: Site) -> bool:
        return kit.isru is not None and kit.isru <= site.hydration and site.id not in self.closed

    def _haul(self, kit: Kit, site: Site, platform: str) -> float:
        targets = sites_in_range(self.board, site.id, platform)
        return sum(
            success_chance(t.size) * self.claim_worth(t) for t in targets if self._can_prospect(kit, t)
        )


def outlook_for(view: View, seat: str) -> Outlook:
    board, claims = view[Board], view[Claims]
    # A plain, unclaimed site stands for its type, if the type has one left.
    by_plainness = sorted(board.sites.values(), key=lambda s: (s.id not in claims.held, not s.science))
    examples = {site.spectral: site.id for site in by_plainness}
    waiting = frozenset(
        (stack.at, cargo.face_of(view, piece).kind)
        for stack in view[Stacks].outposts(seat)
        for piece in stack.cards
    )
    return Outlook(
        board,
        view[FuelStrip],
        cargo.depot(view, seat),
        closed=frozenset([*claims.held, *claims.busted]),
        unbuilt=frozenset(claims.withdrawable(seat)),
        unsettled=frozenset(claims.factories(seat)) - frozenset(claims.colonies(seat)),
        waiting=waiting,
        claim_points=tuple((spectral, _claim_points(view, seat, spectral)) for spectral in examples),
        factory_points=tuple(
            (spectral, points_gained(view, seat, {site: Claim(seat, factory=True)}) - 1)
            for spectral, site in examples.items()
        ),
        priorities=priorities(view, seat),
        overseen=any(cargo.effects_of(view, rival, Overseer) for rival in view.playing if rival != seat),
    )


@lru_cache(maxsize=32)
def _by_site(bonuses: frozenset[tuple[str, int]]) -> dict[str, int]:
    return dict(bonuses)


def _claim_points(view: View, seat: str, spectral: str) -> float:
    """The disc, and a share of any venture that grows as it comes nearer. Nothing, with no disc to spare."""
    claims = view[Claims]
    if not claims.spare_discs(seat):
        return 0
    held = sum(view[Board].sites[site].spectral == spectral for site in claims.of(seat))
    return 1 + sum(
        venture.vp / max(1, wanted.count - held) ** 2
        for venture in unclaimed(view, "venture")
        for wanted in venture.having(HoldClaims)
        if wanted.spectral == spectral
    )
