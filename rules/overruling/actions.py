"""Changes made by the referee's hand. They cost nothing and earn no fee or tax."""

from typing import ClassVar, Literal

from rules.components import LEO, Board, Cards, FuelStrip
from rules.engine import Action, Refusal, Table, Timing, View, seat_name
from rules.solar.achievements import Achievements
from rules.solar.factions import crew_card
from rules.solar.hooks import Ending
from rules.solar.scoring import finish_game
from rules.solar.sites.claims import Claim, Claims
from rules.solar.stacks import cargo
from rules.solar.stacks.model import FREIGHTER, LEO_STACK, OUTPOST, ROCKET, Piece, Stacks, stack_name

HAND, DECK = "hand", "deck"
MOST_WTS = 9999
SiteState = Literal["open", "busted", "claim", "factory", "colony"]
_ACHIEVEMENTS = ("glory", "venture")


class FinishEarly(Action, tag="finish-early", frozen=True):
    timing: ClassVar[Timing] = Timing.OVERRULING

    def describe(self, view: View, seat: str) -> str:
        return "End the game now and score it as it stands"

    def perform(self, table: Table, seat: str) -> None:
        finish_game(table, Ending("the table chose to finish early", None))


class SetWts(Action, tag="set-wts", frozen=True):
    timing: ClassVar[Timing] = Timing.OVERRULING

    owner: str
    wts: int

    def check(self, view: View, seat: str) -> None:
        check_seat(view, self.owner)
        if not 0 <= self.wts <= MOST_WTS:
            raise Refusal(f"A seat can have from 0 to {MOST_WTS} WT.")

    def describe(self, view: View, seat: str) -> str:
        return f"Change {seat_name(self.owner)}'s WTs from {view.game.wts[self.owner]} to {self.wts}"

    def perform(self, table: Table, seat: str) -> None:
        table.game.wts[self.owner] = self.wts


class MoveCard(Action, tag="move-card", frozen=True):
    """`to` is the hand, the bottom of the deck, or a stack, which is formed `at` a space if need be.

    An achievement in the hand is held, and in the deck is unclaimed.
    """

    timing: ClassVar[Timing] = Timing.OVERRULING

    card: str
    side: str
    to: str
    owner: str | None = None
    at: str | None = None
    heavy: bool = False

    def check(self, view: View, seat: str) -> None:
        check_at_rest(view)
        card = view[Cards][self.card]
        if self.side not in card.faces:
            raise Refusal(f"{card.front.name} has no {self.side} side.")
        if self.heavy and not card.faces[self.side].heavy:
            raise Refusal(f"{card.faces[self.side].name} is not a radiator, so it has no heavy end.", "O4")
        if self.heavy and self.to in (HAND, DECK):
            raise Refusal("A radiator is on its heavy end only in a stack.", "O4")
        if self.to != DECK:
            check_seat(view, self.owner)
        if card.kind in _ACHIEVEMENTS:
            if self.to not in (HAND, DECK):
                raise Refusal(f"A {card.kind} goes to a hand, or back to the deck.")
        elif card.kind == "crew":
            if self.to == DECK or card.id != crew_card(self.owner or ""):
                raise Refusal("A crew card stays with its own colour.", "B2")
        elif card.kind == "bernal":
            if not (stack := view[Stacks].get(self.owner or "", self.to)) or not stack.piece(card.id):
                raise Refusal("A Bernal card can be turned over, but stays in its own stack.", "Q2")
        elif card.deck not in view.game.decks:
            raise Refusal(f"This game has no {card.deck} deck.")
        if self.to not in (HAND, DECK):
            self._check_stack(view, self.owner or "")

    def describe(self, view: View, seat: str) -> str:
        name, owner = view[Cards][self.card].faces[self.side].name, seat_name(self.owner or "")
        if self.to == DECK:
            return f"Put {name} back under its deck"
        where = f" at {view[Board].label(self.at)}" if self.at and self.to != HAND else ""
        return f"Put {name}{', heavy,' * self.heavy} in {owner}'s {stack_name(self.to)}{where}"

    def perform(self, table: Table, seat: str) -> None:
        deck, owner = table[Cards][self.card].deck, self.owner or ""
        if deck in _ACHIEVEMENTS:
            table[Achievements].holders.pop(self.card, None)
            if self.to == HAND:
                table[Achievements].holders[self.card] = owner
        elif self.to in (HAND, DECK):
            self._lift(table, owner)
            (table.game.hands[owner] if self.to == HAND else table.game.decks[deck]).append(self.card)
        elif (stack := table[Stacks].get(owner, self.to)) and (piece := stack.piece(self.card)):
            piece.side, piece.heavy = self.side, self.heavy
            cargo.tidy(table, stack)
        else:
            at = self._space(table, owner)
            cargo.add_cards(table, owner, self.to, at, [self._lift(table, owner)])

    def _space(self, view: View, owner: str) -> str:
        stack = view[Stacks].get(owner, self.to)
        at = stack.at if stack else LEO if self.to == LEO_STACK else self.at
        if at is None:
            raise Refusal(f"That forms a new {stack_name(self.to)}, so say where.")
        return view[Board].space(at).id

    def _check_stack(self, view: View, owner: str) -> None:
        stack = view[Stacks].get(owner, self.to)
        if self.to not in (LEO_STACK, ROCKET, FREIGHTER, OUTPOST):
            view[Stacks].need(owner, self.to)
        if self.at not in (None, at := self._space(view, owner)):
            raise Refusal(f"That stack is at {view[Board].label(at)}.")
        if self.to == ROCKET or (stack and stack.tank):
            others = [piece for piece in stack.cards if piece.card != self.card] if stack else []
            cargo.check_mass(
                view,
                stack.tank if stack else None,
                [*others, Piece(self.card, self.side, owner, heavy=self.heavy)],
            )

    def _lift(self, table: Table, owner: str) -> Piece:
        for pile in (*table.game.hands.values(), *table.game.decks.values()):
            if self.card in pile:
                pile.remove(self.card)
        stack = table[Stacks].holding(self.card)
        piece = (stack.piece(self.card) if stack else None) or Piece(self.card, self.side, owner)
        cargo.remove_cards(table, [piece])
        piece.side, piece.owner, piece.heavy = self.side, owner, self.heavy
        return piece


