"""What happens once, as a Future is achieved."""

from typing import ClassVar

from rules.components import Government
from rules.engine import Choice, Decision, Procedure, Table, seat_name
from rules.modules.colonist.people import Emancipation
from rules.modules.colonization.politics import WAR, at_war, describe_spot, move_politics
from rules.modules.endgame.departures import record_departure, take_off_the_map
from rules.modules.endgame.model import Attempt
from rules.modules.spaceborn.futures import needs
from rules.modules.spaceborn.union import QUEUES
from rules.solar.sites.claims import Claims
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece


def emancipate(table: Table, attempt: Attempt) -> None:
    table[Emancipation].by = attempt.seat
    table.announce("emancipated", attempt.seat, f"{seat_name(attempt.seat)} emancipates the robots.")


def casus_belli(table: Table, attempt: Attempt) -> None:
    """A lone player has nobody to go to war with."""
    if attempt.future.declares_war and len(table.game.seats) > 1 and not at_war(table):
        table.push(CasusBelli(seat=attempt.seat))


def seed_the_comet(table: Table, attempt: Attempt) -> None:
    for what, pieces in (("refinery", needs.refineries(attempt)), ("robot", needs.robots(attempt))):
        table.push(Sacrifice.among(attempt, what, pieces))


def fill_the_vats(table: Table, attempt: Attempt) -> None:
    table.push(Sacrifice.among(attempt, "colonist", needs.other_humans(attempt), needs.VATS))


def release_the_goo(table: Table, attempt: Attempt) -> None:
    site = next(site for site in attempt.sites if needs.suits_the_goo(table, attempt.seat, site))
    table[Claims].destroy(site.id)
    text = f"Goo swallows the colony, factory and claim on {site.name}, which is busted."
    table.announce("busted", attempt.seat, text, at=site.id)


def research_grant(table: Table, attempt: Attempt) -> None:
    table.push(ResearchGrant(seat=attempt.seat))


def leave_together(table: Table, attempt: Attempt) -> None:
    """The stack with the Future's own card is taken off by the exit itself."""
    flagship = cargo.locate(table, attempt.future.card)[0]
    escorts = [cargo.locate(table, piece.card)[0] for piece in needs.starship(attempt)]
    for stack in {stack.id: stack for stack in escorts if stack is not flagship}.values():
        record_departure(table, stack)
        take_off_the_map(table, stack)
    casus_belli(table, attempt)


class _Bequest(Procedure):
    committed: ClassVar[bool] = True

    seat: str

    def ask(self, table: Table, kind: str, prompt: str, choices: list[Choice]) -> None:
        if not choices:
            self.finish()
            return
        table.ask(
            self,
            Decision(
                kind=kind, seats=[self.seat], prompt=prompt, rule="4I", choices=choices, timeout=choices[0].id
            ),
        )


class CasusBelli(_Bequest, tag="casus-belli"):
    def advance(self, table: Table) -> None:
        wars = [name for name, spot in table[Government].spots.items() if spot.policy == WAR]
        choices = [Choice(war, describe_spot(table, war)) for war in wars]
        self.ask(table, "casus-belli", "The Future is a casus belli. Where does the Politics go?", choices)

    def answered(self, table: Table, decision: Decision) -> None:
        self.finish()
        move_politics(table, self.seat, decision.reply.choice)


class ResearchGrant(_Bequest, tag="research-grant"):
    """No auction, no supports and no hand limit. The colonists wait in queues, not in patent decks."""

    def advance(self, table: Table) -> None:
        tops = {deck: pile[0] for deck, pile in table.game.decks.items() if pile and deck not in QUEUES}
        choices = [Choice(deck, f"{cargo.card_name(table, card)} ({deck})") for deck, card in tops.items()]
        self.ask(table, "research-grant", "Which deck's top card do you take, free?", choices)

    def answered(self, table: Table, decision: Decision) -> None:
        self.finish()
        table.game.hands[self.seat].append(card := table.draw(decision.reply.choice))
        text = f"{seat_name(self.seat)} is granted {cargo.card_name(table, card)}."
        table.announce("granted", self.seat, text, card=card)


class Sacrifice(_Bequest, tag="future-sacrifice"):
    """So many of the `cards`, which are listed cheapest first, are decommissioned with no felony."""

    what: str
    cards: list[str]
    owed: int

    @classmethod
    def among(cls, attempt: Attempt, what: str, pieces: list[Piece], owed: int = 1) -> "Sacrifice":
        cheapest = sorted(pieces, key=lambda piece: cargo.preciousness(attempt.view, piece))
        return cls(seat=attempt.seat, what=what, cards=[piece.card for piece in cheapest], owed=owed)

    def advance(self, table: Table) -> None:
        if len(self.cards) == self.owed:
            self._give_up(table, self.cards[0])
            return
        pieces = [cargo.locate(table, card)[1] for card in self.cards]
        choices = [Choice(piece.card, cargo.face_of(table, piece).name) for piece in pieces]
        self.ask(table, "future-sacrifice", f"Which {self.what} does the Future take?", choices)

    def answered(self, table: Table, decision: Decision) -> None:
        self._give_up(table, decision.reply.choice)

    def _give_up(self, table: Table, card: str) -> None:
        self.cards.remove(card)
        self.owed -= 1
        if not self.owed:
            self.finish()
        piece = cargo.locate(table, card)[1]
        text = f"{seat_name(self.seat)} gives up {cargo.names_of(table, [piece])}."
        table.announce("decommissioned", self.seat, text, cards=[card])
        cargo.decommission(table, [piece], voluntary=True)
