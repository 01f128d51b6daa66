"""Choosing the ship's cards, professions and government (Y.1A, Y.1D, Y.1F, Y.8A, Y.8D)."""

from collections.abc import Iterator
from typing import Literal, Self

from rules.components import Cards
from rules.engine import Decision, Refusal, Table, View, seat_name
from rules.engine.wording import listed
from rules.interstellar.charts.tracks import Charts
from rules.interstellar.fitting.search import Fitting, check_searched, check_spending, preparation
from rules.interstellar.fitting.table import board, crew_card
from rules.interstellar.ship import decks
from rules.interstellar.ship.berths import Draft
from rules.interstellar.ship.equipment import check_held, engine, mass_of
from rules.interstellar.ship.losses import take_out, tell
from rules.interstellar.ship.model import BERNAL, BERNALS, CUBE, VATS, Gear, Ship, ship_of
from rules.interstellar.ship.orders import check_captain, check_command
from rules.interstellar.ship.passengers import (
    card_name,
    card_names,
    check_discs,
    disc_choices,
    is_passenger_card,
    name,
    need_passenger,
)
from rules.interstellar.turn import NextTurn
from rules.interstellar.variants import variant


class Inspire(Fitting, tag="inspire", frozen=True):
    """Once, before any idea: the top card of each of these decks goes to the bottom."""

    decks: tuple[str, ...]

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        return (cls((deck,)) for deck in decks.DECKS)

    def check_aboard(self, view: View, ship: Ship) -> None:
        check_searched(view, ship)
        check_spending(view, ship)
        if view.game.active in (*preparation(ship).inspired, *preparation(ship).buyers):
            raise Refusal("There is one inspiration, and it comes before your idea turns.", "Y.1A")
        decks.check_decks(view, ship, self.decks, "Y.1A")

    def label(self, view: View, ship: Ship) -> str:
        tops = card_names(view, ship, (decks.top(view, ship, deck) for deck in self.decks))
        return f"use your inspiration to pass over {tops} (1 WT)"

    def carry_out(self, table: Table, ship: Ship) -> None:
        table.pay(table.game.active, None, 1)
        preparation(ship).inspired.append(table.game.active)
        decks.inspire(table, ship, self.decks)
        tops = card_names(table, ship, (decks.top(table, ship, deck) for deck in self.decks))
        tell(table, ship, "inspiration", f"Inspiration turns up {tops}.")


def load(table: Table, ship: Ship, card: str, *, heavy: bool = False) -> None:
    """Bring a card aboard, on the side that the quick start gives it."""
    if is_passenger_card(table, card):
        board(table, ship, card)
        return
    ship.stack.append(
        Gear(card, "purple" if decks.deck_of(table, ship, card) == decks.ENGINES else "black", heavy)
    )
    mover, builders = table.game.active, preparation(ship).builders
    if variant(table).one_ship and mover not in builders:
        if not builders:
            place = ship.seats.index(mover)
            ship.seats, ship.politics = (
                ship.seats[place:] + ship.seats[:place],
                table[Charts].spots_of(mover)[0],
            )
        builders.append(mover)
        crew = board(table, ship, crew_card(mover))
        power = f", and {seat_name(mover)} is in power" * (len(builders) == 1)
        tell(table, ship, "boarded", f"{name(table, crew)} boards for free{power}.")


