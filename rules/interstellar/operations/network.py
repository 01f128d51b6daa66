"""Wisps: to a star, to Earth and to other ships (Y.4F, Y.1G)."""

from collections.abc import Iterator
from typing import ClassVar, Self

from rules.engine import Consent, Refusal, Table, View, seat_name
from rules.engine.wording import listed
from rules.interstellar.charts.starmap import SOL, WISP_RANGE, StarMap
from rules.interstellar.exploration import check_unexplored, explore, is_unexplored
from rules.interstellar.operations.operation import Operation, operation_from
from rules.interstellar.operations.research import MOST_CARDS, MOST_MASS, Research, Rework
from rules.interstellar.operations.scientist import (
    Eureka,
    Explore,
    Promote,
    Science,
    achieve,
    breakthrough_name,
    check_breakthrough,
)
from rules.interstellar.operations.spacewalker import alongside
from rules.interstellar.ship import decks
from rules.interstellar.ship.equipment import black_cards, check_cubes, mass_of
from rules.interstellar.ship.losses import tell
from rules.interstellar.ship.model import Fields, Fleet, Passenger, Ship, ship_of
from rules.interstellar.ship.passengers import card_name, card_names, name, polity, practises


class Network(Operation, frozen=True):
    professions: ClassVar[tuple[str, ...]] = ("network",)
    rule: ClassVar[str] = "Y.4F"


def _check_range(view: View, ship: Ship, space: str) -> None:
    starmap = view[StarMap]
    if (distance := starmap.distance(ship.at, space)) > WISP_RANGE:
        text = f"A wisp reaches {WISP_RANGE} spaces, and {starmap.label(space)} is {distance} away."
        raise Refusal(text, "Y.4F", distance=distance)


class Wisp(Network, tag="wisp", frozen=True):
    """To a star or a cloud (Y.7A)."""

    to: str

    @classmethod
    def options(cls, view: View, ship: Ship, worker: Passenger) -> Iterator[Self]:
        starmap = view[StarMap]
        clouds = [space for space in ship.route[:WISP_RANGE] if space in starmap.clouds]
        return (cls(worker.card, space) for space in dict.fromkeys([*starmap.stars, *clouds]))

    def check_work(self, view: View, ship: Ship, worker: Passenger) -> None:
        check_unexplored(view, self.to, self.rule)
        _check_range(view, ship, self.to)

    def job(self, view: View, ship: Ship) -> str:
        return f"send a wisp to {view[StarMap].label(view[StarMap].need(self.to))}"

    def work(self, table: Table, ship: Ship, worker: Passenger) -> None:
        explore(table, ship, self.to)


def _check_earth(view: View, ship: Ship) -> None:
    _check_range(view, ship, SOL)
    if polity(view, ship) == "purple":
        raise Refusal("Earth will not help a ship whose robots are emancipated.", "Y.4F")


class CallHome(Network, tag="call-home", frozen=True):
    """An SOS wisp for inspiration: the top card of each of these decks goes to the bottom."""

    decks: tuple[str, ...]

    @classmethod
    def options(cls, view: View, ship: Ship, worker: Passenger) -> Iterator[Self]:
        stocked = tuple(deck for deck in decks.BLACK_DECKS if decks.pile(view, ship, deck))
        return (cls(worker.card, some) for some in dict.fromkeys([stocked, *((deck,) for deck in stocked)]))

    def check_work(self, view: View, ship: Ship, worker: Passenger) -> None:
        _check_earth(view, ship)
        if ship.earth_lost:
            raise Refusal("After Footfall, Earth has no inspiration to give.", "Y.1D")
        decks.check_decks(view, ship, self.decks, self.rule)

    def job(self, view: View, ship: Ship) -> str:
        return f"ask Earth for inspiration: {listed(self.decks)}"

    def work(self, table: Table, ship: Ship, worker: Passenger) -> None:
        decks.inspire(table, ship, self.decks)
        tops = card_names(table, ship, (decks.top(table, ship, deck) for deck in self.decks))
        tell(table, ship, "inspiration", f"News from Earth turns up {tops}.")


class Sos(Network, tag="sos", frozen=True):
    """An SOS wisp for a science operation, which Earth completes on a 1."""

    request: Fields

    @classmethod
    def options(cls, view: View, ship: Ship, worker: Passenger) -> Iterator[Self]:
        if view[StarMap].distance(ship.at, SOL) <= WISP_RANGE:
            kinds: tuple[type[Science], ...] = (Promote, Research, Rework, Eureka)
            requests = [request for kind in kinds for request in kind.options(view, ship, worker)]
            requests += [
                Explore(worker.card, star) for star in view[StarMap].stars if is_unexplored(view, star)
            ]
            yield from (cls(worker.card, request.fields()) for request in requests)

    def science(self, view: View) -> Science:
        request = operation_from(view, {**self.request, "by": self.by}, self.rule)
        if not isinstance(request, Science):
            raise Refusal("Earth helps only with a scientist's operations.", self.rule)
        return request

    def check_work(self, view: View, ship: Ship, worker: Passenger) -> None:
        _check_earth(view, ship)
        self.science(view).check_from_earth(view, ship, worker)

    def touches(self, view: View, ship: Ship) -> tuple[str, ...]:
        return self.science(view).touches(view, ship)

    def job(self, view: View, ship: Ship) -> str:
        return f"ask Earth to {self.science(view).job(view, ship)}"

    def work(self, table: Table, ship: Ship, worker: Passenger) -> None:
        die = table.roll("SOS wisp")
        answer = "Earth answers" if die == 1 else "no answer comes"
        tell(table, ship, "sos", f"{name(table, worker)} sends an SOS and rolls {die}: {answer}.")
        if die == 1:
            self.science(table).succeed(table, ship)


