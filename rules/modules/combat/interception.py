"""Attacking a craft as it leaves one's space (T, R133, R134)."""

from collections.abc import Iterator
from typing import ClassVar

from rules.components import Board
from rules.engine import Action, Choice, Decision, Procedure, Refusal, Table, View, seat_name
from rules.modules.combat.attack import arrived, check_engagement, odds_in_words
from rules.modules.combat.battle import Battle
from rules.modules.combat.forces import enemies, positions
from rules.modules.combat.model import War
from rules.modules.combat.odds import Odds, odds_of
from rules.solar.flight.fly import Fly
from rules.solar.stacks.model import Stack, Stacks

INTERCEPT, LET_PASS = "intercept", "pass"


def may_intercept(view: View, seat: str, stack: Stack) -> bool:
    if (stack.at, seat) in view[War].fought:
        return False
    try:
        check_engagement(view, seat, stack.owner, stack.at)
    except Refusal:
        return False
    return True


def hail(table: Table, stack: Stack) -> None:
    if watchers := [seat for seat in _hunters(table, stack.owner) if stack.at in positions(table, seat)]:
        table.push(Interception(mover=stack.owner, craft=stack.id, waiting=watchers))


def ambushes(view: View, stack: Stack, path: tuple[str, ...]) -> Iterator[tuple[str, Odds]]:
    """The spaces where a move could be intercepted, with the odds there if the stack arrives whole."""
    posts = {seat: positions(view, seat) for seat in _hunters(view, stack.owner)}
    for at in dict.fromkeys((stack.at, *path[:-1])):
        for seat in (seat for seat, held in posts.items() if at in held):
            there = arrived(view, stack, at)
            if may_intercept(there, seat, there[Stacks].need(stack.owner, stack.id)):
                yield at, odds_of(there, at, stack.owner, seat)


def warn_of_ambushes(view: View, seat: str, action: Action) -> Iterator[str]:
    if isinstance(action, Fly):
        for at, odds in ambushes(view, view[Stacks].need(seat, action.craft), action.path):
            threat = f"{seat_name(odds.defender.seat)} can intercept at {view[Board].label(at)}"
            yield f"{threat}, and fires first. {odds_in_words(odds, seat)}"


def _hunters(view: View, prey: str) -> list[str]:
    return [seat for seat in view.playing if prey in enemies(view, seat)]


class Interception(Procedure, tag="interception"):
    """The seats `waiting` are asked in playing order, each after the last one's fight."""

    committed: ClassVar[bool] = True

    mover: str
    craft: str
    waiting: list[str]

    def odds(self, view: View) -> Odds:
        return odds_of(view, view[Stacks].need(self.mover, self.craft).at, self.mover, self.waiting[0])

    def advance(self, table: Table) -> None:
        stack = table[Stacks].need(self.mover, self.craft)
        if not self.waiting or not stack.cards:
            self.finish()
        elif not may_intercept(table, self.waiting[0], stack):
            self.waiting.pop(0)
        else:
            seat = self.waiting[0]
            leaving = f"{stack.title} is leaving {table[Board].label(stack.at)}."
            odds = odds_in_words(self.odds(table), seat)
            table.ask(
                self,
                Decision(
                    kind=INTERCEPT,
                    seats=[seat],
                    prompt=f"{leaving} Will {seat_name(seat)} intercept? {odds}",
                    rule="T",
                    choices=[Choice(INTERCEPT, "Intercept"), Choice(LET_PASS, "Let it pass")],
                    timeout=LET_PASS,
                    about={"asker": self.mover, "at": stack.at},
                ),
            )

    def answered(self, table: Table, decision: Decision) -> None:
        seat, stack = self.waiting.pop(0), table[Stacks].need(self.mover, self.craft)
        if decision.reply.choice == INTERCEPT:
            text = f"{seat_name(seat)} intercepts {stack.title} at {table[Board].label(stack.at)}."
            table.announce("intercepted", seat, text, at=stack.at, victim=self.mover)
            Battle.begin(table, stack.at, self.mover, seat)
