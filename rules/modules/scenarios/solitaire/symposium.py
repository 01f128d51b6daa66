"""The World Science Symposium, which takes the place of an election year (V0c, R149)."""

from rules.components import Cards
from rules.engine import Choice, Decision, Procedure, Table, View
from rules.engine.wording import listed
from rules.modules.colonization.events import Event, cycle_decks

_DECKS = 3


def instead_of_elections(view: View, procedure: Procedure) -> Procedure:
    if isinstance(procedure, Event) and procedure.event == "election":
        return Symposium(roll=procedure.roll)
    return procedure


class Symposium(Procedure, tag="symposium"):
    """All three decks are `chosen` before any new top card is seen."""

    roll: int
    chosen: list[str] = []

    def advance(self, table: Table) -> None:
        if self.step == "start":
            self.step = "choosing"
            text = f"The event roll is {self.roll}: World Science Symposium."
            table.announce("event", None, text, event="symposium")
        left = [deck for deck, cards in table.game.decks.items() if cards and deck not in self.chosen]
        if len(self.chosen) + len(left) <= _DECKS:
            self.chosen += left
        elif len(self.chosen) < _DECKS:
            self._ask(table, left)
            return
        self.finish()
        cycle_decks(table, self.chosen)
        tops = listed(_top(table, deck) for deck in self.chosen)
        table.announce("symposium", None, f"The talk of the Symposium is {tops}.", decks=list(self.chosen))

    def answered(self, table: Table, decision: Decision) -> None:
        self.chosen.append(decision.reply.choice)

    def _ask(self, table: Table, decks: list[str]) -> None:
        seat, nth = table.playing[0], len(self.chosen) + 1
        table.ask(
            self,
            Decision(
                kind="symposium",
                seats=[seat],
                prompt=f"Symposium: which top card goes to the bottom? ({nth} of {_DECKS})",
                rule="V0",
                choices=[Choice(deck, _top(table, deck)) for deck in decks],
                timeout=table.chance.shuffled(decks)[0],
            ),
        )


def _top(view: View, deck: str) -> str:
    return f"{view[Cards][view.game.decks[deck][0]].front.name} ({deck})"
