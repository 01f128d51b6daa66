"""Taking a star, for any Future whose requirements are met."""

from collections.abc import Iterator

from rules.computer.exploring import buy_ventures, explore
from rules.computer.worth import years_left
from rules.engine import Action, View, offers
from rules.modules.colonization.epic import least_epic_roll
from rules.modules.endgame.checklist import IMPACT_YEARS
from rules.modules.endgame.claiming import AttemptFuture, ClaimFuture, LeaveSol
from rules.modules.endgame.comets import AimComet
from rules.solar.ending import Countdown
from rules.solar.scoring import total_score
from rules.solar.sites.claims import spare_cubes

_SAFE_ROLL = 2
_CLOSING_YEARS = 4


def is_prepared(view: View, seat: str) -> bool:
    return least_epic_roll(view, seat) <= _SAFE_ROLL


def take_a_star(view: View, seat: str) -> Iterator[Action]:
    yield from offers(view, seat, [ClaimFuture, LeaveSol])
    if (attempts := list(offers(view, seat, [AttemptFuture]))) and _dares(view, seat):
        yield from attempts
    if years_left(view) > IMPACT_YEARS:
        yield from offers(view, seat, [AimComet])


def _dares(view: View, seat: str) -> bool:
    """Never with the game all but won. It rolls for a 6 only as a last hope, or if its odds cannot rise."""
    behind = any(total_score(view, rival) > total_score(view, seat) for rival in view.playing)
    if years_left(view) <= _CLOSING_YEARS:
        return behind and (is_prepared(view, seat) or years_left(view) == 1)
    return is_prepared(view, seat) or not spare_cubes(view, seat)


def spend_on_points(view: View, seat: str) -> Iterator[Action]:
    """Until the countdown starts, WTs and operations are kept for the Future."""
    if view[Countdown].last_year:
        yield from buy_ventures(view, seat)
        yield from explore(view, seat)
