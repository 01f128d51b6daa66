"""The mission planner. It reads a view, and asks the game's own mover what each step costs.

docs/planner.md describes it.
"""

from rules.planning.advice import advise
from rules.planning.design import Design, Fitting, design, imagined_rocket
from rules.planning.following import Progress, next_leg
from rules.planning.freight import freighter_years
from rules.planning.planner import best_plan, fewest_tanks
from rules.planning.plans import Advice, Arrival, Leg, Objective, Plan, Shortfall, Standing, Trip
from rules.planning.prospects import Opportunity, opportunities
from rules.planning.reach import reach
from rules.planning.route import Way, routes

__all__ = [
    "Advice",
    "Arrival",
    "Design",
    "Fitting",
    "Leg",
    "Objective",
    "Opportunity",
    "Plan",
    "Progress",
    "Shortfall",
    "Standing",
    "Trip",
    "Way",
    "advise",
    "best_plan",
    "design",
    "fewest_tanks",
    "freighter_years",
    "imagined_rocket",
    "next_leg",
    "opportunities",
    "reach",
    "routes",
]
