"""Taking sides in an Exodus war, and using the solitaire's assembly."""

from collections.abc import Iterator

from rules.computer.policy import Policy, Stage
from rules.engine import Action, Decision, Reply, View
from rules.modules.exodus_scenarios.solo.assembly import SeatDelegate
from rules.modules.exodus_scenarios.war.blocs import BLOCS, members
from rules.modules.exodus_scenarios.war.course import Defect
from rules.modules.exodus_scenarios.war.outbreak import Outbreak
from rules.modules.exodus_scenarios.war.union import enemy_colonists
from rules.solar.scoring import total_score

_HARMFUL_EVENTS = ("glitch", "pad", "budget-cuts", "flare")


def join_the_stronger(view: View, seat: str, decision: Decision) -> Iterator[Reply]:
    """With nothing to go by, the time-out answer is its colour's bloc."""
    if isinstance(outbreak := view.asker(decision), Outbreak) and outbreak.sides:
        camps = {bloc: members(view, outbreak.sides, bloc) for bloc in BLOCS}
        yield Reply(max(camps, key=lambda bloc: sum(1 + total_score(view, ally) for ally in camps[bloc])))


def follow_its_colonists(view: View, seat: str) -> Iterator[Action]:
    if enemy_colonists(view, seat):
        yield Defect()


def seat_delegates(view: View, seat: str) -> Iterator[Action]:
    """Free boosts are the law that it can use with no planning."""
    yield SeatDelegate("individuality")


def avert_harm(view: View, seat: str, decision: Decision) -> Iterator[Reply]:
    if decision.about["event"] in _HARMFUL_EVENTS:
        yield Reply("authority")


EXODUS_SCENARIO_POLICIES = {
    "union-war": Policy(advisers=((Stage.SCORE, follow_its_colonists),), answers={"bloc": join_the_stronger}),
    "solitaire-laws": Policy(
        advisers=((Stage.SCORE, seat_delegates),), answers={"regime-change": avert_harm}
    ),
}
