"""Colonists who arrive free from a queue: on joining the Union (4D2c), or by a contract (4B2e)."""

from collections.abc import Iterator
from typing import ClassVar, Self

from rules.components import LEO, Board, Cards, Face
from rules.components.contract_effects import ExomigrateHere, QueueInsight
from rules.engine import Action, Choice, Decision, Procedure, Refusal, Table, View, seat_name
from rules.engine.wording import listed
from rules.modules.colonist.people import check_limit, colonists, is_robot
from rules.modules.colonization.events import cycle_decks
from rules.modules.contracts.ledger import abilities
from rules.modules.contracts.terms import bank
from rules.modules.spaceborn import union
from rules.modules.spaceborn.union import QUEUES, SPACEBORN, Shift
from rules.solar.stacks import cargo
from rules.solar.stacks.model import LEO_STACK, OUTPOST, Piece, Stack, Stacks


def join_the_union(table: Table) -> None:
    """However its first spaceborn or robot came, a seat's earthborn each give way to a spaceborn."""
    for seat in () if table.game.frames else table.playing:
        if union.in_union(table, seat) and (leaving := union.displaced(table, seat)):
            names = cargo.names_of(table, leaving)
            table.announce(
                "union-joined", seat, f"{seat_name(seat)} joins the Spacer Union, and discards {names}."
            )
            cargo.decommission(table, leaving, voluntary=True)
            for _ in leaving:
                table.push(Exomigration(seat=seat, at=bank(table, seat), queue=SPACEBORN, step="room"))


def rally(table: Table, seat: str, contract: Face, at: str) -> None:
    if contract.having(ExomigrateHere):
        table.push(Exomigration(seat=seat, at=at, step="discard"))


def house(table: Table, seat: str, at: str, piece: Piece) -> Stack:
    """In a stack there that has room, a Bernal for choice, or else in a new outpost."""
    there = sorted(table[Stacks].at(at, seat), key=lambda stack: stack.id)
    for stack_id in [LEO_STACK] * (at == LEO) + [stack.id for stack in there]:
        try:
            cargo.check_destination(table, seat, stack_id, at, [piece])
        except Refusal:
            continue
        return cargo.add_cards(table, seat, stack_id, at, [piece])
    return cargo.add_cards(table, seat, OUTPOST, at, [piece])


