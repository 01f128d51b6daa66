"""New cards for the hand: research (Y.4B), and its stand-in under conservation of mass (Y.8C)."""

from collections.abc import Iterator
from itertools import combinations
from typing import Self

from rules.components import Cards
from rules.engine import Choice, Decision, Refusal, Table, View
from rules.interstellar.operations.operation import beats_age, check_cubes_in_play
from rules.interstellar.operations.scientist import Science
from rules.interstellar.ship.decks import BLACK_DECKS, bury, check_decks, deck_key, hand, pile, top
from rules.interstellar.ship.equipment import black_cards, check_black, check_cubes, engine_warnings, mass_of
from rules.interstellar.ship.losses import take_out, tell
from rules.interstellar.ship.model import CUBE, Passenger, Ship, ShipProcedure, ship_of
from rules.interstellar.ship.passengers import card_name, card_names, name
from rules.interstellar.variants import variant

MOST_CARDS = 3
MOST_MASS = 5
_ENOUGH = "enough"


class Research(Science, tag="research-aboard", frozen=True):
    def check_work(self, view: View, ship: Ship, worker: Passenger) -> None:
        check_cubes_in_play(view)
        check_cubes(ship, 1, self.rule)

    def touches(self, view: View, ship: Ship) -> tuple[str, ...]:
        return (CUBE,)

    def job(self, view: View, ship: Ship) -> str:
        return "research new cards, for a factory cube"

    def work(self, table: Table, ship: Ship, worker: Passenger) -> None:
        if beats_age(table, ship, worker, "research"):
            self.succeed(table, ship)

    def succeed(self, table: Table, ship: Ship) -> None:
        ship.cubes -= 1
        table.push(Browsing(ship=ship.id))


class Browsing(ShipProcedure, tag="browsing"):
    """One card at a time, since each uncovers the next."""

    taken: list[str] = []

    def proceed(self, table: Table, ship: Ship) -> None:
        room = MOST_MASS - sum(mass_of(table, ship, card) for card in self.taken)
        choices = [
            Choice(deck, f"{card_name(table, ship, card)} ({deck}, mass {mass_of(table, ship, card)})")
            for deck in BLACK_DECKS
            for card in pile(table, ship, deck)[:1]
            if mass_of(table, ship, card) <= room
        ]
        if not choices or len(self.taken) == MOST_CARDS:
            self.finish()
            return
        choices += [Choice(_ENOUGH, "Take no more")] * bool(self.taken)
        table.ask(
            self,
            Decision(
                kind="research-pick",
                seats=[table.game.active],
                prompt=f"Take a card: up to {MOST_CARDS - len(self.taken)} more, of {room} mass in all.",
                rule="Y.4B",
                choices=choices,
                timeout=choices[-1].id,
            ),
        )

    def answered(self, table: Table, decision: Decision) -> None:
        if decision.reply.choice == _ENOUGH:
            self.finish()
            return
        ship = ship_of(table, self.ship)
        self.taken.append(card := table.draw(deck_key(ship, decision.reply.choice)))
        hand(table, ship).append(card)
        tell(table, ship, "researched", f"{card_name(table, ship, card)} joins the hand.")


class Rework(Science, tag="rework", frozen=True):
    """Trade a black card for the top card of one deck, or of two."""

    card: str
    decks: tuple[str, ...]

    @classmethod
    def options(cls, view: View, ship: Ship, worker: Passenger) -> Iterator[Self]:
        for card in [] if variant(view).cubes else black_cards(view, ship):
            for size in (1, 2):
                yield from (cls(worker.card, card, decks) for decks in combinations(BLACK_DECKS, size))

    def check_work(self, view: View, ship: Ship, worker: Passenger) -> None:
        if variant(view).cubes:
            raise Refusal("Research trades cards only under conservation of mass.", "Y.8C")
        check_black(view, ship, self.card, "Y.8C")
        check_decks(view, ship, self.decks, "Y.8C")
        if len(self.decks) > 2 or not set(self.decks) <= set(BLACK_DECKS):
            raise Refusal("Name one or two decks of black cards.", "Y.8C")
        letter, mass = view[Cards][self.card].letter, mass_of(view, ship, self.card)
        for card in (top(view, ship, deck) for deck in self.decks):
            new = card_name(view, ship, card)
            if view[Cards][card].letter != letter:
                raise Refusal(f"{new} is of type {view[Cards][card].letter}, not {letter}.", "Y.8C")
            if len(self.decks) == 2 and mass_of(view, ship, card) >= mass:
                raise Refusal(f"To take two, each must weigh under {mass}, and {new} does not.", "Y.8C")
            if variant(view).strict_mass and mass_of(view, ship, card) > mass:
                raise Refusal(f"{new} weighs more than the {mass} given up.", "Y.8C")

    def touches(self, view: View, ship: Ship) -> tuple[str, ...]:
        return (self.card,)

    def cautions(self, view: View, ship: Ship) -> list[str]:
        return engine_warnings(view, ship, (self.card,))

    def job(self, view: View, ship: Ship) -> str:
        tops = [card for deck in self.decks for card in pile(view, ship, deck)[:1]]
        return f"rework {card_name(view, ship, self.card)} into {card_names(view, ship, tops)}"

    def work(self, table: Table, ship: Ship, worker: Passenger) -> None:
        tell(table, ship, "attempt", f"{name(table, worker)} sets about research.")
        self.succeed(table, ship)

    def succeed(self, table: Table, ship: Ship) -> None:
        old, new = (
            card_name(table, ship, self.card),
            [table.draw(deck_key(ship, deck)) for deck in self.decks],
        )
        take_out(table, ship, self.card)
        bury(table, ship, self.card)
        hand(table, ship).extend(new)
        tell(table, ship, "researched", f"{old} is traded for {card_names(table, ship, new)}.")
