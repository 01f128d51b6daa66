"""Braking (Y.4D)."""

from collections import Counter
from collections.abc import Iterator
from typing import ClassVar, Self

from rules.engine import Refusal, Table, View
from rules.engine.wording import count, listed
from rules.interstellar.charts.starmap import GAS_GIANT, StarMap
from rules.interstellar.charts.tracks import Charts
from rules.interstellar.ending.colony import wreck
from rules.interstellar.exploration import explore, free_worlds, is_unexplored
from rules.interstellar.operations.operation import Operation
from rules.interstellar.ship import equipment
from rules.interstellar.ship.berths import Crowding, displaced
from rules.interstellar.ship.control import controller
from rules.interstellar.ship.decks import hand
from rules.interstellar.ship.losses import add_stress, discard, lose_bernals, lose_gear, tell
from rules.interstellar.ship.model import BERNAL, BERNALS, CUBE, PROTIUM, Fleet, Passenger, Ship, ship_of
from rules.interstellar.ship.orders import Order
from rules.interstellar.ship.passengers import brakes, card_names, name, rad_hardness

BRAKING_MASS = 30
MAG_SAIL, SURFER, DROGUE, SCOOP, BEAM_CORE = "mag-sail", "surfer", "drogue", "scoop", "beam-core"
_MASS_A_STEP = 10
_DIVE = "dive"


