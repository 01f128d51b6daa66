"""Rates of exchange between points, water and time."""

from collections.abc import Mapping

from msgspec.structs import replace

from rules.engine import View
from rules.solar.ending import YEAR_LIMIT, Countdown
from rules.solar.scoring import total_score
from rules.solar.sites.claims import Claim, Claims
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Stacks

WTS_A_YEAR = 2.3
"""What a year's operation earns: a little over income, since some years sell a patent."""

WTS_A_POINT = 3.0
_OPEN_ENDED = 99


def years_left(view: View) -> int:
    """Counting this one."""
    ends = [year for year in (view[Countdown].last_year, view.game.settings.get(YEAR_LIMIT)) if year]
    return min(_OPEN_ENDED, min(ends) - view.game.year + 1) if ends else _OPEN_ENDED


def points_gained(view: View, seat: str, changes: Mapping[str, Claim | None]) -> int:
    """How the seat's score would move if these sites were held so. Asking the scorer counts every module."""
    claims = view[Claims]
    held = {site: claim for site, claim in {**claims.held, **changes}.items() if claim}
    parts = {**view.game.parts, Claims.key: replace(claims, held=held)}
    return total_score(View(view.rules, replace(view.game, parts=parts)), seat) - total_score(view, seat)


def wealth(view: View, seat: str) -> int:
    """WTs, with those that are loaded as fuel and could be taken back."""
    return view.game.wts[seat] + sum(cargo.cashable_tanks(view, stack) for stack in view[Stacks].of(seat))
