"""Children, who come of age promoted and take their parents' places (4D5)."""

from typing import ClassVar

from rules.components import Cards
from rules.engine import Choice, Decision, Procedure, Refusal, Table, View
from rules.modules.spaceborn.chits import Augmentations
from rules.modules.spaceborn.exomigration import house
from rules.solar import hooks
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece, Stack

CHILDHOOD = 10
"""The chit lies 9 years ahead, and the child comes of age as the disk moves past it."""


def conceive(table: Table, parent: Piece) -> None:
    year = table[Augmentations].children[parent.card] = table.game.year + CHILDHOOD
    text = f"{cargo.face_of(table, parent).name} has a child, who comes of age in year {year}."
    table.announce("child", parent.owner, text, card=parent.card, year=year)


def come_of_age(table: Table) -> None:
    for card, year in table[Augmentations].children.items():
        if year <= table.game.year:
            table.push(ComingOfAge(parent=card))


class ComingOfAge(Procedure, tag="coming-of-age"):
    """The child is any human of its parent's queue, the parent's own card included."""

    committed: ClassVar[bool] = True

    parent: str

    def advance(self, table: Table) -> None:
        # The year's event may have come first.
        if self.parent not in table[Augmentations].children:
            self.finish()
            return
        piece, cards = cargo.locate(table, self.parent)[1], table[Cards]
        waiting = sorted(card for card in table.game.decks[cards[self.parent].deck] if cards[card].is_human)
        table.ask(
            self,
            Decision(
                kind="wunderkind",
                seats=[piece.owner],
                prompt=f"The child of {cargo.face_of(table, piece).name} comes of age, promoted. Who is it?",
                rule="4D5",
                choices=[Choice(card, _label(table, card)) for card in (self.parent, *waiting)],
                timeout=self.parent,
            ),
        )

    def answered(self, table: Table, decision: Decision) -> None:
        self.finish()
        state, (stack, parent) = table[Augmentations], cargo.locate(table, self.parent)
        child, queue = Piece(decision.reply.choice, "purple", parent.owner), table[Cards][self.parent].deck
        names = cargo.names_of(table, [child]), cargo.names_of(table, [parent])
        text = "{} comes of age, and inherits the place and augmentations of {}.".format(*names)
        table.announce("came-of-age", parent.owner, text, card=child.card, at=stack.at)
        del state.children[self.parent]
        chits = state.worn.pop(self.parent)
        table.irreversible = True
        waiting = [card for card in (*table.game.decks[queue], parent.card) if card != child.card]
        table.game.decks[queue] = table.chance.shuffled(waiting)
        # The child steps in before the stack is tidied, so that a rocket of one card keeps its fuel.
        stack.cards.remove(parent)
        fits = _fits(table, stack, child)
        stack.cards += [child] * fits
        cargo.tidy(table, stack)
        if not fits:
            house(table, parent.owner, stack.at, child)
        hooks.DECOMMISSIONED.fire(table, stack, parent, True)
        state.worn[child.card] = chits


def _fits(view: View, stack: Stack, child: Piece) -> bool:
    try:
        if stack.tank:
            cargo.check_mass(view, stack.tank, [*stack.cards, child])
    except Refusal:
        return False
    return True


def _label(view: View, card: str) -> str:
    faces = view[Cards][card]
    return f"{faces.faces['purple'].name} ({faces.front.name})"
