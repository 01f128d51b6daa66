"""A game in the middle of being changed."""

from collections.abc import Callable
from typing import Any

from rules.engine.chance import Chance, Roll
from rules.engine.decisions import Decision
from rules.engine.game import Event, Game, Result
from rules.engine.hooks import PROCEDURE, SHORT_OF_WTS
from rules.engine.modules import Ruleset
from rules.engine.procedures import Procedure
from rules.engine.view import View


class Table(View):
    """The referee's working copy, with the dice. Rolling or drawing marks the change as irreversible."""

    def __init__(self, rules: Ruleset, game: Game, chance: Chance) -> None:
        super().__init__(rules, game)
        self.chance = chance
        self.events: list[Event] = []
        self.rolls: list[Roll] = []
        self.irreversible = False
        self.closing: Callable[[Table], None] | None = None

    def announce(self, kind: str, seat: str | None, text: str, /, **data: Any) -> None:
        self.events.append(Event(kind, text, seat, data))

    def roll(self, purpose: str) -> int:
        roll = self.chance.roll(purpose)
        self.rolls.append(roll)
        self.irreversible = True
        return roll.value

    def draw(self, deck: str) -> str:
        self.irreversible = True
        return self.game.decks[deck].pop(0)

    def pay(self, payer: str | None, payee: str | None, wts: int) -> None:
        """None is the pool, which never runs dry."""
        if payer:
            self.cover(payer, wts)
            self.game.wts[payer] -= wts
        if payee:
            self.game.wts[payee] += wts

    def cover(self, seat: str, wts: int) -> None:
        """Turn enough of the seat's wealth into WTs to pay this much."""
        if wts > max(0, self.game.wts[seat]):
            SHORT_OF_WTS.fire(self, seat, wts)

    def push(self, procedure: Procedure) -> None:
        self.game.frames.append(PROCEDURE.of(self, procedure))

    def ask(self, asker: Procedure, decision: Decision) -> None:
        """Open a decision: one that holds up play if the asker is a frame, else a free-standing one."""
        decision.id = self.chance.next_id()
        decision.frame = next((at for at, frame in enumerate(self.game.frames) if frame is asker), None)
        if decision.frame is None:
            self.game.asides[decision.id] = asker
        self.game.decisions.append(decision)

    def close(self, decision: Decision) -> None:
        self.game.decisions.remove(decision)
        self.game.asides.pop(decision.id, None)

    def begin_turn(self, seat: str) -> None:
        self.game.active = seat
        self.game.turn = self.chance.next_id()

    def halt(self, closing: Callable[["Table"], None]) -> None:
        """Stop play when the present step is done, and have `closing` end the game. The first call stands."""
        self.closing = self.closing or closing

    def end_game(self, result: Result) -> None:
        self.game.result = result
        self.game.frames.clear()
        self.game.asides.clear()
        self.game.decisions.clear()
