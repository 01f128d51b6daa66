"""Choosing what to launch from LEO."""

from collections.abc import Iterable, Iterator
from math import ceil

from cachetools import LRUCache, cached

from rules.components import LEO, FuelStrip
from rules.computer.missions.conditions import flight_conditions
from rules.computer.missions.designs import (
    Design,
    Project,
    appraise,
    designs,
    factory_projects,
    fuelled,
    supplies_at_hand,
)
from rules.computer.missions.estimates import Lead, contested, leads, races
from rules.computer.missions.glory import glory_sites, round_trips
from rules.computer.missions.kit import Passage
from rules.computer.missions.outlook import Outlook, outlook_for
from rules.computer.missions.piloting import trip_for
from rules.computer.missions.shortlist import best_confirmed
from rules.computer.worth import WTS_A_POINT, WTS_A_YEAR, wealth, years_left
from rules.engine import View
from rules.planning import Trip, best_plan, fewest_tanks, imagined_rocket
from rules.solar.flight.hazards import HAZARD_FEE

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
    glorious = glory_sites(view, LEO, ()) if any(design.kit.crewed for design in possible) else {}
    last_chance = years_left(view) <= idle_years
    for design in possible:
        kit = design.kit
        found = [*leads(outlook, kit, LEO), *round_trips(view, kit, LEO, glorious if kit.crewed else {})]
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
        faces = tuple((piece.card, piece.side) for piece in design.pieces)
        planned = _planned(view, seat, faces, trip_for(view, goal, guess.hazards))
        if planned is None:
            return None
        tanks, passage = planned
        confirmed = appraise(view, seat, design, Lead(goal, passage), tanks)
        return confirmed.merit, confirmed

    return best_confirmed([(project.merit, project) for project in projects], confirm)


@cached(LRUCache(512), key=lambda view, seat, faces, trip: (flight_conditions(view, seat), faces, trip))
def _planned(
    view: View, seat: str, faces: tuple[tuple[str, str], ...], trip: Trip
) -> tuple[int, Passage] | None:
    """The fewest tanks, and the fastest way on those. A launch asks again at each of its steps."""
    tanks = fewest_tanks(view, imagined_rocket(view, seat, faces), trip)
    if tanks is None:
        return None
    plan = best_plan(view, imagined_rocket(view, seat, faces, tanks), trip, "years")
    return (tanks, Passage(plan.fuel, plan.years, plan.hazards)) if plan else None