class MoveStack(Action, tag="move-stack", frozen=True):
    timing: ClassVar[Timing] = Timing.OVERRULING

    owner: str
    stack: str
    to: str

    def check(self, view: View, seat: str) -> None:
        check_at_rest(view)
        view[Stacks].need(self.owner, self.stack)
        view[Board].space(self.to)
        if self.stack == LEO_STACK:
            raise Refusal("The LEO stack is always in LEO.", "E3")

    def describe(self, view: View, seat: str) -> str:
        stack, label = view[Stacks].need(self.owner, self.stack), view[Board].label
        return f"Move {stack.title} from {label(stack.at)} to {label(self.to)}"

    def perform(self, table: Table, seat: str) -> None:
        table[Stacks].need(self.owner, self.stack).at = self.to


class SetSite(Action, tag="set-site", frozen=True):
    """A factory implies its claim, and a colony its factory."""

    timing: ClassVar[Timing] = Timing.OVERRULING

    site: str
    state: SiteState
    owner: str | None = None

    def check(self, view: View, seat: str) -> None:
        check_at_rest(view)
        view[Board].site(self.site)
        if self.state not in ("open", "busted"):
            check_seat(view, self.owner)

    def describe(self, view: View, seat: str) -> str:
        name = view[Board].label(self.site)
        if self.state in ("open", "busted"):
            return f"Mark {name} as {self.state}"
        return f"Mark {name} as {seat_name(self.owner or '')}'s {self.state}"

    def perform(self, table: Table, seat: str) -> None:
        claims = table[Claims]
        claims.held.pop(self.site, None)
        claims.busted = [site for site in claims.busted if site != self.site]
        if self.state == "busted":
            claims.busted.append(self.site)
        elif self.state != "open" and self.owner:
            claims.held[self.site] = Claim(self.owner, self.state != "claim", self.state == "colony")


class SetFuel(Action, tag="set-fuel", frozen=True):
    """`wet_mass` is a label on the Fuel Strip, such as "4 2/3"."""

    timing: ClassVar[Timing] = Timing.OVERRULING

    owner: str
    wet_mass: str
    stack: str = ROCKET
    grade: Literal["dirt", "water", "isotope"] | None = None

    def check(self, view: View, seat: str) -> None:
        check_at_rest(view)
        stack, strip = view[Stacks].need(self.owner, self.stack), view[FuelStrip]
        if stack.tank is None:
            raise Refusal(f"{stack.title} has no fuel tank.", "E4")
        if self.wet_mass not in strip.labels[strip.position(stack.tank.dry) :]:
            spots = f"a spot on the Fuel Strip from the dry mass of {stack.tank.dry} up, such as 7 or 4 2/3"
            raise Refusal(f'"{self.wet_mass}" is not {spots}.', "E4")

    def describe(self, view: View, seat: str) -> str:
        fuel = f", with {self.grade} as its fuel" if self.grade else ""
        return (
            f"Set the wet mass of {view[Stacks].need(self.owner, self.stack).title} to {self.wet_mass}{fuel}"
        )

    def perform(self, table: Table, seat: str) -> None:
        stack = table[Stacks].need(self.owner, self.stack)
        assert stack.tank
        stack.tank.position = table[FuelStrip].position(self.wet_mass)
        stack.tank.grade = self.grade or stack.tank.grade
        cargo.tidy(table, stack)


def check_at_rest(view: View) -> None:
    """A half-done procedure counts on finding the pieces where it left them."""
    if view.blocking:
        raise Refusal(f"Settle this first, or use `/game rewind`: {view.blocking[0].prompt}")


def check_seat(view: View, owner: str | None) -> None:
    if owner not in view.game.seats:
        raise Refusal(f"Say which seat: {', '.join(view.game.seats)}.")
