"""3D printing, cubes, the hull and the drydock (Y.4A)."""

from collections.abc import Iterator
from typing import ClassVar, Self

from rules.engine import Refusal, Table, View
from rules.engine.wording import count, listed
from rules.interstellar.charts.starmap import FUEL
from rules.interstellar.charts.tracks import Charts
from rules.interstellar.exploration import is_back_at_sol
from rules.interstellar.operations.duties import needs_desperation
from rules.interstellar.operations.operation import Operation, check_cubes_in_play
from rules.interstellar.ship import equipment
from rules.interstellar.ship.berths import Crowding, displaced
from rules.interstellar.ship.decks import ENGINES, bury, deck_of, hand
from rules.interstellar.ship.losses import discard, lose_bernals, take_out, tell
from rules.interstellar.ship.model import BERNAL, BERNAL_MASS, CUBE, PROTIUM, Fleet, Gear, Passenger, Ship
from rules.interstellar.ship.passengers import (
    card_name,
    card_names,
    check_discs,
    disc_choices,
    is_passenger_card,
    name,
    need_passenger,
    new_passenger,
    suited,
)
from rules.interstellar.variants import variant

_WORN_OUT = 9


class Engineering(Operation, frozen=True):
    professions: ClassVar[tuple[str, ...]] = ("engineer",)
    rule: ClassVar[str] = "Y.4A"


def prints_badly(ship: Ship) -> bool:
    return not ship.bernals or ship.bernal_age >= _WORN_OUT


class Print(Engineering, tag="print", frozen=True):
    """With no `discs`, a machine keeps those it has, or takes the first profession that it is suited to."""

    card: str
    discs: tuple[str, ...] = ()

    @classmethod
    def options(cls, view: View, ship: Ship, worker: Passenger) -> Iterator[Self]:
        for card in hand(view, ship):
            if is_passenger_card(view, card):
                yield from (
                    cls(worker.card, card, d) for d in disc_choices(view, new_passenger(view, ship, card))
                )
            else:
                yield cls(worker.card, card)
        yield from (cls(worker.card, each.card) for each in ship.alert if not each.human)

    def check_work(self, view: View, ship: Ship, worker: Passenger) -> None:
        equipment.check_black(view, ship, self.card, self.rule)
        if ship.gear(self.card):
            raise Refusal(f"{card_name(view, ship, self.card)} is already in the ship's stack.", self.rule)
        if self.discs and not is_passenger_card(view, self.card):
            raise Refusal("Only robots and robonauts have professions.", "Y.3A")
        if self.discs:
            check_discs(view, new_passenger(view, ship, self.card), (), self.discs)
        if deck_of(view, ship, self.card) == ENGINES:
            side = "black" if self.card == equipment.DIPOLE else "purple"
            equipment.check_supported(view, ship, Gear(self.card, side), "Y.2B")

    def touches(self, view: View, ship: Ship) -> tuple[str, ...]:
        return (self.card,)

    def cautions(self, view: View, ship: Ship) -> list[str]:
        robot = deck_of(view, ship, self.card) == "robot"
        return ["With no Bernal younger than 9, a printed robot takes 2 stress."] * (
            robot and prints_badly(ship)
        )

    def job(self, view: View, ship: Ship) -> str:
        target = "itself" if self.card == self.by else card_name(view, ship, self.card)
        return f"3D print {target}" + f" as {listed(self.discs)}" * bool(self.discs)

    def work(self, table: Table, ship: Ship, worker: Passenger) -> None:
        text = f"{name(table, worker)} prints {card_name(table, ship, self.card)}"
        machine = ship.passenger(self.card)
        if machine is None:
            take_out(table, ship, self.card)
            ship.placed[self.card] = table.game.active
            if not is_passenger_card(table, self.card):
                ship.stack.append(Gear(self.card))
                tell(table, ship, "printed", f"{text}.")
                return
            ship.passengers.append(machine := new_passenger(table, ship, self.card))
            machine.duty = "done"
        rejuvenate(machine)
        machine.discs = list(self.discs) or machine.discs or suited(table, machine)[:1]
        if machine.used:
            machine.duty = "done"
        stress = 2 * (machine.kind == "robot" and prints_badly(ship))
        machine.stress += stress
        tell(
            table,
            ship,
            "printed",
            f"{text} at age 1, as {listed(machine.discs)}{', for 2 stress' * bool(stress)}.",
        )


