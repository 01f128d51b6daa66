"""Which contracts are worth having, and the rocket that would fulfil one."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import lru_cache

from msgspec import json

from rules.components import Face
from rules.computer.worth import WTS_A_POINT, WTS_A_YEAR, years_left
from rules.engine import View
from rules.modules.contracts.custody import grounding
from rules.modules.contracts.ledger import Ledger, enterprises, terms_of
from rules.planning.quotes import Limits, Quote, launch_year, quote
from rules.solar.factions import is_felon, privileges
from rules.solar.flight.hazards import hazard_fee
from rules.solar.sites.claims import Claims
from rules.solar.stacks import cargo
from rules.solar.stacks.model import ROCKET, Stacks

_TO_BID, _TO_DELIVER = Limits(years=5, hazards=2, burns=12, errands=2), Limits(years=8, hazards=3)
"""A contract in hand is worth more time and risk than one on offer."""

_DELAY, _ABILITY = 0.5, 2.0
"""In WTs: a year of the rocket's time, which would mostly be idle, and an enterprise's ability."""


@dataclass(frozen=True)
class _Case:
    """A view that compares by only what a quote depends on, since a quote is costly and asked for often."""

    key: Hashable
    view: View = field(compare=False)


def limits_for(view: View, seat: str, face: Face) -> list[Limits]:
    """In the order to try them: time to spare buys safety. A crew goes only if it can come back."""
    crew = terms_of(face).steps[-1].verb == "return" or is_felon(view, seat, None)
    if (job := view[Ledger].jobs.get(seat)) is None:
        return [_TO_BID._replace(crew=crew)]
    spare = min(_TO_BID.years, job.due - view.game.year, years_left(view) - 1)
    safely = [_TO_BID._replace(years=spare, hazards=0)] * (spare > 0)
    return [limits._replace(crew=crew) for limits in (*safely, _TO_DELIVER)]


def rocket_is_free(view: View, seat: str) -> bool:
    rocket = view[Stacks].get(seat, ROCKET)
    return rocket is None or rocket.at == cargo.depot(view, seat)


def rocket_for(view: View, seat: str, face: Face) -> Quote | None:
    stacks = view[Stacks].at(cargo.depot(view, seat), seat)
    parked = sorted((piece.card, piece.side, piece.heavy) for stack in stacks for piece in stack.cards)
    wts = view.wealth(seat) + sum(cargo.cashable_tanks(view, stack) for stack in stacks)
    holdings = (
        sorted(view.game.hands[seat]),
        parked,
        wts,
        enterprises(view, seat),
        sorted(privileges(view, seat)),
    )
    world = (
        view[Claims],
        view[Ledger].trodden,
        bool(grounding(view, seat, face)),
        launch_year(view, seat),
        cargo.depot(view, seat),
    )
    case = _Case((view.rules, json.encode((holdings, world))), view)
    return next(filter(None, (_quote(case, seat, face, each) for each in limits_for(view, seat, face))), None)


@lru_cache(maxsize=64)
def _quote(case: _Case, seat: str, face: Face, limits: Limits) -> Quote | None:
    return quote(case.view, seat, face, limits)


def worthwhile(view: View, seat: str, face: Face) -> Quote | None:
    """A way to fulfil a contract on offer, if it pays for its rocket, its hazards and its years."""
    terms = terms_of(face)
    intricate = any(set(step.company) - {"human"} for step in terms.steps) or terms.requires
    if intricate or not rocket_is_free(view, seat) or seat in view[Ledger].jobs:
        return None
    found = rocket_for(view, seat, face)
    if found is None:
        return None
    years, outlay = found.year - view.game.year, found.cost + hazard_fee(view, seat) * found.hazards
    affordable = found.cost <= view.wealth(seat) + terms.advance and years + 1 < years_left(view)
    # The boost is the one operation lost: the fundraise earns its income.
    gain = terms.advance + WTS_A_POINT * terms.vp + _ABILITY - outlay - WTS_A_YEAR - _DELAY * years
    return found if affordable and gain > 0 else None
