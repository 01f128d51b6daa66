"""Gray goo, and the war against it in a beehive (Y.6C)."""

from collections.abc import Iterator
from typing import Self

from rules.engine import Refusal, Table, View
from rules.engine.wording import count
from rules.interstellar.risks.personal import accident
from rules.interstellar.ship.berths import Crowding
from rules.interstellar.ship.decks import bury
from rules.interstellar.ship.losses import add_stress, age_the_vats, kill, lose_bernals, take_out, tell
from rules.interstellar.ship.model import Passenger, Ship, ship_of
from rules.interstellar.ship.orders import Order, check_command
from rules.interstellar.ship.passengers import badges, card_name, name, need_passenger, polity, rad_hardness
from rules.interstellar.variants import variant


def goo_hardness(view: View, ship: Ship, passenger: Passenger) -> int:
    return rad_hardness(view, passenger) + (polity(view, ship) == "white")


def next_host(ship: Ship) -> Passenger | None:
    """The machine that an outbreak in a beehive would convert."""
    return max((each for each in ship.alert if not each.human), key=lambda each: each.age, default=None)


def outbreak(table: Table, ship: Ship, culprit: Passenger) -> None:
    who = name(table, culprit)
    if ship.beehive:
        if host := next_host(ship):
            host.goo, host.discs, host.invented, host.assignments = 0, [], "", []
            tell(table, ship, "goo", f"{who} lets gray goo loose, and it takes over {name(table, host)}.")
        return
    add_stress(ship.alert_humans, 1)
    tell(table, ship, "goo", f"{who} lets gray goo loose: alert humans take 1 stress.")
    if (roll := table.roll(f"gray goo for {who}")) > (hardness := goo_hardness(table, ship, culprit)):
        kill(table, ship, culprit, f"gray goo, rolling {roll} against rad-hardness {hardness}")
    spread, guard = table.roll("the goo's spread"), sum(badges(table, ship, each) for each in ship.alert)
    odds = f"{spread} + {count(ship.cubes, 'cube')} against {count(guard, 'badge')}"
    if spread + ship.cubes <= guard:
        tell(table, ship, "goo-contained", f"The goo is contained: {odds}.")
        return
    tell(
        table,
        ship,
        "goo-spreads",
        f"The goo spreads, {odds}: it eats {'a cube and ' * bool(ship.cubes)}the vats age.",
    )
    ship.cubes = max(0, ship.cubes - 1)
    age_the_vats(table, ship)


def feed_goo(table: Table, ship: Ship) -> None:
    """As the goo ages. One that holds no cube afterwards was converted this turn, and starves."""
    goos = [each for each in ship.passengers if each.goo is not None]
    for goo in sorted(goos, key=lambda each: -each.age):
        who = f"The goo that was {name(table, goo)}"
        if not ship.cubes and not all(ship.bernals):
            lose_bernals(ship, 1)
            ship.cubes += 2 * variant(table).cubes
            tell(table, ship, "bernal-lost", f"{who} devours a Bernal.")
        elif not ship.cubes and ship.bernals:
            ship.bernals = [False] * len(ship.bernals)
            tell(table, ship, "bernals-demoted", f"{who} shuts down the Bernals' shields.")
        if ship.cubes:
            ship.cubes, goo.goo = ship.cubes - 1, (goo.goo or 0) + 1
        tell(table, ship, "goo-fed", f"{who} holds {count(goo.goo or 0, 'cube')}, and the vats age.")
        age_the_vats(table, ship)
        if not goo.goo:
            take_out(table, ship, goo.card)
            bury(table, ship, goo.card)
            tell(table, ship, "goo-starved", f"{who} starves.")
    table.push(Crowding(ship=ship.id))


class FightGoo(Order, tag="fight-goo", frozen=True):
    """Besides whatever else the human does this turn."""

    by: str
    goo: str

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        ship = ship_of(view, seat)
        for goo in ship.passengers:
            if goo.goo is not None:
                yield from (cls(human.card, goo.card) for human in ship.alert_humans)

    def check_aboard(self, view: View, ship: Ship) -> None:
        fighter, goo = need_passenger(view, ship, self.by), ship.passenger(self.goo)
        check_command(view, ship, self.by)
        if goo is None or goo.goo is None:
            raise Refusal(f"{card_name(view, ship, self.goo)} is not hostile goo.", "Y.6C")
        if not (fighter.human and fighter.alert):
            raise Refusal(f"Only alert humans fight goo, and {name(view, fighter)} is not one.", "Y.6C")
        if self.goo in fighter.fought:
            raise Refusal(f"{name(view, fighter)} has already attacked that goo this turn.", "Y.6C")

    def label(self, view: View, ship: Ship) -> str:
        return f"{card_name(view, ship, self.by)}: attack the goo that was {card_name(view, ship, self.goo)}"

    def carry_out(self, table: Table, ship: Ship) -> None:
        fighter = need_passenger(table, ship, self.by)
        goo = next(each for each in ship.passengers if each.card == self.goo)
        fighter.fought.append(self.goo)
        fighter.stress += 1
        roll, target = table.roll("attacking the goo"), goo_hardness(table, ship, goo) - (goo.goo or 0)
        tell(table, ship, "goo-fought", f"{name(table, fighter)} attacks, rolling {roll} for under {target}.")
        if roll < target:
            kill(table, ship, goo, name(table, fighter))
        if roll > 2 * badges(table, ship, fighter):
            accident(table, ship, fighter)
