"""Crashing a craft with a missile aboard on to an enemy's site (T3, R137)."""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import takewhile
from typing import ClassVar, Self

from rules.components import Board
from rules.engine import Procedure, Refusal, Table, View, seat_name
from rules.modules.combat.aims import aims
from rules.modules.combat.attack import (
    arrived,
    attack,
    check_engagement,
    check_first_fight,
    check_hostile,
    grounding,
    odds_in_words,
)
from rules.modules.combat.forces import enemies, muster, positions
from rules.modules.combat.model import MISSILE, War, group_of
from rules.modules.combat.odds import Odds, odds_of
from rules.solar.flight.course import Course, plot
from rules.solar.flight.fly import Fly
from rules.solar.flight.launch import is_craft, launches, terrain
from rules.solar.flight.mover import Flight, Mover
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Stacks, stack_name
from rules.solar.turn import Turn


class Kamikaze(Fly, tag="kamikaze", frozen=True, kw_only=True):
    """A move that needs no landing thrust, nor fuel for its last lander burns, and ends in an attack."""

    enemy: str

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        """The cheapest dive on each enemy site that a missile could reach this turn."""
        sites = view[Board].sites
        prey = [(at, enemy) for enemy in enemies(view, seat) for at in positions(view, enemy) if at in sites]
        for stack in view[Stacks].of(seat) if prey and not view[War].attacked else ():
            armed = any(MISSILE in cargo.face_of(view, piece).platforms for piece in stack.cards)
            if not armed or stack.id in view[Turn].moved or not is_craft(view, stack):
                continue
            dives = _approaches(view[Board], [at for at, _ in prey if at != stack.at])
            found: dict[tuple[str, str], Self] = {}
            for launch, ignition in launches(view, stack):
                ground = terrain(view, stack, borrowing=False)
                paths = _landings(Mover(view[Board], ignition.drive._replace(dives=dives), ground), stack.at)
                for at, enemy in prey:
                    if at in paths:
                        found.setdefault((at, enemy), cls(stack.id, paths[at], launch, enemy=enemy))
            yield from found.values()

    @property
    def at(self) -> str:
        return self.path[-1]

    def course(self, view: View, seat: str) -> Course:
        descent = takewhile(view[Board].landers.__contains__, reversed(self.path[:-1]))
        dives = frozenset((*descent, *self.path[-1:]))
        return plot(view, view[Stacks].need(seat, self.craft), self.launch, self.path, self.drops, dives)

    def odds(self, view: View, seat: str) -> Odds:
        stack = view[Stacks].need(seat, self.craft)
        return odds_of(arrived(view, stack, self.at), self.at, seat, self.enemy, group_of(stack))

    def check(self, view: View, seat: str) -> None:
        check_hostile(view, seat, self.enemy)
        stack = view[Stacks].need(seat, self.craft)
        if any(cargo.face_of(view, piece).kind == "bernal" for piece in stack.cards):
            raise Refusal("A Bernal cannot be a kamikaze.", "T3")
        if not self.path or self.at not in view[Board].sites:
            raise Refusal("A kamikaze's move must end on a site.", "T3")
        if self.drops:
            raise Refusal("A kamikaze takes all its cargo with it. Unload before it sets out.", "T3")
        super().check(view, seat)
        check_first_fight(view, self.at)
        there = arrived(view, stack, self.at)
        weapons = muster(there, seat, self.at).weapons
        missiles = [each for each in weapons if each.platform == MISSILE and each.group == group_of(stack)]
        if not missiles:
            raise Refusal(f"A kamikaze needs a working missile, and your {stack.name} has none.", "T3")
        check_engagement(there, seat, self.enemy, self.at)
        if not aims(missiles[0], muster(there, self.enemy, self.at), {}):
            raise Refusal(f"No missile can hurt what {seat_name(self.enemy)} has there.", "T3")

    def warnings(self, view: View, seat: str) -> list[str]:
        aboard = cargo.names_of(view, view[Stacks].need(seat, self.craft).cards)
        return [
            f"Your {stack_name(self.craft)} will be destroyed, hit or miss, with {aboard}.",
            f"{seat_name(self.enemy)} fires first. {odds_in_words(self.odds(view, seat), seat)}",
            *grounding(view, seat, but=self.craft),
        ]

    def describe(self, view: View, seat: str) -> str:
        place = view[Board].label(self.at)
        return f"Crash the {stack_name(self.craft)} on {seat_name(self.enemy)} at {place} as a kamikaze"

    def perform(self, table: Table, seat: str) -> None:
        table.push(Dive(seat=seat, craft=self.craft, site=self.at, enemy=self.enemy))
        super().perform(table, seat)


class Dive(Procedure, tag="dive"):
    """Waits under a kamikaze's move. One that is stopped on the way makes no attack."""

    committed: ClassVar[bool] = True

    seat: str
    craft: str
    site: str
    enemy: str

    def advance(self, table: Table) -> None:
        self.finish()
        stack = table[Stacks].get(self.seat, self.craft)
        if stack and stack.at == self.site:
            attack(table, self.seat, self.enemy, self.site, group_of(stack))


def _approaches(board: Board, sites: Sequence[str]) -> frozenset[str]:
    """The sites, and the lander burns that lead down to them."""
    found, edge = set(sites), list(sites)
    while edge:
        landers = board.landers.intersection(board.neighbours[edge.pop()]) - found
        found |= landers
        edge += landers
    return frozenset(found)


def _landings(mover: Mover, start: str) -> dict[str, tuple[str, ...]]:
    """To each site within one move, the path with the fewest burns, and then the fewest rolls."""
    board, paths, flown = mover.board, dict[str, tuple[str, ...]](), set[int]()
    flights: list[Flight] = [mover.start]
    queue: list[tuple[int, int, tuple[str, ...], int]] = [(0, 0, (), 0)]
    while queue:
        _, rolls, path, index = heappop(queue)
        flight, here = flights[index], path[-1] if path else start
        if flight.via in flown:
            continue
        flown.add(flight.via)
        if path and here in board.sites:
            paths.setdefault(here, path)
            continue
        for link in board.exits[here]:
            if isinstance(following := mover.step(flight, link), Flight):
                risks = rolls + len(mover.risks(flight, link))
                heappush(queue, (following.tmps, risks, (*path, link.end.id), len(flights)))
                flights.append(following)
    return paths
