"""Policies for the exomigration and simulation modules. The rest need only the mover and time-out answers."""

from collections.abc import Iterator

from rules.computer.policy import Policy, Stage
from rules.computer.worth import years_left
from rules.engine import Action, Decision, Reply, View
from rules.modules.bernal.stations import bernal_card
from rules.modules.realism.ground_start import is_grounded
from rules.solar.operations.boost import Boost
from rules.solar.scoring import total_score

_KEPT_FOR_MISSIONS = 6
_YEARS_TO_REPAY = 8


def _boost_the_bernal(view: View, seat: str) -> Iterator[Action]:
    """It brings the privilege and a point, so it goes up once that starves no mission, or at the very end."""
    if is_grounded(view, seat):
        boost, years = Boost((bernal_card(seat),)), years_left(view)
        spare = view.wealth(seat) - boost.cost(view, seat)
        if years <= 1 or (spare >= _KEPT_FOR_MISSIONS and years >= _YEARS_TO_REPAY):
            yield boost


def _break_tie(view: View, seat: str, decision: Decision) -> Iterator[Reply]:
    """With an absent faction tied: for itself, or else for whoever a win would help least."""
    tied = [choice.id for choice in decision.choices]
    if not set(tied) <= set(view.playing):
        yield Reply(
            min(
                tied, key=lambda each: (each != seat, total_score(view, each) if each in view.playing else -1)
            )
        )


GROUND_START = Policy(advisers=((Stage.EARN, _boost_the_bernal),))
POLITICAL_STRUGGLE = Policy(answers={"election-tie": _break_tie})
