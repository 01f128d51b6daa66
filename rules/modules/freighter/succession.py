"""Losing the big cube: its cargo is left behind, and a small cube inherits a promoted card (P7, R97)."""

from typing import ClassVar

from rules.components import LEO, Board
from rules.engine import Choice, Decision, Procedure, Table, seat_name
from rules.modules.freighter.fleet import (
    CUBE,
    Fleet,
    big_cube,
    forget_move,
    hull_piece,
    is_small_cube,
    launch_cube,
)
from rules.solar.stacks import cargo
from rules.solar.stacks.model import FREIGHTER, LEO_STACK, OUTPOST, Piece, Stack, Stacks


def settle_wrecks(table: Table) -> None:
    if table.game.frames:
        return
    for stack in list(table[Stacks].all):
        if stack.kind == FREIGHTER and not hull_piece(table, stack):
            _spill_cargo(table, stack)
    for seat, card in table[Fleet].promoted.items():
        big = big_cube(table, seat)
        if big is None or big[1].side != "purple":
            table.push(Succession(seat=seat, card=card))


def _spill_cargo(table: Table, wreck: Stack) -> None:
    aboard = list(wreck.cards)
    cargo.remove_cards(table, aboard)
    for cube in filter(is_small_cube, aboard):
        launch_cube(table, cube, wreck.at)
    if cards := [piece for piece in aboard if not is_small_cube(piece)]:
        left = cargo.add_cards(table, wreck.owner, LEO_STACK if wreck.at == LEO else OUTPOST, wreck.at, cards)
        table.announce(
            "cargo-left", wreck.owner, f"The freighter's cargo is left in {left.title}.", at=left.at
        )


class Succession(Procedure, tag="succession"):
    committed: ClassVar[bool] = True

    seat: str
    card: str

    def advance(self, table: Table) -> None:
        seated = table[Fleet].seated.values()
        heirs = sorted(cargo.in_play(table, self.seat, CUBE), key=lambda found: found[1].card in seated)
        if not heirs or self.card not in table.game.hands[self.seat]:
            self._dissolve(table, [piece for _, piece in heirs])
            return
        choices = [
            Choice(piece.card, f"{stack.name} at {table[Board].label(stack.at)}") for stack, piece in heirs
        ]
        prompt = f"{seat_name(self.seat)} has lost the big cube. Which mobile factory takes its place?"
        table.ask(
            self,
            Decision(
                kind="succession",
                seats=[self.seat],
                prompt=prompt,
                rule="P7",
                choices=choices,
                timeout=choices[0].id,
            ),
        )

    def answered(self, table: Table, decision: Decision) -> None:
        self.finish()
        stack, heir = cargo.locate(table, decision.reply.choice)
        table.game.hands[self.seat].remove(self.card)
        fleet = table[Fleet]
        fleet.seated = {site: self.card if card == heir.card else card for site, card in fleet.seated.items()}
        stack.cards[stack.cards.index(heir)] = Piece(self.card, "purple", self.seat, moved=heir.moved)
        if stack.kind == CUBE:
            stack.id = FREIGHTER
        fleet.holds.pop(self.seat, None)
        forget_move(table, self.seat, FREIGHTER)
        text = (
            f"{seat_name(self.seat)}'s mobile factory at {table[Board].label(stack.at)} becomes the big cube."
        )
        table.announce("succession", self.seat, text, at=stack.at)

    def _dissolve(self, table: Table, small_cubes: list[Piece]) -> None:
        """With no card to copy, seated cubes are plain factories again, and the others return to reserve."""
        self.finish()
        fleet, gone = table[Fleet], {piece.card for piece in small_cubes}
        fleet.seated = {site: card for site, card in fleet.seated.items() if card not in gone}
        cargo.remove_cards(table, small_cubes)
        del fleet.promoted[self.seat]
