"""Choosing where a rocket that is under way should go next."""

from collections.abc import Iterator
from functools import partial
from math import ceil, inf
from typing import NamedTuple

from rules.components import LEO, Board, FuelStrip
from rules.computer.missions.estimates import Lead, contested, leads, races
from rules.computer.missions.glory import crew_points, glory_sites, homecoming, round_trips
from rules.computer.missions.kit import Kit, Passage, tanks_for, working_kit
from rules.computer.missions.outlook import Goal, outlook_for
from rules.computer.missions.shortlist import best_confirmed
from rules.computer.worth import years_left
from rules.engine import View
from rules.modules.colonization.module import COLONIZATION
from rules.planning import Objective, Plan, Trip, best_plan, reach
from rules.solar.operations.refuel import FACTORY_TANKS, SHOVELLED_TANKS
from rules.solar.sites.claims import Claims
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Stack

LONGEST_TRIP = 10
_LEAST_MERIT = 0.15
"""Points a year. Below this, the cards do more good back in the hand."""

_ESTIMATE_ERROR_IN_STEPS = 3
_SLINGSHOT_YEARS, _SLINGSHOT_HAZARDS = 7, 3


class Heading(NamedTuple):
    goal: Goal
    plan: Plan


def trip_for(view: View, goal: Goal, most_hazards: int, *, refuel: bool = False) -> Trip:
    """It leaves time for the goal's operations, the first of which can follow the landing."""
    years = min(LONGEST_TRIP, years_left(view) - max(0, goal.operations - 1))
    to, via = (LEO, (goal.space,)) if goal.then_home else (goal.space, ())
    return Trip(to, via, refuel=refuel, max_years=years, max_hazards=most_hazards)


def best_heading(view: View, rocket: Stack, *, may_stay: bool = True) -> Heading | None:
    """The rocket may be an imagined one. A plan with no legs means that its work is where it stands."""
    seat = rocket.owner
    kit = working_kit(view, rocket)
    rivals = races(view, seat)
    guesses = []
    for lead in (contested(lead, rivals) for lead in _leads(view, rocket, kit)):
        goal, passage = lead
        merit = _merit(goal, passage.years + _refuelling_years(view, rocket, kit, lead), passage.hazards)
        if merit >= _LEAST_MERIT and (may_stay or goal.space != rocket.at):
            guesses.append((merit, lead))
    heading = _best_of(view, rocket, guesses)
    going_home_empty = (
        heading and heading.goal.space == LEO and heading.goal.points <= crew_points(view, seat)
    )
    if heading and not going_home_empty:
        return heading
    return _best_of(view, rocket, list(_by_slingshot(view, rocket, kit))) or heading


def _best_of(view: View, rocket: Stack, guesses: list[tuple[float, Lead]]) -> Heading | None:
    return best_confirmed(sorted(guesses, key=lambda guess: -guess[0]), partial(_confirm, view, rocket))


def _by_slingshot(view: View, rocket: Stack, kit: Kit) -> Iterator[tuple[float, Lead]]:
    """Rough estimates know no free burns, so they miss the goal of a rocket that was fuelled to use them."""
    board = view[Board]
    if kit.isru is None or rocket.at in board.sites or COLONIZATION.name not in view.game.modules:
        return
    outlook = outlook_for(view, rocket.owner)
    arrivals = reach(view, rocket, "years", max_years=_SLINGSHOT_YEARS, max_hazards=_SLINGSHOT_HAZARDS)
    for space, arrival in arrivals.items():
        if space in board.sites and (goal := outlook.goal(kit, board.sites[space])):
            merit = _merit(goal, arrival.years, arrival.hazards)
            if merit >= _LEAST_MERIT and goal.operations:
                yield merit, Lead(goal, Passage(arrival.fuel, arrival.years, arrival.hazards))


def _leads(view: View, rocket: Stack, kit: Kit) -> Iterator[Lead]:
    seat = rocket.owner
    yield from leads(outlook_for(view, seat), kit, rocket.at)
    for human in cargo.humans(view, rocket):
        if human.owner == seat:
            yield from round_trips(view, kit, rocket.at, glory_sites(view, rocket.at, human.visited))
            yield from homecoming(view, seat, kit, rocket.at, human.visited)


def _merit(goal: Goal, years: float, hazards: int) -> float:
    # The years of a fresh launch are added, so that a small prize nearby does not outrank the mission.
    return goal.points / (3 + years + hazards + goal.operations)


def _refuelling_years(view: View, rocket: Stack, kit: Kit, lead: Lead) -> float:
    strip, aboard = view[FuelStrip], cargo.fuel_steps(view, rocket)
    if lead.passage.steps <= aboard:
        return 0
    needed, held = (tanks_for(strip, kit.dry, steps) for steps in (lead.passage.steps, aboard))
    if (rate := _tanks_a_year(view, rocket, kit)) and needed is not None:
        return ceil((needed - (held or 0)) / rate)
    return 1 if lead.passage.steps <= aboard + _ESTIMATE_ERROR_IN_STEPS else inf


def _tanks_a_year(view: View, rocket: Stack, kit: Kit) -> int:
    site = view[Board].sites.get(rocket.at)
    if site is None:
        return 0
    if any(motor.burns_dirt for motor in kit.motors):
        return SHOVELLED_TANKS
    if site.id in view[Claims].factories(rocket.owner):
        return FACTORY_TANKS
    return 0 if kit.isru is None else max(0, 1 + site.hydration - kit.isru)


def _confirm(view: View, rocket: Stack, lead: Lead) -> tuple[float, Heading] | None:
    goal, landed = lead.goal, rocket.at in view[Board].sites
    # Fuel is worth saving only if the prospect may fail and the rocket have to go on.
    by: Objective = "fuel" if 0 < goal.building < 1 and not landed else "years"
    for hazards in (lead.passage.hazards, lead.passage.hazards + 1):
        if plan := best_plan(view, rocket, trip_for(view, goal, hazards, refuel=landed), by):
            return _merit(goal, plan.years, plan.hazards), Heading(goal, plan)
    return None
