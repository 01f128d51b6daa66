"""The route search and the planner. Tables of the mover's steps are warm; nothing about a goal is kept."""

from collections.abc import Iterator
from functools import partial

from bot.benchmarks import Measurement, milliseconds, percentile
from bot.benchmarks.missions import Mission, colonization_mission, mission
from rules.components import LEO, Board, shipped_sheets
from rules.planning import advise, best_plan, routes
from rules.planning.floors import floors_to
from rules.planning.pace import turning_to

_MISSIONS, _WARMING_MISSIONS = 200, 30


def measure() -> Iterator[Measurement]:
    yield Measurement("route", _slowest_route(), "ms", 45)
    for seed in range(_MISSIONS, _MISSIONS + _WARMING_MISSIONS):
        _time_mission(mission(seed))
        _time_mission(colonization_mission(seed))
    advice, single = zip(*(_time_mission(mission(seed)) for seed in range(_MISSIONS)), strict=True)
    yield Measurement("plan_median", percentile(advice, 50), "ms")
    yield Measurement("plan_p95", percentile(advice, 95), "ms", 300)
    yield Measurement("plan_max", max(advice), "ms", 2000)
    yield Measurement("least_fuel_median", percentile(single, 50), "ms")
    advanced = [_time_mission(colonization_mission(seed))[0] for seed in range(_MISSIONS // 2)]
    yield Measurement("colonization_plan_median", percentile(advanced, 50), "ms")
    yield Measurement("colonization_plan_p95", percentile(advanced, 95), "ms", 1000)
    yield Measurement("colonization_plan_max", max(advanced), "ms", 2000)


def _slowest_route() -> float:
    """From LEO to everywhere: the median of five runs, at the slowest of these thrusts and measures."""
    board = Board.of(shipped_sheets())
    searches = [
        partial(routes, board, LEO, thrust, by) for thrust in (1, 3, 6, 12) for by in ("burns", "years")
    ]
    return max(percentile([milliseconds(search) for _ in range(5)], 50) for search in searches)


def _time_mission(chosen: Mission) -> tuple[float, float]:
    """All three plans, or the shortfall; then the single search that a computer player makes."""
    state, rocket, trip = chosen
    view, times = state.view(rocket.owner), []
    for question in partial(advise, view, rocket, trip), partial(best_plan, view, rocket, trip):
        floors_to.cache_clear()
        turning_to.cache_clear()
        times.append(milliseconds(question))
    return times[0], times[1]
