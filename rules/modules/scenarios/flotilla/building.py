"""Dealing the decks out into rockets. Each is a stack in LEO, and the whole game is one turn."""

from collections.abc import Iterator
from typing import Self

from rules.components import LEO, Cards
from rules.engine import Action, Choice, Decision, Procedure, Refusal, Table, Verdict, View, seat_name
from rules.engine.wording import count, listed
from rules.modules.scenarios.flotilla.prospectors import (
    NEEDS_REFINERY,
    shortfalls,
    wanted_robonauts,
)
from rules.solar.hooks import Ending, Goal
from rules.solar.scoring import end_at_once
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece, Stack, Stacks

SHIP = "ship"
NEW, READY = "new", "ready"


def ships(view: View) -> list[Stack]:
    return [stack for stack in view[Stacks].all if stack.kind == SHIP]


def name_the_ships(table: Table, seat: str) -> None:
    """A position lists them as outposts."""
    for outpost in table[Stacks].outposts(seat):
        outpost.id, outpost.at = cargo.free_stack_id(table, seat, SHIP), LEO


def status(view: View, ship: Stack) -> str:
    return "; ".join(shortfalls(view, ship)) or READY


def open_decks(view: View) -> list[str]:
    refineries = NEEDS_REFINERY.of(view, False)
    return [deck for deck, cards in view.game.decks.items() if cards and (refineries or deck != "refinery")]


def ready_ships(view: View) -> int:
    """Each counts once, however many robonauts it has, or the puzzle would be won with a single rocket."""
    return sum(not shortfalls(view, ship) for ship in ships(view))


def _shares_a_ship(view: View, ship: Stack, card: str) -> bool:
    """Nothing can be moved, so this leaves a robonaut without a ship of its own for good."""
    wanted = wanted_robonauts(view)
    return card in wanted and any(map(ship.piece, wanted))


def progress(view: View) -> Iterator[Goal]:
    ready, needed = ready_ships(view), len(wanted_robonauts(view))
    extra = ", a working refinery" * NEEDS_REFINERY.of(view, False)
    text = (
        f"Give each of the {needed} robonauts of ISRU 3 or lower a ship of its own, with supports{extra} "
        f"and thrust 2 when fuelled for two burns. Ready so far: {ready}."
    )
    yield Goal("Mars Flotilla", text, "V3", ready, needed)


def _close(table: Table, seat: str, reason: str) -> None:
    ready, needed = ready_ships(table), len(wanted_robonauts(table))
    harder, cards = NEEDS_REFINERY.of(table, False), len(cargo.in_play(table))
    detail = f"{ready} of {needed} ships from {count(cards, 'card')}"
    verdict = Verdict(
        (seat,) * (ready == needed), "with refineries" * harder, detail, (ready, int(harder), -cards)
    )
    end_at_once(table, Ending(reason, "V3", verdict))


class Place(Action, tag="place", frozen=True):
    """The top card of a deck goes `to` a ship, or a new one. With none named, the player is asked."""

    deck: str
    to: str | None = None

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        return map(cls, open_decks(view))

    def check(self, view: View, seat: str) -> None:
        if self.deck not in (decks := open_decks(view)):
            raise Refusal(f"The decks that you can draw from are {listed(decks)}.", "V3")
        if self.to not in (None, NEW, *(ship.id for ship in ships(view))):
            raise Refusal(f"You have {count(len(ships(view)), 'ship')}, and that is not one of them.", "V3")

    def warnings(self, view: View, seat: str) -> list[str]:
        top = view.game.decks[self.deck][0]
        if any(ship.id == self.to and _shares_a_ship(view, ship, top) for ship in ships(view)):
            return ["That ship has its robonaut, and each needs its own: the game could not be won."]
        return []

    def describe(self, view: View, seat: str) -> str:
        return f"Place {view[Cards][view.game.decks[self.deck][0]].front.name} ({self.deck})"

    def perform(self, table: Table, seat: str) -> None:
        if self.to is None:
            table.push(Berth(deck=self.deck))
            return
        piece = _white(table, table.draw(self.deck), seat)
        ship_id = cargo.free_stack_id(table, seat, SHIP) if self.to == NEW else self.to
        ship = cargo.add_cards(table, seat, ship_id, LEO, [piece])
        text = (
            f"{seat_name(seat)} puts {cargo.names_of(table, [piece])} on {ship.name}: {status(table, ship)}."
        )
        table.announce("placed", seat, text, card=piece.card)


def _white(view: View, card: str, seat: str) -> Piece:
    """A radiator goes in on its heavy end, and may be lightened."""
    return Piece(card, "white", seat, heavy=view[Cards][card].front.heavy is not None)


def _outcome(view: View, ship: Stack, piece: Piece) -> str:
    if _shares_a_ship(view, ship, piece.card):
        return "two robonauts share it, and the game cannot be won"
    return status(view, Stack(ship.owner, ship.id, LEO, [*ship.cards, piece]))


class Berth(Procedure, tag="berth"):
    """Nothing is drawn until the answer comes, so the player can still think again."""

    deck: str

    def advance(self, table: Table) -> None:
        seat = table.game.active
        piece = _white(table, table.game.decks[self.deck][0], seat)
        choices = [
            Choice(ship.id, f"{ship.name.capitalize()}, then: {_outcome(table, ship, piece)}")
            for ship in ships(table)
        ]
        table.ask(
            self,
            Decision(
                kind="berth",
                seats=[seat],
                prompt=f"Where does {cargo.names_of(table, [piece])} go? It cannot be moved afterwards.",
                rule="V3",
                choices=[*choices, Choice(NEW, "Start a new ship"), Choice("leave", "Leave it on the deck")],
                timeout="leave",
            ),
        )

    def answered(self, table: Table, decision: Decision) -> None:
        self.finish()
        if decision.reply.choice != "leave":
            Place(self.deck, decision.reply.choice).perform(table, table.game.active)


class LaunchFlotilla(Action, tag="launch-flotilla", frozen=True):
    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        yield cls()

    def warnings(self, view: View, seat: str) -> list[str]:
        return ["Not every robonaut has a ship that is ready, so this ends the game as a loss."]

    def describe(self, view: View, seat: str) -> str:
        return "Stop, and launch the flotilla as it is"

    def perform(self, table: Table, seat: str) -> None:
        _close(table, seat, "the flotilla was launched unfinished")


def watch_for_victory(table: Table) -> None:
    """Lightening a radiator can complete the flotilla too, so this watches the position."""
    wanted = wanted_robonauts(table)
    if all(map(table[Stacks].holding, wanted)) and ready_ships(table) == len(wanted):
        _close(table, table.game.active, "the whole flotilla is ready for Deimos")
