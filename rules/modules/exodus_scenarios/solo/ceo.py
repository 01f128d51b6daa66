"""A board that is impressed by deeds as well as by VP, and meets for the last time as the game ends (4G2)."""

from collections.abc import Iterator
from typing import ClassVar

from rules.components import Face
from rules.engine import Part, Table, Verdict, View
from rules.engine.wording import count, listed
from rules.modules.contracts.ledger import Ledger
from rules.modules.endgame.model import Future
from rules.modules.endgame.stars import Stars
from rules.modules.exodus.cycles import cycle_years, cycles, last_year
from rules.modules.exodus_scenarios.solo import new_world
from rules.modules.exodus_scenarios.solo.new_world import COLUMBUS, POLYNESIAN
from rules.modules.scenarios.ceo.board import VP_A_MEETING, Boardroom, demand, failure, next_meeting
from rules.modules.scenarios.ceo.module import grade
from rules.solar.hooks import Ending, Goal
from rules.solar.scoring import end_at_once, total_score

_FINAL_GOALS = f"a Future or a {COLUMBUS} starshot"


class Report(Part):
    """What the next meeting will hear of. The board is `convinced` once a demand for VP has been met."""

    key: ClassVar[str] = "board-report"
    in_positions: ClassVar[bool] = True

    achievements: list[str] = []
    defaults: list[str] = []
    convinced: bool = False
    has_banked: bool = False


def note_contract(table: Table, seat: str, contract: Face, at: str) -> None:
    _achieve(table, seat, contract.name)


def note_isobank(table: Table, seat: str) -> None:
    """Only once, or a Bernal could leave and found it again before every meeting."""
    if not table[Report].has_banked:
        table[Report].has_banked = True
        _achieve(table, seat, "the isobank")


def note_future(table: Table, seat: str, future: Future) -> None:
    _achieve(table, seat, f"the {future.name} Future")


def note_default(table: Table, seat: str, contract: Face) -> None:
    table[Ledger].defaulter = None
    if contract.name not in table[Report].defaults:
        table[Report].defaults.append(contract.name)
    text = "In place of the chit, the default cancels one success at the next board meeting."
    table.announce("board-default", seat, text)


def meet(table: Table) -> None:
    """The last meeting is `judge`, which waits for the starshot."""
    if next_meeting(table) != table.game.year or _is_last_meeting(table):
        return
    seat, report, wanted = table.game.seats[0], table[Report], demand(table)
    if wanted:
        vp = total_score(table, seat)
        report.convinced = report.convinced or vp >= wanted
        minutes = f"The board meets. It demands {wanted} VP, and the programme has {vp}.{_record(report)}"
        table.announce("board-meeting", seat, minutes, demand=wanted)
        if complaint := _complaint(table, vp >= wanted):
            end_at_once(table, Ending(complaint, "4G2", failure(table, seat)))
            return
        report.achievements, report.defaults = [], []
    else:
        table.announce("board-meeting", seat, "The board meets, and asks for nothing yet.", demand=0)
    table[Boardroom].meetings += 1
    table[Boardroom].losses = 0


def judge(view: View, ending: Ending | None) -> Ending | None:
    seat, report = view.game.seats[0], view[Report]
    if ending is None or view.game.year != last_year(view):
        return ending and ending._replace(verdict=failure(view, seat))
    triumphs = _triumphs(view)
    if len(triumphs) <= len(report.defaults) or not report.convinced:
        lack = "a default has spoilt the last report" if triumphs else f"the board wanted {_FINAL_GOALS}"
        reason = lack if report.convinced else "no demand for VP was ever met"
        return Ending(reason, "4G2", failure(view, seat))
    vp, asked = total_score(view, seat), VP_A_MEETING * view[Boardroom].meetings
    verdict = Verdict((seat,), grade(vp - asked), f"{vp} VP less {asked} is {vp - asked}", (vp - asked,))
    return Ending(f"the last board meeting applauds {listed(triumphs)}", "4G2", verdict)


def agenda(view: View) -> Iterator[Goal]:
    report, year = view[Report], next_meeting(view)
    if not _is_last_meeting(view):
        vp, wanted = total_score(view, view.game.seats[0]), demand(view)
        otherwise = "" if _is_last_chance(view) else ", or a contract, the isobank or a Future"
        ask = f"demands {wanted} VP{otherwise}. You have {vp} VP" if wanted else "asks for nothing yet"
        text = f"As year {year} ends the board {ask}.{_record(report)}"
        yield Goal("Board meeting", text, "4G2", max(0, min(vp, wanted)), wanted)
    level = f"{new_world.threshold(view, COLUMBUS)} VP"
    text = f"After year {last_year(view)} you win with {_FINAL_GOALS} ({level})."
    if not report.convinced:
        text += " You must also meet a demand for VP at an earlier meeting."
    if triumphs := _triumphs(view):
        text += f" You have {listed(triumphs)}."
    if _is_last_meeting(view) and report.defaults:
        text += f" {count(len(report.defaults), 'default')} will cancel as many of these."
    yield Goal(f"Last of {cycles(view)} meetings", text, "4G2")


def _achieve(table: Table, seat: str, what: str) -> None:
    table[Report].achievements.append(what)
    table.announce("board-achievement", seat, f"The board will hear of {what}: a major achievement.")


def _record(report: Report) -> str:
    headings = {"Achieved": report.achievements, "Defaulted on": report.defaults}
    return "".join(f" {heading}: {listed(items)}." for heading, items in headings.items() if items)


def _complaint(view: View, has_the_vp: bool) -> str | None:
    report = view[Report]
    if has_the_vp + len(report.achievements) <= len(report.defaults):
        return "the board has closed the space programme"
    return "no demand for VP was ever met" if _is_last_chance(view) else None


def _triumphs(view: View) -> list[str]:
    level, has_future = new_world.level_reached(view), any(not star.busted for star in view[Stars].filled)
    return ["a Future"] * has_future + [f"a {level} starshot"] * (level in (COLUMBUS, POLYNESIAN))


def _is_last_meeting(view: View) -> bool:
    return next_meeting(view) == last_year(view)


def _is_last_chance(view: View) -> bool:
    """Is the coming meeting the last at which a demand for VP can be met, with none met so far?"""
    return not view[Report].convinced and next_meeting(view) + cycle_years(view) == last_year(view)