class Exomigration(Procedure, tag="exomigration"):
    """Draws until a human comes. Of the `robots` passed on the way, the seat keeps one in its hand (4A6i)."""

    committed: ClassVar[bool] = True

    seat: str
    at: str
    queue: str = ""
    robots: list[str] = []

    def advance(self, table: Table) -> None:
        match self.step:
            case "room":
                self.step = "insight"
                if not self._has_room(table):
                    self.finish()
            case "discard":
                names = {piece.card: cargo.face_of(table, piece).name for piece in self._may_go(table)}
                self._ask(table, "make-way", "Which colonist makes way for the new one?", names, "queue")
            case "queue":
                queues = {q: name for q, name in QUEUES.items() if not union.why_barred(table, self.seat, q)}
                self._ask(table, "queue", "Which queue does the new colonist come from?", queues, "done")
            case "insight" if abilities(table, self.seat, QueueInsight) and table.game.decks[self.queue]:
                top = cargo.card_name(table, table.game.decks[self.queue][0])
                ways = {"keep": f"Leave {top} on top", "bury": f"Bury {top}"}
                self._ask(table, "bury-colonist", "Bury the queue's top card first?", ways, "draw")
            case "insight" | "draw":
                self._draw(table)
            case _:
                names = {card: cargo.card_name(table, card) for card in self.robots}
                self._ask(table, "keep-robot", "Which robot do you keep?", names, "done")

    def answered(self, table: Table, decision: Decision) -> None:
        choice = decision.reply.choice
        if self.step == "discard":
            self.step, piece = "queue", cargo.locate(table, choice)[1]
            text = f"{seat_name(self.seat)} discards {cargo.names_of(table, [piece])}."
            table.announce("discarded", self.seat, text, card=choice)
            cargo.decommission(table, [piece], voluntary=True)
        elif self.step == "queue":
            self.step, self.queue = "insight", choice
        elif self.step == "insight":
            self.step = "draw"
            if choice == "bury":
                _bury(table, self.seat, self.queue)
        else:
            self._keep(table, choice)

    def cards_held(self) -> list[str]:
        return self.robots

    def _may_go(self, view: View) -> list[Piece]:
        """Robots do not count towards R4's limit, so losing one makes no room."""
        room = self._has_room(view)
        return [piece for piece in colonists(view, self.seat) if room or not is_robot(view, piece)]

    def _has_room(self, view: View) -> bool:
        human = next(card for card in view[Cards].of_kind(SPACEBORN) if card.is_human)
        try:
            check_limit(view, self.seat, [Piece(human.id, human.front.side, self.seat)])
        except Refusal:
            return False
        return True

    def _draw(self, table: Table) -> None:
        self.step = "robots"
        if self.queue == SPACEBORN:
            union.emancipate_if_only_robots(table, self.seat)
        while table.game.decks[self.queue]:
            card = table[Cards][table.draw(self.queue)]
            if cargo.is_human(table, piece := Piece(card.id, card.front.side, self.seat)):
                stack = house(table, self.seat, self.at, piece)
                text = f"{card.front.name} exomigrates to {stack.title} at {table[Board].label(self.at)}."
                table.announce("exomigrated", self.seat, text, card=card.id, at=self.at)
                return
            self.robots.append(card.id)

    def _keep(self, table: Table, card: str) -> None:
        self.finish()
        others, self.robots = [robot for robot in self.robots if robot != card], []
        table.game.hands[self.seat].append(card)
        text = f"{seat_name(self.seat)} takes the robot {cargo.card_name(table, card)} into the hand."
        if others:
            table.irreversible = True
            table.game.decks[SPACEBORN] = table.chance.shuffled(table.game.decks[SPACEBORN] + others)
            text += f" The queue is shuffled with {listed(cargo.card_name(table, each) for each in others)}."
        table.announce("robot-kept", self.seat, text, card=card)

    def _ask(self, table: Table, kind: str, prompt: str, ways: dict[str, str], otherwise: str) -> None:
        if not ways:
            self.step = otherwise
            return
        choices = [Choice(*way) for way in ways.items()]
        table.ask(
            self,
            Decision(
                kind=kind,
                seats=[self.seat],
                prompt=prompt,
                rule="4D2",
                choices=choices,
                timeout=choices[0].id,
            ),
        )


class BuryColonist(Action, tag="bury-colonist", frozen=True):
    """Deep Freeze's ability, for the seat that takes its colonists by auction."""

    queue: str

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        return map(cls, QUEUES if abilities(view, seat, QueueInsight) else ())

    def check(self, view: View, seat: str) -> None:
        if not abilities(view, seat, QueueInsight):
            raise Refusal("None of your enterprises lets you bury a queue's top card.", "4B2")
        if self.kind() in view[Shift].used:
            raise Refusal("You have already buried a colonist this turn.", "4B2")
        if self.queue not in QUEUES or not view.game.decks[self.queue]:
            raise Refusal("There is no card on top of that queue.", "4D2")

    def describe(self, view: View, seat: str) -> str:
        return f"Bury {cargo.card_name(view, view.game.decks[self.queue][0])} ({QUEUES[self.queue]} queue)"

    def perform(self, table: Table, seat: str) -> None:
        table[Shift].used.append(self.kind())
        _bury(table, seat, self.queue)


def _bury(table: Table, seat: str, queue: str) -> None:
    name = cargo.card_name(table, table.game.decks[queue][0])
    cycle_decks(table, [queue])
    table.announce("buried", seat, f"{seat_name(seat)} puts {name} under the {QUEUES[queue]} queue.")