class Idea(Fitting, tag="idea", frozen=True):
    """Buy the top card of a deck, or a "bernal". It comes aboard unless it is for the `hand`."""

    deck: str
    hand: bool = False

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        return (cls(deck) for deck in (*decks.DECKS, BERNAL))

    def check_aboard(self, view: View, ship: Ship) -> None:
        check_searched(view, ship)
        check_spending(view, ship)
        if self.deck != BERNAL:
            decks.top(view, ship, self.deck)
        elif len(ship.bernals) == BERNALS:
            raise Refusal(f"All {BERNALS} Bernals are aboard.", "Y.1A")
        if self.hand and self.deck not in decks.BLACK_DECKS:
            raise Refusal("Only black cards are kept in the hand.", "Y.1A")

    def cautions(self, view: View, ship: Ship) -> list[str]:
        old = engine(view, ship) if self.deck == decks.ENGINES else None
        return [f"A voyage has one engine, so {name(view, old)} will be left behind."] if old else []

    def touches(self, view: View, ship: Ship) -> tuple[str, ...]:
        old = engine(view, ship) if self.deck == decks.ENGINES else None
        return (old.card,) if old else ()

    def _drafts(self, view: View) -> bool:
        return variant(view).one_ship and self.deck in (decks.HUMANS, decks.ROBOTS)

    def label(self, view: View, ship: Ship) -> str:
        if self._drafts(view):
            return f"buy one of the top three {self.deck}s"
        card = BERNAL if self.deck == BERNAL else decks.top(view, ship, self.deck)
        if self.deck == decks.ENGINES:
            side = view[Cards][card].faces["purple"]
            return (
                f"buy {side.name} (engine {view[Charts].drives[card, 'purple']}, mass {side.advanced_mass})"
            )
        figures = f"{self.deck}, " * (card != BERNAL) + f"mass {mass_of(view, ship, card)}"
        return f"buy {card_name(view, ship, card)} ({figures}){' for the hand' * self.hand}"

    def carry_out(self, table: Table, ship: Ship) -> None:
        mover, ready = table.game.active, preparation(ship)
        table.pay(mover, None, 1)
        ready.buyers += [mover] * (mover not in ready.buyers)
        if len(ship.seats) > 1:
            ready.passed += [mover] * (not table.game.wts[mover])
            table.push(NextTurn())
        if self.deck == BERNAL:
            ship.bernals.append(True)
            tell(table, ship, "idea", f"{seat_name(mover)} buys a Bernal.")
        elif self._drafts(table):
            table.push(Hiring(ship=ship.id, deck=self.deck, hand=self.hand))
        else:
            card = table.draw(decks.deck_key(ship, self.deck))
            if self.deck == decks.ENGINES and (old := engine(table, ship)):
                take_out(table, ship, old.card)
                decks.bury(table, ship, old.card)
            _receive(table, ship, card, self.hand)


def _receive(table: Table, ship: Ship, card: str, to_hand: bool) -> None:
    if to_hand:
        decks.hand(table, ship).append(card)
    else:
        load(table, ship, card)
    tell(
        table,
        ship,
        "idea",
        f"{seat_name(table.game.active)} takes {card_name(table, ship, card)}.",
        card=card,
    )


class Hiring(Draft, tag="hiring"):
    deck: str = decks.HUMANS
    hand: bool = False

    def proceed(self, table: Table, ship: Ship) -> None:
        self.offer(table, ship, list(decks.pile(table, ship, self.deck)), self.deck)

    def answered(self, table: Table, decision: Decision) -> None:
        ship = ship_of(table, self.ship)
        self.finish()
        self.keep(table, ship, decision.reply.choice)
        _receive(table, ship, decision.reply.choice, self.hand)


class Pick(Fitting, tag="pick-colonist", frozen=True):
    """Any colonist from the decks: one for each Future, or a seed ship's passengers."""

    card: str

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        ship = ship_of(view, seat)
        if ship.preparation and ship.preparation.picks:
            yield from map(cls, decks.in_decks(view, ship))

    def check_aboard(self, view: View, ship: Ship) -> None:
        if not preparation(ship).picks:
            raise Refusal("You have no free choice of colonist left.", "Y.1D")
        if view[Cards][self.card].kind != "colonist" or self.card not in decks.in_decks(view, ship):
            raise Refusal(f"{card_name(view, ship, self.card)} is not in a colonist deck.", "Y.1D")

    def label(self, view: View, ship: Ship) -> str:
        return f"choose {card_name(view, ship, self.card)} (mass {mass_of(view, ship, self.card)})"

    def carry_out(self, table: Table, ship: Ship) -> None:
        preparation(ship).picks -= 1
        decks.pull(table, ship, self.card)
        _receive(table, ship, self.card, to_hand=False)


_PLACES = {
    "aboard": "put {} aboard",
    "heavy": "put {} aboard on its heavy side",
    "hand": "keep {} in the hand",
    "behind": "leave {} behind",
}


