"""A passenger's chance of seeing the next turn."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import product

from msgspec.structs import replace

from rules.components import Cards
from rules.components.advanced_effects import Regenerating
from rules.engine import View
from rules.interstellar.charts.starmap import StarMap
from rules.interstellar.charts.tracks import Charts
from rules.interstellar.exploration import is_hazard
from rules.interstellar.flight.autopilot import spaces_ahead
from rules.interstellar.operations.assignments import due
from rules.interstellar.risks.events import is_at_risk
from rules.interstellar.risks.goo import goo_hardness, next_host
from rules.interstellar.risks.mutiny import risks_suicide
from rules.interstellar.risks.personal import accident_limit, cancer_dice, has_twin
from rules.interstellar.ship.equipment import is_paced
from rules.interstellar.ship.model import Passenger, Ship
from rules.interstellar.ship.passengers import face, rad_hardness

Outcomes = Iterator[tuple[Fraction, Passenger]]
"""The ways of living through a risk, each with its chance."""


def chance_under(limit: int, dice: int = 1) -> Fraction:
    return Fraction(sum(sum(rolls) < limit for rolls in product(range(1, 7), repeat=dice)), 6**dice)


def survival_odds(view: View, ship: Ship, passenger: Passenger) -> Fraction:
    """If the turn ended now: the coming move, the stress of assignments, and every risk of its own discs.

    What other passengers may bring on it is left out (their goo, mutinies and hijacks), as is a beehive's
    war, whose victims a player chooses.
    """
    worn = replace(passenger, stress=passenger.stress + passenger.organic * len(due(view, ship, passenger)))
    ahead = spaces_ahead(view, ship)
    intact = Fraction(5, 6) ** sum(is_hazard(view, space) for space in ahead)
    intact *= 1 - chance_under(ship.antimatter)
    exposed = not ship.bernals and not view[StarMap].clouds.isdisjoint(ahead or [ship.at])
    dose = 1 - chance_under(rad_hardness(view, worn) + 1) if exposed else Fraction(0)
    odds = Fraction(0)
    for chance, survivor in _fatal(view, worn, dose):
        if is_paced(view, ship) and ahead:
            odds += chance
            continue
        for event in view[Charts].events.values():
            risks = [risk for disc, risk in event.risks if is_at_risk(survivor, disc, risk)]
            odds += chance * _through(view, ship, survivor, [*risks, event.also]) / 6
    return intact * odds


def _through(view: View, ship: Ship, passenger: Passenger, risks: Sequence[str]) -> Fraction:
    if not risks:
        return Fraction(1)
    outcomes = _outcomes(view, ship, passenger, risks[0])
    return sum((chance * _through(view, ship, after, risks[1:]) for chance, after in outcomes), Fraction(0))


def _outcomes(view: View, ship: Ship, passenger: Passenger, risk: str) -> Outcomes:
    if risk == "alzheimers":
        failing = chance_under(passenger.age) ** (2 if has_twin(view, passenger) else 1)
        return _fatal(view, passenger, failing, cushioned=passenger.promoted)
    if risk == "stressed-robots" and passenger.kind == "robot" and passenger.alert:
        return iter([(1 - chance_under(passenger.stress), passenger)])
    fatal = Fraction(0)
    if risk == "accident":
        fatal = chance_under(accident_limit(passenger) + 1)
    elif risk == "cancer":
        fatal = chance_under(passenger.age, cancer_dice(ship))
    elif risk == "gray-goo" and ship.beehive:
        fatal = Fraction((host := next_host(ship)) is not None and host.card == passenger.card)
    elif risk == "gray-goo":
        fatal = 1 - chance_under(goo_hardness(view, ship, passenger) + 1)
        passenger = replace(passenger, stress=passenger.stress + passenger.human)
    elif risk == "mutiny":
        if not passenger.human:
            passenger = replace(passenger, side="purple")
        if risks_suicide(view, ship, passenger):
            fatal = chance_under(passenger.stress)
    return _fatal(view, passenger, fatal)


def _fatal(view: View, passenger: Passenger, chance: Fraction, *, cushioned: bool = False) -> Outcomes:
    yield 1 - chance, passenger
    if cushioned or face(view, passenger).having(Regenerating):
        yield chance, replace(passenger, side=view[Cards][passenger.card].front.side)
