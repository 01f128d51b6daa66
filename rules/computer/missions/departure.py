"""Choosing what to launch from LEO."""

from collections.abc import Iterable, Iterator
from itertools import islice
from math import ceil

from rules.components import LEO, FuelStrip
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
from rules.computer.missions.glory import crew_points, glory_sites, round_trips
from rules.computer.missions.kit import Passage
from rules.computer.missions.outlook import Outlook, outlook_for
from rules.computer.missions.piloting import trip_for
from rules.computer.worth import WTS_A_POINT, WTS_A_YEAR, wealth, years_left
from rules.engine import View
from rules.planning import best_plan, fewest_tanks, imagined_rocket
from rules.solar.flight.course import HAZARD_FEE

_MOST_TRIED, _ENOUGH_CONFIRMED = 6, 2
_ESTIMATE_ERROR_IN_WTS = 2
_YEARS_TO_FIND_PATENTS = 6
_LEAST_FACTORY_MERIT = 0.2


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
    errands = [
        project
        for project in _raced(view, seat, _errands(view, seat, outlook, possible))
        if _worth_running(view, project, wts, idle_years)
    ]
    best = _best_confirmed(view, seat, errands)
    return best if best and _worth_running(view, best, wts, idle_years) else None


def _errands(view: View, seat: str, outlook: Outlook, possible: list[Design]) -> Iterator[Project]:
    """Flights for claims, a colony or glory."""
    glorious, crew = glory_sites(view, LEO, ()), crew_points(view, seat)
    for design in possible:
        kit = design.kit
        if "refinery" not in kit.kinds:
            found = [*leads(outlook, kit, LEO), *round_trips(view, kit, LEO, glorious if kit.crewed else {})]
            # A lead worth less than a point only wastes the time of sorting it.
            worthy = (lead for lead in found if lead.goal.points >= 1)
            for lead, tanks in fuelled(view[FuelStrip], kit, worthy):
                yield appraise(design, lead, tanks, crew * (lead.goal.space not in outlook.unsettled))


def _worth_running(view: View, errand: Project, wts: int, idle_years: int) -> bool:
    goal, passage = errand.lead
    if errand.outlay > wts or errand.merit <= 0 or not _in_time(view, errand, wts):
        return False
    if years_left(view) <= idle_years:
        return True
    cost = errand.outlay + HAZARD_FEE * passage.hazards / 2 + WTS_A_YEAR * goal.operations
    return goal.points * WTS_A_POINT > cost and passage.years <= idle_years + 1


def _raced(view: View, seat: str, projects: Iterable[Project]) -> list[Project]:
    rivals = races(view, seat)
    marked = []
    for project in projects:
        lead = contested(project.lead, rivals)
        share = lead.goal.points / project.lead.goal.points
        marked.append(project._replace(lead=lead, merit=project.merit * share))
    return sorted(marked, key=lambda project: -project.merit)


def _saving_years(project: Project, wts: int) -> int:
    return ceil(max(0, project.outlay - wts) / WTS_A_YEAR)


def _in_time(view: View, project: Project, wts: int) -> bool:
    goal, passage = project.lead
    return _saving_years(project, wts) + passage.years + max(0, goal.operations - 1) <= years_left(view)


def _best_confirmed(view: View, seat: str, projects: list[Project]) -> Project | None:
    confirmed = filter(None, (_confirm(view, seat, project) for project in projects[:_MOST_TRIED]))
    return max(islice(confirmed, _ENOUGH_CONFIRMED), key=lambda project: project.merit, default=None)


def _confirm(view: View, seat: str, project: Project) -> Project | None:
    """The project with the planner's figures in place of the estimate."""
    design, (goal, passage) = project.design, project.lead
    faces = [(piece.card, piece.side) for piece in design.pieces]
    trip = trip_for(view, goal, passage.hazards)
    tanks = fewest_tanks(view, imagined_rocket(view, seat, faces), trip)
    plan = (
        None if tanks is None else best_plan(view, imagined_rocket(view, seat, faces, tanks), trip, "years")
    )
    if tanks is None or plan is None:
        return None
    lead = Lead(goal, Passage(plan.fuel, plan.years, plan.hazards))
    return appraise(design, lead, tanks, crew_points(view, seat))