class Stow(Fitting, tag="stow", frozen=True):
    """Rearrange what has been bought. `card` may be "bernal" or "cube", to leave one behind."""

    card: str
    place: Literal["aboard", "heavy", "hand", "behind"]

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        ship = ship_of(view, seat)
        for card in (*decks.out_of_decks(view, ship), BERNAL, CUBE) if ship.preparation else ():
            yield from (cls(card, "aboard"), cls(card, "heavy"), cls(card, "hand"), cls(card, "behind"))

    def check_aboard(self, view: View, ship: Ship) -> None:
        what = card_name(view, ship, self.card)
        if self.card in (BERNAL, CUBE):
            if self.place != "behind" or not (ship.bernals if self.card == BERNAL else ship.cubes):
                raise Refusal(f"All you can do with {what} is to leave behind one that is aboard.", "Y.1A")
            check_captain(view, ship)
            return
        check_held(view, ship, self.card, "Y.1A")
        check_command(view, ship, self.card)
        gear, deck = ship.gear(self.card), decks.deck_of(view, ship, self.card)
        now = "heavy" if gear and gear.heavy else "aboard" if gear or ship.passenger(self.card) else "hand"
        if self.place == now:
            raise Refusal(f"{what} is there already.", "Y.1A")
        if self.place == "heavy" and deck != "radiator":
            raise Refusal("Only a radiator has a heavy side.", "Y.1A")
        if self.place == "hand" and deck not in decks.BLACK_DECKS:
            raise Refusal("Only black cards are kept in the hand.", "Y.1A")
        if deck == decks.ENGINES:
            raise Refusal("The ship needs its engine. Buying another replaces it.", "Y.1A")

    def label(self, view: View, ship: Ship) -> str:
        return _PLACES[self.place].format(card_name(view, ship, self.card))

    def carry_out(self, table: Table, ship: Ship) -> None:
        tell(table, ship, "stowed", f"{seat_name(table.game.active)} decides to {self.label(table, ship)}.")
        if self.card == BERNAL:
            ship.bernals.pop()
        elif self.card == CUBE:
            ship.cubes -= 1
        elif self.place == "behind" and self.card in ship.crew_sides:
            take_out(table, ship, self.card)
            ship.discarded.append(self.card)
        else:
            take_out(table, ship, self.card)
            if self.place == "behind":
                decks.bury(table, ship, self.card)
                preparation(ship).picks += variant(table).seed_ship
            elif self.place == "hand":
                decks.hand(table, ship).append(self.card)
            else:
                load(table, ship, self.card, heavy=self.place == "heavy")


class Enlist(Fitting, tag="enlist", frozen=True):
    """A passenger's starting discs, or just "vats"."""

    passenger: str
    discs: tuple[str, ...]

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        ship = ship_of(view, seat)
        for each in ship.passengers if ship.preparation else ():
            choices = ((VATS,), *disc_choices(view, each))
            yield from (cls(each.card, discs) for discs in choices if list(discs) != each.discs)

    def check_aboard(self, view: View, ship: Ship) -> None:
        passenger = need_passenger(view, ship, self.passenger, "Y.1F")
        check_command(view, ship, self.passenger)
        if self.discs == (VATS,):
            if not passenger.human:
                raise Refusal("Only humans go in the vats.", "Y.4I")
        elif passenger.organic and variant(view).seed_ship:
            raise Refusal("A seed ship's humans start as infants in the vats.", "Y.8A")
        else:
            check_discs(view, passenger, (), self.discs)

    def label(self, view: View, ship: Ship) -> str:
        role = "in the vats" if self.discs == (VATS,) else f"as {listed(self.discs)}"
        return f"start {card_name(view, ship, self.passenger)} {role}"

    def carry_out(self, table: Table, ship: Ship) -> None:
        need_passenger(table, ship, self.passenger).discs = list(self.discs)
        tell(table, ship, "enlisted", f"{seat_name(table.game.active)} will {self.label(table, ship)}.")


class Govern(Fitting, tag="govern", frozen=True):
    """Green and white choose which of their two spots to start on."""

    spot: str

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        return (cls(spot) for spot in view[Charts].spots_of(seat) if spot != ship_of(view, seat).politics)

    def check_aboard(self, view: View, ship: Ship) -> None:
        check_captain(view, ship)
        if self.spot not in (spots := view[Charts].spots_of(ship.captain)):
            raise Refusal(f"The government starts in your own polity: {' or '.join(spots)}.", "Y.1")

    def label(self, view: View, ship: Ship) -> str:
        return f"start the government at {view[Charts].government[self.spot].name}"

    def carry_out(self, table: Table, ship: Ship) -> None:
        ship.politics = self.spot
        tell(table, ship, "politics", f"The government starts at {table[Charts].government[self.spot].name}.")
