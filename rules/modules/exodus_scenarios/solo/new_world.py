"""Winning by a starshot, and its three levels (4G4). Their thresholds are stand-ins."""

from collections.abc import Iterator

from rules.engine import Verdict, View
from rules.modules.exodus.cycles import USUAL_CYCLES, cycles
from rules.modules.exodus.starshot import starshot
from rules.modules.isobank.fueling import RECKLESS
from rules.modules.isobank.vault import isototal
from rules.solar.hooks import Ending, Goal
from rules.solar.scoring import total_score

VIKING, COLUMBUS, POLYNESIAN = "Viking", "Columbus", "Polynesian"
_VP_A_CYCLE = 10
_MARGINS = {POLYNESIAN: 21, COLUMBUS: 12}


def team_score(view: View) -> int:
    return sum(total_score(view, seat) for seat in view.game.seats)


def threshold(view: View, level: str) -> int:
    """A team needs a lone player's VP for each of its seats."""
    return (_VP_A_CYCLE * (cycles(view) or USUAL_CYCLES) + _MARGINS[level]) * len(view.game.seats)


def level_reached(view: View) -> str | None:
    """None with no starshot."""
    if starshot(view) is None:
        return None
    vp = team_score(view)
    return next((level for level in _MARGINS if vp >= threshold(view, level)), VIKING)


def judge(view: View, ending: Ending | None) -> Ending | None:
    """Merit is the lead over Columbus, so that games of every length share a leaderboard."""
    if ending is None:
        return None
    vp, level = team_score(view), level_reached(view)
    merit, figures = (vp - threshold(view, COLUMBUS),), f"{vp} VP in {cycles(view)} cycles"
    if level is None:
        return ending._replace(verdict=Verdict(detail=f"no starshot, {figures}", merit=merit))
    return ending._replace(verdict=Verdict(tuple(view.playing), level, figures, merit))


def prospects(view: View) -> str:
    if level := level_reached(view):
        return f"As things stand it flies, at the {level} level."
    fuel = f"{RECKLESS.least(view)} isotopes (there are {isototal(view)})"
    return f"It takes a TW thruster and {fuel}, or an ad astra Future."


def goal(view: View) -> Iterator[Goal]:
    vp, columbus, best = team_score(view), threshold(view, COLUMBUS), threshold(view, POLYNESIAN)
    who = "You have" if len(view.game.seats) == 1 else "Together you have"
    levels = f"{who} {vp} VP: {COLUMBUS} takes {columbus} and {POLYNESIAN} {best}."
    yield Goal("A new world", f"A starshot wins. {prospects(view)} {levels}", "4G4")