def rejuvenate(machine: Passenger) -> None:
    machine.age = 1
    if machine.invented:
        machine.discs, machine.invented = [], ""


class Nanofacture(Engineering, tag="nanofacture", frozen=True):
    card: str

    @classmethod
    def options(cls, view: View, ship: Ship, worker: Passenger) -> Iterator[Self]:
        return (cls(worker.card, each.card) for each in ship.alert if not each.human)

    def supports(self, view: View, ship: Ship) -> tuple[str, ...]:
        """Those that go with it: the fewest, and if possible none that the engine needs."""
        ways = equipment.supports(view, ship, need_passenger(view, ship, self.card))
        spent = [tuple(unit.card for unit in (*way.power, *way.others)) for way in ways]
        return min(spent, key=lambda cards: (not equipment.drive(view, ship, cards), len(cards)), default=())

    def check_work(self, view: View, ship: Ship, worker: Passenger) -> None:
        check_cubes_in_play(view)
        machine = need_passenger(view, ship, self.card, self.rule)
        if machine.human:
            raise Refusal("Only a robonaut or an unpromoted robot can become a cube.", self.rule)
        equipment.check_supported(view, ship, machine, self.rule)

    def touches(self, view: View, ship: Ship) -> tuple[str, ...]:
        return (self.card, *self.supports(view, ship))

    def cautions(self, view: View, ship: Ship) -> list[str]:
        spent = self.supports(view, ship)
        also = [f"That also uses up {card_names(view, ship, spent)}."] * bool(spent)
        return also + equipment.engine_warnings(view, ship, (self.card, *spent))

    def job(self, view: View, ship: Ship) -> str:
        return f"turn {card_name(view, ship, self.card)} into a factory cube"

    def work(self, table: Table, ship: Ship, worker: Passenger) -> None:
        spent = self.supports(table, ship)
        text = (
            f"{name(table, worker)} makes a factory cube of {card_names(table, ship, (self.card, *spent))}."
        )
        discard(table, ship, self.card)
        for card in spent:
            lender = ship.passenger(card)
            if lender is None:
                discard(table, ship, card)
            elif lender.human:
                lender.reactor = False
            else:
                take_out(table, ship, card)
                bury(table, ship, card)
        ship.cubes += 1
        ship.placed[CUBE] = table.game.active
        tell(table, ship, "cube", text)


