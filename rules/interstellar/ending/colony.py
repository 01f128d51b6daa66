"""Founding a colony, bailing out, and losing the ship (Y.6G, Y.7D)."""

from collections.abc import Iterator
from typing import Self

from rules.engine import Refusal, Table, View
from rules.interstellar.charts.starmap import HABITABLE, StarMap
from rules.interstellar.ending.scoring import conclude
from rules.interstellar.exploration import explore, free_worlds, is_unexplored
from rules.interstellar.operations.domestic import attempt_parenthood, check_fertile
from rules.interstellar.risks.personal import bail_out
from rules.interstellar.ship.berths import Birth
from rules.interstellar.ship.losses import decommission, tell
from rules.interstellar.ship.model import Fleet, Ship, ShipProcedure
from rules.interstellar.ship.orders import Order, check_captain
from rules.interstellar.ship.passengers import practises


def has_lander(view: View, ship: Ship) -> bool:
    return any(practises(view, passenger, "spacewalker") for passenger in ship.alert)


def may_be_home(view: View, space: str) -> bool:
    unknown = space in view[StarMap].stars and is_unexplored(view, space)
    return unknown or space in free_worlds(view)


def wreck(table: Table, ship: Ship, cause: str, *, bail: bool = False) -> None:
    """With `bail` the passengers jump, if there is a star that might take them."""
    tell(table, ship, "wreck", f"The ship is destroyed by {cause}.")
    if bail and may_be_home(table, ship.at):
        table.push(Landing(ship=ship.id, bail=True, wrecked=True))
    else:
        _lose_all_hands(table, ship)
        conclude(table, ship, "wrecked")


def _lose_all_hands(table: Table, ship: Ship) -> None:
    for passenger in list(ship.passengers):
        decommission(table, ship, passenger.card)


class Landing(ShipProcedure, tag="landing"):
    """Everyone goes down, and every biotech and domestic tries for a child: neither can lower the score.

    `births` holds the parent of each attempt still to be made, or "" for a bioengineered child.
    """

    bail: bool
    wrecked: bool = False
    births: list[str] = []

    def proceed(self, table: Table, ship: Ship) -> None:
        if self.step == "start":
            self.step = "down"
            self._go_down(table, ship)
        elif self.births:
            self._try_for_a_child(table, ship, self.births.pop(0))
        elif ship.humans:
            table[Fleet].colonies[ship.at] = ship.id
            conclude(table, ship, "colony")
        else:
            conclude(table, ship, "wrecked" if self.wrecked else "ghost")

    def _go_down(self, table: Table, ship: Ship) -> None:
        if self.bail:
            for passenger in [each for each in ship.passengers if each.human or "biotech" in each.discs]:
                bail_out(table, ship, passenger)
        self.births = ["" for each in ship.alert if "biotech" in each.discs]
        self.births += [each.card for each in ship.alert if "domestic" in each.discs]
        if (ship.humans or self.births) and is_unexplored(table, ship.at):
            explore(table, ship, ship.at)
        if ship.at not in free_worlds(table):
            self.births = []
            _lose_all_hands(table, ship)

    def _try_for_a_child(self, table: Table, ship: Ship, card: str) -> None:
        if not (parent := ship.passenger(card)):
            table.push(Birth(ship=ship.id, settler=True))
            return
        try:
            check_fertile(table, ship, parent)
        except Refusal:
            return
        attempt_parenthood(table, ship, parent, settler=True)


class FoundColony(Order, tag="settle", frozen=True):
    """With no alert spacewalker, or into a system that is unexplored, the passengers bail out."""

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        yield cls()

    def bails(self, view: View, ship: Ship) -> bool:
        return is_unexplored(view, ship.at) or not has_lander(view, ship)

    def check_aboard(self, view: View, ship: Ship) -> None:
        check_captain(view, ship)
        place = view[StarMap].label(ship.at)
        if not ship.stopped:
            raise Refusal(f"A colony needs a dead stop, and the ship is moving at {place}.", "Y.7D")
        if ship.at in view[Fleet].colonies:
            raise Refusal(f"{place} has a colony already.", "Y.7D")
        if not may_be_home(view, ship.at):
            raise Refusal(f"There is no {HABITABLE} planet at {place}.", "Y.7D")
        if not ship.humans and not any("biotech" in each.discs for each in ship.alert):
            raise Refusal("No human is left to settle, and no biotech to make one.", "Y.7D")

    def cautions(self, view: View, ship: Ship) -> list[str]:
        unknown = ["The system is unexplored: with no habitable planet, everyone dies."]
        jump = ["Everyone must bail out, and may die of it. An alert spacewalker would land them safely."]
        return unknown if is_unexplored(view, ship.at) else jump * self.bails(view, ship)

    def label(self, view: View, ship: Ship) -> str:
        return f"{'bail out and ' * self.bails(view, ship)}found a colony at {view[StarMap].label(ship.at)}"

    def carry_out(self, table: Table, ship: Ship) -> None:
        table.push(Landing(ship=ship.id, bail=self.bails(table, ship)))