class Brake(Operation, tag="brake", frozen=True):
    """A mag-sail slows by `steps`, or by all that it can.

    `fuel` is what a beam-core burns or a beehive sheds: cards, "cube" and "bernal", once for each.
    """

    professions: ClassVar[tuple[str, ...]] = ("pilot",)
    rule: ClassVar[str] = "Y.4D"

    brake: str
    steps: int = 0
    fuel: tuple[str, ...] = ()

    @classmethod
    def options(cls, view: View, ship: Ship, worker: Passenger) -> Iterator[Self]:
        for brake in brakes(view, worker):
            if ship.beehive:
                bernals = max(0, BERNALS - ship.cubes // 2)
                yield cls(worker.card, brake, fuel=(BERNAL,) * bernals + (CUBE,) * 2 * (BERNALS - bernals))
            elif brake == BEAM_CORE:
                spare = (*hand(view, ship), *(CUBE,) * ship.cubes)
                for fuel in dict.fromkeys([(CUBE, CUBE), (BERNAL,), spare]):
                    yield cls(worker.card, brake, fuel=fuel)
            elif brake == MAG_SAIL:
                yield from (cls(worker.card, brake, n + 1) for n in range(int(equipment.speed(view, ship))))
            else:
                yield cls(worker.card, brake)

    def slowing(self, view: View, ship: Ship) -> int:
        if self.brake == BEAM_CORE:
            return min(ship.step, self._mass(view, ship) // _MASS_A_STEP)
        return (self.steps or int(equipment.speed(view, ship))) if self.brake == MAG_SAIL else 1

    def _mass(self, view: View, ship: Ship) -> int:
        return sum(equipment.mass_of(view, ship, card) for card in self.fuel)

    def check_work(self, view: View, ship: Ship, worker: Passenger) -> None:
        if self.brake not in (own := brakes(view, worker)):
            raise Refusal(f'{name(view, worker)} has no "{self.brake}" brake, but {listed(own)}.', self.rule)
        if ship.stopped:
            raise Refusal("The ship is at a dead stop already.", self.rule)
        if self.brake in ship.braked:
            raise Refusal(f"The {self.brake} brake has been used this turn.", self.rule)
        if self.fuel and not (ship.beehive or self.brake == BEAM_CORE):
            raise Refusal("Only a beam-core brake burns cards.", self.rule)
        if self.steps and (ship.beehive or self.brake != MAG_SAIL):
            raise Refusal("Only a starship's mag-sail can choose how many steps it slows.", self.rule)
        self._check_fuel(view, ship)
        if ship.beehive:
            self._check_beehive(view, ship)
        else:
            self._check_starship(view, ship)

    def _check_fuel(self, view: View, ship: Ship) -> None:
        for card, number in Counter(self.fuel).items():
            if card == CUBE:
                equipment.check_cubes(ship, number, self.rule)
            elif card == BERNAL:
                if number > len(ship.bernals):
                    lacking = f"{count(number, 'Bernal')}, and the ship has {len(ship.bernals)}"
                    raise Refusal(f"That takes {lacking}.", self.rule)
            elif number > 1:
                raise Refusal("Name each card once.", self.rule)
            else:
                equipment.check_held(view, ship, card, self.rule)

    def _check_beehive(self, view: View, ship: Ship) -> None:
        if PROTIUM not in ship.breakthroughs:
            raise Refusal("A beehive cannot be braked without the Protium Fusion breakthrough.", self.rule)
        if not set(self.fuel) <= {BERNAL, CUBE} or self._mass(view, ship) != BERNALS * _MASS_A_STEP:
            raise Refusal(
                "Stopping a beehive takes five Bernals, with two cubes in place of any one.", self.rule
            )

    def _check_starship(self, view: View, ship: Ship) -> None:
        starmap, working = view[StarMap], view[Charts].brakes[ship.step]
        if ship.wet >= BRAKING_MASS:
            raise Refusal(f"Brakes need a wet mass under {BRAKING_MASS}, and it is {ship.wet}.", self.rule)
        if self.brake not in working:
            raise Refusal(f"At step {ship.step}, only {listed(working)} brakes work.", self.rule)
        if not 0 <= self.steps <= (most := int(equipment.speed(view, ship))):
            raise Refusal(f"At speed {most}, a mag-sail slows by 1 to {most} steps.", self.rule)
        if self.brake == SURFER and starmap.clouds.isdisjoint([ship.at, *starmap.neighbours[ship.at]]):
            raise Refusal("A surfer brake works only in or next to a cloud.", self.rule)
        if self.brake in (DROGUE, SCOOP):
            unknown = ship.at in starmap.stars and is_unexplored(view, ship.at)
            if not unknown and GAS_GIANT not in view[Fleet].planets(ship.at):
                raise Refusal(f"A {self.brake} brake needs a gas giant, and there is none here.", self.rule)
        if self.brake == BEAM_CORE and (mass := self._mass(view, ship)) < _MASS_A_STEP:
            raise Refusal(f"A beam-core burns {_MASS_A_STEP} mass a step, and that is {mass}.", self.rule)

    def victims(self, view: View, ship: Ship) -> list[Passenger]:
        burnt = [human for human in ship.humans if human.card in self.fuel]
        return [] if ship.beehive else burnt or displaced(ship, self.fuel.count(BERNAL))

    def touches(self, view: View, ship: Ship) -> tuple[str, ...]:
        return self.fuel

    def cautions(self, view: View, ship: Ship) -> list[str]:
        if ship.beehive:
            return ["A beehive that stops can never start again."]
        if self.brake in (DROGUE, SCOOP):
            return ["A roll of 1 destroys the ship."]
        if self.brake == BEAM_CORE and (steps := self.slowing(view, ship)) > 1:
            return [f"After the move, a roll under {steps} destroys the ship."]
        return equipment.engine_warnings(view, ship, self.fuel)

    def job(self, view: View, ship: Ship) -> str:
        by = "to a stop" if ship.beehive else f"by {count(self.slowing(view, ship), 'step')}"
        tally = Counter(self.fuel)
        spent = [
            count(tally.pop(kind), noun) for kind, noun in ((BERNAL, "Bernal"), (CUBE, "cube")) if tally[kind]
        ]
        spent += [card_names(view, ship, [card]) for card in tally]
        return f"{self.brake} brake {by}" + f", spending {listed(spent)}" * bool(spent)

    def work(self, table: Table, ship: Ship, worker: Passenger) -> None:
        steps, who = ship.step if ship.beehive else self.slowing(table, ship), name(table, worker)
        ship.braked.append(self.brake)
        if not ship.beehive and self.brake in (DROGUE, SCOOP) and not _skim(table, ship):
            return
        for card in self.fuel:
            if card == BERNAL:
                lose_bernals(ship, 1)
            elif card == CUBE:
                ship.cubes -= 1
            else:
                discard(table, ship, card)
        ship.shift_speed(-steps)
        if self.brake == BEAM_CORE and not ship.beehive:
            ship.antimatter = steps
            equipment.adjust_mass(table, ship, -_MASS_A_STEP * steps)
        tell(table, ship, "braked", f"{who} brakes by {self.brake}, to {_pace(ship)}.", step=ship.step)
        if (
            self.brake == SCOOP
            and ship.stopped
            and not ship.beehive
            and equipment.needs_gas_giant(table, ship)
        ):
            ship.wet = table[Charts].spot(ship.wet + 10)
            tell(table, ship, "refuelled", f"The scoop brings the wet mass to {ship.wet}.")
        table.push(Crowding(ship=ship.id))


def _pace(ship: Ship) -> str:
    return f"step {ship.step}" if ship.step else "a dead stop"


def _skim(table: Table, ship: Ship) -> bool:
    """Through a gas giant's air. False if there is none, or the ship breaks up."""
    if is_unexplored(table, ship.at):
        explore(table, ship, ship.at)
    if GAS_GIANT not in table[Fleet].planets(ship.at):
        tell(table, ship, "brake-failed", "With no gas giant, the brake fails.")
        return False
    if table.roll("crash hazard at the gas giant") == 1:
        wreck(table, ship, "the gas giant", bail=True)
        return False
    level = table.roll("radiation at the gas giant")
    shaken = [each for each in ship.passengers if rad_hardness(table, each) < level]
    add_stress(shaken, 1)
    who = card_names(table, ship, (each.card for each in shaken)) if shaken else "nobody"
    tell(table, ship, "radiation", f"The ship holds together. Radiation of level {level} stresses {who}.")
    return True


class StarDive(Order, tag="star-dive", frozen=True):
    """Any alert passenger can fly it, with no disc."""

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        if ship_of(view, seat).trail:
            yield cls()

    def check_aboard(self, view: View, ship: Ship) -> None:
        if ship.stopped or ship.at not in view[StarMap].stars:
            raise Refusal("A dive needs a ship that is moving, at a star.", "Y.4D")
        if not any(
            each.discs and controller(view, ship, each.card) == view.game.active for each in ship.alert
        ):
            raise Refusal("None of your passengers is alert to fly the dive.", "Y.4D")
        if _DIVE in ship.braked:
            raise Refusal("The ship has already dived this turn.", "Y.4D")

    def touches(self, view: View, ship: Ship) -> tuple[str, ...]:
        """The captain's course stands as leave to dive at its end, if that is a world to settle."""
        return () if ship.at == ship.destination and ship.at in free_worlds(view) else (BERNAL,)

    def cautions(self, view: View, ship: Ship) -> list[str]:
        return [f"A roll under {4 if ship.beehive else 6} kills everyone. Any other strips the ship bare."]

    def label(self, view: View, ship: Ship) -> str:
        return f"dive through {view[StarMap].label(ship.at)} to brake"

    def carry_out(self, table: Table, ship: Ship) -> None:
        ship.braked.append(_DIVE)
        die, least = table.roll("star dive"), 4 if ship.beehive else 6
        tell(table, ship, "star-dive", f"The ship dives into the star, rolling {die} for at least {least}.")
        if die < least:
            wreck(table, ship, "the star")
            return
        ship.shift_speed(-1)
        lose_bernals(ship, len(ship.bernals))
        for gear in list(ship.stack):
            lose_gear(table, ship, gear, "the dive")
        tell(table, ship, "braked", f"It comes out with no Bernal, at {_pace(ship)}.", step=ship.step)
        table.push(Crowding(ship=ship.id))
