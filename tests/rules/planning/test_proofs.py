"""PLANNER_MISSIONS=1000 runs the full proof; the suite takes a sample."""

import os
from random import Random

import pytest
from msgspec.structs import replace

from bot.benchmarks.missions import mission
from rules.components import LEO
from rules.planning import Trip, advise, best_plan, fewest_tanks, reach
from rules.solar.stacks import cargo
from tests.support.game import BOARD, STRIP
from tests.support.plans import every_arrival, fly_plan

MISSIONS = int(os.environ.get("PLANNER_MISSIONS", "23"))
AWKWARD = (61, 116, 126, 518, 721)
"""Three need the slowest use of the fuel, one outlasts the full search, one gains fuel by losing a sail."""
ORDERS = {"fuel": (0, 1, 2), "years": (1, 0, 2), "safety": (2, 0, 1)}


def with_steps(view, rocket, most):
    excess = max(0, cargo.fuel_steps(view, rocket) - most)
    return replace(rocket, tank=replace(rocket.tank, position=STRIP.burn(rocket.tank.position, excess)))


@pytest.mark.parametrize("seed", sorted({*range(MISSIONS), *AWKWARD}))
def test_every_plan_offered_flies_at_its_stated_cost(seed):
    """Where the mission is impossible, the rocket is also sent somewhere that it can reach."""
    state, rocket, trip = mission(seed)
    view = state.view(rocket.owner)
    advice = advise(view, rocket, trip)
    assert bool(advice.plans) != bool(advice.shortfall)
    if not advice.plans:
        within_reach = list(reach(view, rocket))
        assert trip.to not in within_reach or advice.shortfall.kind == "effort"
        sites = [space for space in within_reach if space in BOARD.sites]
        advice = advise(view, rocket, Trip(Random(seed).choice(sites or within_reach)))
    assert sorted(by for plan in advice.plans for by in plan.best_for) == sorted(ORDERS)
    for plan in advice.plans:
        fly_plan(state, plan)


@pytest.mark.parametrize("seed", range(1, MISSIONS, 6))
def test_return_trips_with_refuelling_fly_too(seed):
    state, rocket, _ = mission(seed)
    view = state.view(rocket.owner)
    sites = [space for space in reach(view, rocket, max_years=4) if space in BOARD.sites]
    advice = advise(view, rocket, Trip(LEO, via=(Random(seed).choice(sites or ["ceres"]),), refuel=True))
    assert bool(advice.plans) != bool(advice.shortfall)
    for plan in advice.plans:
        fly_plan(state, plan)


@pytest.mark.parametrize("seed", range(1, MISSIONS, 21))
def test_an_exhaustive_search_finds_nothing_cheaper_faster_or_safer(seed):
    state, rocket, _ = mission(seed)
    view, years = state.view(rocket.owner), 2 + (seed % 4 == 3)
    rocket = with_steps(view, rocket, 6 if years == 2 else 3)
    arrivals = every_arrival(view, rocket, years)
    arrivals[rocket.at] = {(0, 0, 0)}
    sites = [space for space in arrivals if space in BOARD.sites]
    goals = [*sites[-3:], *Random(seed).choices(list(arrivals), k=3)]
    for by, order in ORDERS.items():
        best = {at: min([way[n] for n in order] for way in ways) for at, ways in arrivals.items()}
        found = reach(view, rocket, by, max_years=years)
        figures = {at: (way.fuel, way.years, way.hazards) for at, way in found.items()}
        assert {at: [way[n] for n in order[:2]] for at, way in figures.items()} == {
            at: way[:2] for at, way in best.items()
        }
        for goal in goals:
            plan = best_plan(view, rocket, Trip(goal, max_years=years), by)
            assert [(plan.fuel, plan.years, plan.hazards)[n] for n in order[:2]] == best[goal][:2]
    beyond = next(site for site in BOARD.sites if site not in arrivals)
    assert best_plan(view, rocket, Trip(beyond, max_years=years)) is None


@pytest.mark.parametrize("seed", range(3, MISSIONS, 10))
def test_the_bounds_never_hide_a_better_plan_for_a_large_rocket(seed):
    """`reach` uses no bounds, so it checks them where an exhaustive search would take too long."""
    state, rocket, _ = mission(seed)
    view = state.view(rocket.owner)
    for by in "fuel", "years":
        arrivals = reach(view, rocket, by)
        for goal in Random(seed).choices(list(arrivals), k=2):
            plan = best_plan(view, rocket, Trip(goal), by)
            assert not plan.proven or getattr(plan, by) == getattr(arrivals[goal], by)


@pytest.mark.parametrize("seed", range(0, MISSIONS, 4))
def test_the_fewest_tanks_work_and_one_fewer_does_not(seed):
    state, rocket, trip = mission(seed)
    view = state.view(rocket.owner)

    def arrives(tanks):
        tank = replace(rocket.tank, position=STRIP.position(rocket.tank.dry + tanks))
        return best_plan(view, replace(rocket, tank=tank), trip) is not None

    tanks = fewest_tanks(view, with_steps(view, rocket, 0), trip)
    if tanks is None:
        assert not arrives(32 - rocket.tank.dry)
    else:
        assert arrives(tanks)
        assert tanks == 0 or not arrives(tanks - 1)
