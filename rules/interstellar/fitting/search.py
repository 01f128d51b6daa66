"""Exoplanet searches (Y.1A, Y.1D), and Early Exit's half-finished ones (Y.7B)."""

from collections.abc import Iterator
from typing import ClassVar, Self

from rules.engine import Refusal, Table, View
from rules.interstellar.charts.starmap import HABITABLE, StarMap
from rules.interstellar.exploration import check_unexplored, explore, free_worlds, is_unexplored
from rules.interstellar.ship.losses import tell
from rules.interstellar.ship.model import Fleet, Preparation, Ship, ship_of
from rules.interstellar.ship.orders import Order
from rules.interstellar.variants import variant


class Fitting(Order, frozen=True):
    in_flight: ClassVar[bool | None] = False


def preparation(ship: Ship) -> Preparation:
    assert ship.preparation
    return ship.preparation


def owed_searches(view: View, ship: Ship) -> list[str]:
    """The stars that the free, compulsory search may yet try, nearest first. Empty once it is over."""
    fleet, starmap = view[Fleet], view[StarMap]
    found = free_worlds(view) or 1 in fleet.glimpses.values()
    if found or preparation(ship).converted or not variant(view).search:
        return []
    stars = [star for star in starmap.stars if is_unexplored(view, star) and star not in fleet.glimpses]
    hopeful = [star for star in stars if starmap.table(star)[HABITABLE]]
    return sorted(hopeful, key=lambda star: starmap.distance(ship.at, star))


def check_searched(view: View, ship: Ship) -> None:
    if owed_searches(view, ship):
        raise Refusal(
            "First search the stars, free of charge, until one promises a habitable planet.", "Y.1A"
        )


def check_spending(view: View, ship: Ship) -> None:
    """That the mover has a WT to spend on the quick start."""
    if preparation(ship).converted or variant(view).seed_ship:
        raise Refusal("This ship has no quick start: its WTs are all fuel.", "Y.1D")
    if view.game.active in preparation(ship).passed:
        raise Refusal("You have passed, and can buy nothing more.", "Y.8D")
    if not view.game.wts[view.game.active]:
        raise Refusal("That costs 1 WT, and you have none left.", "Y.1A", cost=1)


class Search(Fitting, tag="search", frozen=True):
    star: str

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        ship, starmap = ship_of(view, seat), view[StarMap]
        if ship.preparation:
            yield from map(cls, sorted(starmap.stars, key=lambda star: starmap.distance(ship.at, star)))

    def _gift(self, view: View, ship: Ship) -> int | None:
        """The shortest range, of the searches that Futures give, that reaches the star.

        None is spent where the compulsory search would do as well.
        """
        if self.star in owed_searches(view, ship) and not variant(view).early_exit:
            return None
        distance = view[StarMap].distance(ship.at, self.star)
        return min((reach for reach in preparation(ship).free_searches if reach >= distance), default=None)

    def cost(self, view: View, ship: Ship) -> int:
        return 0 if self._gift(view, ship) or owed_searches(view, ship) else 1

    def check_aboard(self, view: View, ship: Ship) -> None:
        check_unexplored(view, self.star, "Y.1A", star=True)
        if self._gift(view, ship):
            return
        if not variant(view).search:
            raise Refusal("The end run leaves with no exoplanet search.", "Y.8B")
        if self.star in view[Fleet].glimpses:
            raise Refusal("That star has been searched. Its second die waits for the voyage.", "Y.7B")
        if owed := owed_searches(view, ship):
            if self.star not in owed:
                raise Refusal("The free search is of stars that could have a habitable planet.", "Y.1A")
            return
        check_spending(view, ship)
        if view.game.active in preparation(ship).buyers:
            raise Refusal("Searching comes before idea turns, and yours have begun.", "Y.1A")

    def label(self, view: View, ship: Ship) -> str:
        starmap, price = view[StarMap], "1 WT" if self.cost(view, ship) else "free"
        return f"search {starmap.label(self.star)} ({starmap.distance(ship.at, self.star)} spaces, {price})"

    def carry_out(self, table: Table, ship: Ship) -> None:
        gift = self._gift(table, ship)
        table.pay(table.game.active, None, self.cost(table, ship))
        if gift:
            preparation(ship).free_searches.remove(gift)
        if gift or not variant(table).early_exit:
            explore(table, ship, self.star)
            return
        star = table[StarMap].label(self.star)
        die = table[Fleet].glimpses[self.star] = table.roll(f"searching {star}")
        tell(table, ship, "glimpse", f"The first exploration die for {star} is {die}.", space=self.star)