class Hail(Operation, tag="hail", frozen=True):
    """Copy another ship's `breakthrough` or `cards`; with neither, swap news to ease the stress on both.

    A spacewalker can do the copying for a ship alongside.
    """

    professions: ClassVar[tuple[str, ...]] = ("network", "spacewalker")
    rule: ClassVar[str] = "Y.4F"

    other: str
    breakthrough: str = ""
    cards: tuple[str, ...] = ()

    @classmethod
    def options(cls, view: View, ship: Ship, worker: Passenger) -> Iterator[Self]:
        for other in view[Fleet].under_way:
            if other.id != ship.id:
                yield cls(worker.card, other.id)
                yield from (cls(worker.card, other.id, known) for known in other.breakthroughs)
                yield from (cls(worker.card, other.id, cards=(card,)) for card in black_cards(view, other))

    def check_work(self, view: View, ship: Ship, worker: Passenger) -> None:
        other = view[Fleet].ships.get(self.other)
        if other is None or other.id == ship.id or other not in view[Fleet].under_way:
            raise Refusal("There is no such other ship under way.", self.rule)
        copying = bool(self.breakthrough or self.cards)
        on_foot = copying and practises(view, worker, "spacewalker") and other in alongside(view, ship)
        if not (on_foot and other.alert):
            self._check_wisp(view, ship, worker, other)
        if self.breakthrough and self.cards:
            raise Refusal("Copy either a breakthrough or cards.", self.rule)
        check_cubes(ship, copying, self.rule)
        if self.breakthrough:
            check_breakthrough(view, ship, self.breakthrough, self.rule)
            if self.breakthrough not in other.breakthroughs:
                raise Refusal(
                    f"That ship has not achieved {breakthrough_name(self.breakthrough)}.", self.rule
                )
        self._check_cards(view, ship, other)

    def _check_wisp(self, view: View, ship: Ship, worker: Passenger, other: Ship) -> None:
        if not practises(view, worker, "network"):
            raise Refusal(
                "A spacewalker only copies, from a stopped ship alongside with someone alert.", "Y.1G"
            )
        _check_range(view, ship, other.at)
        if not any(practises(view, each, "network") for each in other.alert):
            raise Refusal("That ship has no network to catch a wisp.", self.rule)
        if "red" in (polity(view, ship), polity(view, other)):
            raise Refusal("No wisp passes to or from a ship in the red polity.", self.rule)

    def _check_cards(self, view: View, ship: Ship, other: Ship) -> None:
        if len(self.cards) > MOST_CARDS or len(set(self.cards)) < len(self.cards):
            raise Refusal(f"Name up to {MOST_CARDS} different cards.", self.rule)
        for card in self.cards:
            black = decks.deck_of(view, ship, card) in decks.BLACK_DECKS
            if not (black and card in black_cards(view, other) and card in decks.in_decks(view, ship)):
                text = (
                    f"{card_name(view, ship, card)} must be a black card of that ship's, and in your decks."
                )
                raise Refusal(text, self.rule)
        if (mass := sum(mass_of(view, ship, card) for card in self.cards)) > MOST_MASS:
            raise Refusal(f"Those weigh {mass}, and the most is {MOST_MASS}.", self.rule)

    def consents(self, view: View, seat: str) -> list[Consent]:
        request = f"to {self.job(view, ship_of(view, seat))}"
        return [Consent(self.other, "share", request, self.rule)] if self.breakthrough or self.cards else []

    def job(self, view: View, ship: Ship) -> str:
        copied = breakthrough_name(self.breakthrough) or card_names(view, ship, self.cards)
        verb = f"copy {copied} from" if self.breakthrough or self.cards else "swap news with"
        return f"{verb} {seat_name(self.other)}'s ship"

    def work(self, table: Table, ship: Ship, worker: Passenger) -> None:
        tell(table, ship, "hail", f"{name(table, worker)} manages to {self.job(table, ship)}.")
        if self.breakthrough:
            achieve(table, ship, self.breakthrough)
        elif self.cards:
            ship.cubes -= 1
            for card in self.cards:
                decks.pull(table, ship, card)
                decks.hand(table, ship).append(card)
                rest = decks.pile(table, ship, decks.deck_of(table, ship, card))
                rest[1:] = table.chance.shuffled(rest[1:])
        else:
            for passenger in (*ship.passengers, *table[Fleet].ships[self.other].passengers):
                passenger.stress = max(0, passenger.stress - 1)
