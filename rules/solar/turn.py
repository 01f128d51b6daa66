"""Turns and years (D)."""

from collections.abc import Iterator
from typing import ClassVar, Self

from rules.engine import Action, Part, Procedure, Refusal, Table, Timing, View, seat_name
from rules.solar import hooks
from rules.solar.scoring import finish_game
from rules.solar.stacks import cargo
from rules.solar.stacks.model import MAX_OUTPOSTS, Stack, Stacks


class Turn(Part):
    """What the active seat has done: kinds of operation, figures moved, colonies and cards made anew."""

    key: ClassVar[str] = "turn"

    operations: list[str] = []
    moved: list[str] = []
    founded: list[str] = []
    rebuilt: list[str] = []


def may_operate(view: View, seat: str) -> bool:
    return hooks.MAY_OPERATE.of(view, not view[Turn].operations, seat)


def check_unmoved(view: View, stack: Stack) -> None:
    """Neither the figure nor any card aboard may move twice in a turn (R19)."""
    if stack.id in view[Turn].moved:
        raise Refusal(f"Your {stack.name} has already moved this turn.", "D")
    if carried := [piece for piece in stack.cards if piece.moved]:
        raise Refusal(f"{cargo.names_of(view, carried)} already moved this turn and cannot move again.", "G")


def mark_moved(table: Table, stack: Stack) -> None:
    table[Turn].moved.append(stack.id)
    for piece in stack.cards:
        piece.moved = True


class EndTurn(Action, tag="end-turn", frozen=True):
    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        yield cls()

    def check(self, view: View, seat: str) -> None:
        outposts = len(view[Stacks].outposts(seat))
        # Losses can strand humans in more outposts than the limit, and those cannot be scrapped (R63).
        crewed = sum(bool(cargo.humans(view, stack)) for stack in view[Stacks].outposts(seat))
        if outposts > max(MAX_OUTPOSTS, crewed):
            text = f"You have {outposts} outposts and may keep {MAX_OUTPOSTS}. Merge or scrap the rest."
            raise Refusal(text, "E2", outposts=outposts)

    def warnings(self, view: View, seat: str) -> list[str]:
        idle = not view[Turn].operations and may_operate(view, seat)
        return ["You have not used your operation."] if idle else []

    def describe(self, view: View, seat: str) -> str:
        return "End the turn"

    def perform(self, table: Table, seat: str) -> None:
        table.push(NextTurn())


class Concede(Action, tag="concede", frozen=True):
    """The seat's pieces stay where they are, and every question to it gets the time-out answer."""

    timing: ClassVar[Timing] = Timing.ANY_TIME

    def warnings(self, view: View, seat: str) -> list[str]:
        return ["You will take no more turns and finish last."]

    def describe(self, view: View, seat: str) -> str:
        return "Concede the game"

    def perform(self, table: Table, seat: str) -> None:
        table.game.retired.append(seat)
        table.announce("conceded", seat, f"{seat_name(seat)} concedes.")
        if not table.playing:
            finish_game(table, hooks.Ending("the only player has given up", None))
        elif len(table.playing) == 1 and not hooks.COOPERATIVE.of(table, False):
            finish_game(table, hooks.Ending("nobody is left to play against", None))


def skip_conceded_turn(table: Table) -> None:
    if table.game.active in table.game.retired and not table.game.frames:
        table.push(NextTurn())


class NextTurn(Procedure, tag="next-turn"):
    """From one turn's end to the next one's start. Frames that modules push run between the steps."""

    def advance(self, table: Table) -> None:
        game = table.game
        later = [seat for seat in game.seats[game.seats.index(game.active) + 1 :] if seat in table.playing]
        if self.step == "start":
            self.step = "ended"
            hooks.TURN_ENDED.fire(table, game.active)
        elif self.step == "ended":
            table.announce("turn-ended", game.active, f"{seat_name(game.active)}'s turn ends.")
            if later:
                self._begin(table, later[0])
            else:
                self.step = "year-ended"
                hooks.YEAR_ENDED.fire(table)
        elif self.step == "year-ended" and hooks.ENDING.of(table, None):
            self.step = "closing"
            hooks.CLOSING.fire(table)
        elif self.step in ("year-ended", "closing"):
            if ending := hooks.ENDING.of(table, None):
                finish_game(table, ending)
            else:
                game.year += 1
                self.step = "new-year"
        elif self.step == "new-year":
            self.step = "first-turn"
            table.announce("year", None, f"Year {game.year} begins.", year=game.year)
            if game.year > 1:
                hooks.YEAR_BEGAN.fire(table)
        else:
            self._begin(table, table.playing[0])

    def _begin(self, table: Table, seat: str) -> None:
        self.finish()
        begin_turn(table, seat)


def begin_turn(table: Table, seat: str) -> None:
    table.game.parts[Turn.key] = Turn()
    for stack in table[Stacks].all:
        for piece in stack.cards:
            piece.moved = piece.traded = False
    table.begin_turn(seat)
    table.announce("turn", seat, f"It is {seat_name(seat)}'s turn.")
    hooks.TURN_BEGAN.fire(table, seat)
