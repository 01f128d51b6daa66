"""The Quick Start: buying a first hand of patents before year 1 (C1, R99)."""

from rules.components import Cards
from rules.engine import Choice, Decision, Module, Procedure, Table, View, seat_name
from rules.solar import hooks

START = "start"


class IdeaTurns(Procedure, tag="idea-turns"):
    """Whoever first declines to buy, or cannot, becomes the first player for the whole game."""

    bought: int = 0
    asked: int = 0

    def advance(self, table: Table) -> None:
        game, cards = table.game, table[Cards]
        seat = game.seats[self.asked % len(game.seats)]
        self.asked += 1
        if seat not in table.playing:
            return
        table.begin_turn(seat)
        choices = [
            Choice(deck, f"{cards[pile[0]].front.name} ({deck}), {self._price} WT", cost=self._price)
            for deck, pile in game.decks.items()
            if pile
        ]
        table.ask(
            self,
            Decision(
                kind="idea",
                seats=[seat],
                prompt=f"{seat_name(seat)}'s idea turn: buy a top card, or start the game as first player.",
                rule="C1",
                choices=[*choices, Choice(START, "Start the game")],
                timeout=START,
            ),
        )

    def answered(self, table: Table, decision: Decision) -> None:
        ((seat, reply),) = decision.replies.items()
        game = table.game
        if seat not in table.playing:
            return
        if reply.choice == START:
            self.finish()
            first = game.seats.index(seat)
            game.seats = game.seats[first:] + game.seats[:first]
            table.announce(
                "ideas-ended", seat, f"{seat_name(seat)} ends the idea turns and is the first player."
            )
            return
        card = table.draw(reply.choice)
        table.pay(seat, None, self._price)
        game.hands[seat].append(card)
        text = f"{seat_name(seat)} buys {table[Cards][card].front.name} for {self._price} WT."
        table.announce("idea-bought", seat, text, card=card, deck=reply.choice)
        self.bought += 1

    @property
    def _price(self) -> int:
        return 1 if self.bought else 2


def _starting_wts(view: View, wts: int, seat: str) -> int:
    """One for each patent deck: 3 in the Basic Game."""
    return len(view.game.decks)


def _begin(table: Table) -> None:
    table.push(IdeaTurns())


QUICK_START = Module(
    name="quick-start",
    title="Quick Start",
    summary="Buy a first hand at 1 WT a card before year 1. It saves weeks of opening auctions.",
    sections=("C1",),
    needs=("basic",),
    procedures=(IdeaTurns,),
    hooks=(hooks.STARTING_WTS.on(_starting_wts), hooks.OPENING.on(_begin)),
)