class Reconfigure(Engineering, tag="reconfigure", frozen=True):
    """Shed 10 mass for each two cubes, or for one Bernal (R165). `steps` is the change of speed."""

    cubes: int = 0
    bernal: bool = False
    steps: int = 0

    @classmethod
    def options(cls, view: View, ship: Ship, worker: Passenger) -> Iterator[Self]:
        for cubes, bernal in [(0, True), *((cubes, False) for cubes in range(2, ship.cubes + 1, 2))]:
            tens = cubes // 2 + bernal
            desperate = needs_desperation(view, ship, displaced(ship, bernal))
            for steps in (0, -tens, tens):
                yield cls(worker.card, cubes, bernal, steps, desperate=desperate)

    def check_work(self, view: View, ship: Ship, worker: Passenger) -> None:
        if ship.beehive:
            raise Refusal("A beehive tracks neither mass nor speed.", "Y.1B")
        if self.cubes < 0 or self.cubes % 2 or bool(self.cubes) == self.bernal:
            raise Refusal("Give up either one Bernal, or factory cubes in pairs.", self.rule)
        equipment.check_cubes(ship, self.cubes, self.rule)
        if self.bernal and not ship.bernals:
            raise Refusal("The ship has no Bernal.", self.rule)
        if self.steps and not (PROTIUM in ship.breakthroughs and equipment.drive(view, ship)):
            raise Refusal("Changing speed this way needs Protium Fusion and a working engine.", self.rule)
        if abs(self.steps) > self.cubes // 2 + self.bernal:
            raise Refusal("Each 10 mass shed changes the speed by one step at most.", self.rule)
        if not 0 <= ship.step + self.steps < len(view[Charts].speeds):
            raise Refusal(f"From step {ship.step}, that runs off the speed track.", "Y.5B")

    def victims(self, view: View, ship: Ship) -> list[Passenger]:
        return displaced(ship, self.bernal)

    def job(self, view: View, ship: Ship) -> str:
        shed = "a Bernal" if self.bernal else count(self.cubes, "cube")
        return f"reconfigure the hull, shedding {shed}" + f" (speed step {self.steps:+})" * bool(self.steps)

    def work(self, table: Table, ship: Ship, worker: Passenger) -> None:
        ship.cubes -= self.cubes
        lose_bernals(ship, self.bernal)
        equipment.adjust_mass(table, ship, -BERNAL_MASS * (self.cubes // 2 + self.bernal))
        ship.shift_speed(self.steps)
        figures = f"dry mass {ship.dry}, wet mass {ship.wet}, speed step {ship.step}"
        tell(table, ship, "reconfigured", f"{name(table, worker)} reconfigures the hull: {figures}.")
        table.push(Crowding(ship=ship.id, felony=True))


class Drydock(Engineering, tag="drydock", frozen=True):
    """Every machine is renewed but those to `spare`."""

    rebuild: bool = False
    spare: tuple[str, ...] = ()

    @classmethod
    def options(cls, view: View, ship: Ship, worker: Passenger) -> Iterator[Self]:
        invented = tuple(each.card for each in ship.alert if each.invented)
        return (cls(worker.card, rebuild, invented) for rebuild in (False, True))

    def cubes(self, view: View, ship: Ship) -> int:
        return (1 + 2 * self.rebuild) * (ship.beehive and variant(view).cubes)

    def check_work(self, view: View, ship: Ship, worker: Passenger) -> None:
        docked = ship.stopped and FUEL in view[Fleet].planets(ship.at)
        if not (ship.beehive or docked or is_back_at_sol(ship)):
            raise Refusal(
                "A starship drydocks only at a dead stop at a fuel planet, or back at Sol.", self.rule
            )
        equipment.check_cubes(ship, self.cubes(view, ship), self.rule)
        if self.rebuild and BERNAL not in ship.graveyard:
            raise Refusal("There is no Bernal in the graveyard to rebuild.", self.rule)

    def renewed(self, ship: Ship) -> list[Passenger]:
        return [each for each in ship.alert if not each.human and each.card not in self.spare]

    def touches(self, view: View, ship: Ship) -> tuple[str, ...]:
        return (BERNAL, *(each.card for each in self.renewed(ship)))

    def job(self, view: View, ship: Ship) -> str:
        return "drydock the ship" + " and rebuild a Bernal" * self.rebuild

    def work(self, table: Table, ship: Ship, worker: Passenger) -> None:
        ship.cubes -= self.cubes(table, ship)
        ship.bernal_age = 1
        for machine in self.renewed(ship):
            rejuvenate(machine)
        if self.rebuild:
            ship.graveyard.remove(BERNAL)
            ship.bernals.append(False)
            equipment.adjust_mass(table, ship, BERNAL_MASS)
        text = (
            f"{name(table, worker)} renews the hull and machines{', and rebuilds a Bernal' * self.rebuild}."
        )
        tell(table, ship, "drydock", text)
