"""Choosing what to launch from the depot."""

from collections.abc import Hashable, Iterable, Iterator
from math import ceil

from cachetools import LRUCache, cached

from rules.components import FuelStrip
from rules.computer.missions.conditions import flight_conditions
from rules.computer.missions.designs import (
    Design,
    Project,
    appraise,
    designs,
    factory_projects,
    fuelled,
)
from rules.computer.missions.estimates import Lead, contested, leads, races
from rules.computer.missions.glory import glory_sites, round_trips
from rules.computer.missions.kit import Passage
from rules.computer.missions.outlook import Outlook, outlook_for
from rules.computer.missions.piloting import trip_for
from rules.computer.missions.shortlist import best_confirmed
from rules.computer.missions.stock import supplies_at_hand
from rules.computer.worth import WTS_A_POINT, WTS_A_YEAR, wealth, years_left
from rules.engine import View
from rules.planning import Trip, best_plan, fewest_tanks
from rules.solar.flight.hazards import HAZARD_FEE
from rules.solar.stacks import cargo
from rules.solar.stacks.model import ROCKET, Stack, Tank

_ESTIMATE_ERROR_IN_WTS = 2
_YEARS_TO_FIND_PATENTS = 6
_LEAST_FACTORY_MERIT = 0.2
_LEAST_ERRAND_POINTS = 0.5


def project_to_launch(view: View, seat: str) -> Project | None:
    """A factory if it can be paid for now, or else an errand that will be over before it can."""
    outlook, wts = outlook_for(view, seat), wealth(view, seat)
    possible = list(designs(view, seat, supplies_at_hand(view, seat)))
    factories = [
        project
        for project in _raced(view, seat, factory_projects(view, seat, outlook, possible))
        if project.merit >= _LEAST_FACTORY_MERIT and _in_time(view, project, wts)
    ]
    if factories and factories[0].outlay <= wts + _ESTIMATE_ERROR_IN_WTS:
        best = _best_confirmed(view, seat, factories)
        return best if best and best.outlay <= wts else None
    if outlook.priorities.thrifty:
        return None
    idle_years = _saving_years(factories[0], wts) if factories else _YEARS_TO_FIND_PATENTS
    affordable = [design for design in possible if design.boost <= wts and "refinery" not in design.kit.kinds]
    errands = _raced(view, seat, _errands(view, seat, outlook, affordable, idle_years))
    errands = [project for project in errands if _worth_running(view, project, wts, idle_years)]
    best = _best_confirmed(view, seat, errands)
    return best if best and _worth_running(view, best, wts, idle_years) else None


def _errands(
    view: View, seat: str, outlook: Outlook, possible: list[Design], idle_years: int
) -> Iterator[Project]:
    """Flights for claims, a colony or glory."""
    glorious = glory_sites(view, outlook.depot, ()) if any(design.kit.crewed for design in possible) else {}
    last_chance = years_left(view) <= idle_years
    for design in possible:
        kit = design.kit
        tours = round_trips(view, kit, outlook.depot, glorious if kit.crewed else {})
        found = [*leads(outlook, kit, outlook.depot), *tours]
        least = _LEAST_ERRAND_POINTS if last_chance else (design.boost + WTS_A_YEAR) / WTS_A_POINT
        for lead, tanks in fuelled(
            view[FuelStrip], kit, (lead for lead in found if lead.goal.points > least)
        ):
            yield appraise(view, seat, design, lead, tanks)


def _worth_running(view: View, errand: Project, wts: int, idle_years: int) -> bool:
    goal, passage = errand.lead
    if errand.outlay > wts or errand.merit <= 0 or not _in_time(view, errand, wts):
        return False
    if years_left(view) <= idle_years:
        return True
    cost = errand.outlay + HAZARD_FEE * passage.hazards / 2 + WTS_A_YEAR * goal.operations
    return goal.points * WTS_A_POINT > cost and passage.years <= idle_years + 1


def _raced(view: View, seat: str, projects: Iterable[Project]) -> list[Project]:
    """Best first, once rivals' head starts are counted."""
    rivals = races(view, seat)
    marked = [
        appraise(view, seat, project.design, contested(project.lead, rivals), project.tanks)
        if project.lead.goal.space in rivals
        else project
        for project in projects
    ]
    return sorted(marked, key=lambda project: -project.merit)


def _saving_years(project: Project, wts: int) -> int:
    return ceil(max(0, project.outlay - wts) / WTS_A_YEAR)


def _in_time(view: View, project: Project, wts: int) -> bool:
    goal, passage = project.lead
    return _saving_years(project, wts) + passage.years + max(0, goal.operations - 1) <= years_left(view)


def _best_confirmed(view: View, seat: str, projects: list[Project]) -> Project | None:
    def confirm(project: Project) -> tuple[float, Project] | None:
        design, (goal, guess) = project.design, project.lead
        planned = _planned(view, seat, design, trip_for(view, goal, guess.hazards))
        if planned is None:
            return None
        tanks, passage = planned
        confirmed = appraise(view, seat, design, Lead(goal, passage), tanks)
        return confirmed.merit, confirmed

    return best_confirmed([(project.merit, project) for project in projects], confirm)


def _plan_key(view: View, seat: str, design: Design, trip: Trip) -> Hashable:
    return flight_conditions(view, seat), tuple((p.card, p.side, p.heavy) for p in design.pieces), trip


@cached(LRUCache(512), key=_plan_key)
def _planned(view: View, seat: str, design: Design, trip: Trip) -> tuple[int, Passage] | None:
    """The fewest tanks, and the fastest way on those. A launch asks again at each of its steps."""

    def rocket(tanks: int) -> Stack:
        tank = Tank(design.kit.dry, view[FuelStrip].position(design.kit.dry + tanks))
        return Stack(seat, ROCKET, cargo.depot(view, seat), design.pieces, tank)

    tanks = fewest_tanks(view, rocket(0), trip)
    if tanks is None:
        return None
    plan = best_plan(view, rocket(tanks), trip, "years")
    return (tanks, Passage(plan.fuel, plan.years, plan.hazards)) if plan else None
