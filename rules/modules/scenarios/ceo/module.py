"""CEO's declaration: its set-up, its Epic Hazard Ops, and how it is won and graded."""

from collections.abc import Iterator
from dataclasses import replace

from rules.engine import Module, Table, Verdict, View
from rules.modules.colonization import hooks as colonization
from rules.modules.endgame import hooks as endgame
from rules.modules.endgame.model import Future
from rules.modules.endgame.requirements import TNO_LAB
from rules.modules.endgame.stars import Stars
from rules.modules.scenarios.ceo import rock_rats
from rules.modules.scenarios.ceo.board import VP_A_MEETING, Boardroom, failure
from rules.solar import hooks
from rules.solar.hooks import Ending, Goal
from rules.solar.scoring import end_at_once, total_score

_STARTING_WTS = 10
_STARS = 4
_GRADES = ((21, "Excellent"), (17, "Very Good"), (12, "Good"), (0, "Fair"))


def grade(margin: int) -> str:
    return next((name for least, name in _GRADES if margin >= least), "Controversial")


def _budget(view: View, wts: int, seat: str) -> int:
    return _STARTING_WTS


def _tno_first(view: View, futures: dict[str, Future]) -> dict[str, Future]:
    return {
        key: replace(future, requirements=(*future.requirements, TNO_LAB))
        if future.completion == "epic" and TNO_LAB not in future.requirements
        else future
        for key, future in futures.items()
    }


def _five_in_six(view: View, least: int, seat: str) -> int:
    return 2


def _win(table: Table, seat: str, future: Future) -> None:
    vp, asked = total_score(table, seat), VP_A_MEETING * table[Boardroom].meetings
    verdict = Verdict((seat,), grade(vp - asked), f"{vp} VP less {asked} is {vp - asked}", (vp - asked,))
    end_at_once(table, Ending(f"the {future.name} Future silences the board", "V4", verdict))


def _lose_the_last_star(table: Table, seat: str, future: Future) -> None:
    if len(table[Stars].filled) >= _STARS:
        end_at_once(table, Ending(f"all {_STARS} Futures stars are busted", "V4", failure(table, seat)))


def _goal(view: View) -> Iterator[Goal]:
    busted = sum(star.busted for star in view[Stars].filled)
    text = f"Achieve any Future to win. {busted} of the {_STARS} stars are busted, and the last one loses."
    yield Goal("CEO", text, "V4")


CEO = Module(
    name="ceo",
    title="CEO",
    summary="Solitaire: achieve a Future before the board's rising demands close your programme.",
    sections=("V4",),
    needs=("board-meetings", "endgame"),
    clashes=("quick-start",),
    hooks=(
        hooks.STARTING_WTS.on(_budget),
        endgame.FUTURES.on(_tno_first),
        colonization.EPIC_ROLL.on(_five_in_six),
        colonization.COLONIST_LIMIT.on(rock_rats.make_room),
        colonization.ABLE.on(rock_rats.work_in_the_hall),
        endgame.FUTURE_ACHIEVED.on(_win),
        endgame.FUTURE_FAILED.on(_lose_the_last_star),
        hooks.GOALS.on(_goal),
    ),
)
