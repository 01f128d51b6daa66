"""The mission planner. It reads a view, and asks the game's own mover what each step costs."""

from rules.planning.design import imagined_rocket
from rules.planning.freight import freighter_years
from rules.planning.planner import best_plan, fewest_tanks
from rules.planning.plans import Arrival, Leg, Objective, Plan, Standing, Trip
from rules.planning.reach import reach

__all__ = [
    "Arrival",
    "Leg",
    "Objective",
    "Plan",
    "Standing",
    "Trip",
    "best_plan",
    "fewest_tanks",
    "freighter_years",
    "imagined_rocket",
    "reach",
]
