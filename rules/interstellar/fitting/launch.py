"""Weighing the ship, fuelling it and leaving (Y.1A-Y.1D)."""

from collections.abc import Iterator
from typing import Self

from rules.engine import Action, Refusal, Table, View
from rules.engine.wording import count
from rules.interstellar.charts.starmap import SOL
from rules.interstellar.charts.tracks import Charts
from rules.interstellar.ending.quitting import EndVoyage
from rules.interstellar.fitting.ideas import Stow
from rules.interstellar.fitting.search import Fitting, Search, check_searched, owed_searches, preparation
from rules.interstellar.fitting.table import SEED_PASSENGERS
from rules.interstellar.flight.exits import EXIT_NAMES, EXIT_RISKS, SolExit, check_exit
from rules.interstellar.operations.pilot import BRAKING_MASS
from rules.interstellar.ship import equipment
from rules.interstellar.ship.losses import tell
from rules.interstellar.ship.model import CUBE, Gear, Ship, ship_of
from rules.interstellar.ship.orders import check_captain
from rules.interstellar.ship.passengers import face
from rules.interstellar.turn import EndTurn, NextTurn
from rules.interstellar.variants import variant

MOST_DRY_MASS = 80
MOST_SEED_MASS = 9
TANKS_A_WT = 10


def takes_an_exit(ship: Ship) -> bool:
    return not ship.beehive and ship.at == SOL


def burns_fuel(view: View, ship: Ship) -> bool:
    """A beam-rider takes no tanks: it could never empty them, and they would put it over the braking mass."""
    gear = equipment.engine(view, ship)
    return gear is not None and bool(view[Charts].drives[gear.card, gear.side].fuel)


class Launch(Fitting, tag="launch", frozen=True):
    """Every WT left becomes ten tanks. With `dipole`, the Levitated Dipole stays black for twice the fuel."""

    exit: str = ""
    dipole: bool = False

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        for way in EXIT_NAMES if takes_an_exit(ship_of(view, seat)) else ("",):
            yield from (cls(way), cls(way, dipole=True))

    def masses(self, view: View, ship: Ship) -> tuple[int, int]:
        """Dry and wet, as spots on the strip."""
        mass, gear = equipment.laden_mass(view, ship), equipment.engine(view, ship)
        if self.dipole and gear:
            mass += face(view, Gear(gear.card)).advanced_mass - equipment.mass_of(view, ship, gear.card)
        dry = view[Charts].spot(mass)
        tanks = TANKS_A_WT * view.game.wts[ship.captain] * (1 + self.dipole) * burns_fuel(view, ship)
        return dry, view[Charts].spot(dry + tanks)

    def check_aboard(self, view: View, ship: Ship) -> None:
        ready, gear = preparation(ship), equipment.engine(view, ship)
        check_captain(view, ship)
        check_searched(view, ship)
        if len(ship.seats) > 1 and not set(ship.seats) <= set(ready.passed):
            raise Refusal("The ship leaves once every player has finished buying ideas.", "Y.8D")
        if gear is None:
            raise Refusal("The ship needs an engine: buy one from the engine deck.", "Y.1A")
        if self.dipole and (gear.card != equipment.DIPOLE or ready.converted):
            raise Refusal("Only a quick start's Levitated Dipole can stay black for double fuel.", "Y.1A")
        if not ready.converted:
            equipment.check_supported(view, ship, Gear(gear.card) if self.dipole else gear, "Y.1A")
        if not ship.passengers:
            raise Refusal("The ship has no passengers.", "Y.1A")
        if len(ship.housed) > ship.berths:
            text = f"{len(ship.housed)} humans would be alert, and the limit is {ship.berths}."
            raise Refusal(f"{text} Start some in the vats, or add a Bernal.", "Y.1F")
        self._check_mass(view, ship)
        if takes_an_exit(ship):
            check_exit(self.exit)
            if ready.exit not in ("", self.exit):
                raise Refusal(f"This ship leaves by the {EXIT_NAMES[ready.exit]} exit.", "Y.1C")
        elif self.exit:
            raise Refusal("Only a starship that starts at Sol takes a Sol exit.", "Y.1C")

    def _check_mass(self, view: View, ship: Ship) -> None:
        mass, seed = equipment.laden_mass(view, ship), variant(view).seed_ship
        most, rule = (MOST_SEED_MASS, "Y.8A") if seed else (MOST_DRY_MASS, "Y.1A")
        if mass > most and not ship.beehive:
            raise Refusal(f"The dry mass is {mass} with the hand, and the most is {most}.", rule, mass=mass)
        if seed and not 2 <= len(ship.passengers) <= SEED_PASSENGERS:
            raise Refusal("A seed ship carries two or three passengers.", rule)

    def cautions(self, view: View, ship: Ship) -> list[str]:
        dry, wet = self.masses(view, ship)
        found = {
            EXIT_RISKS.get(self.exit, ""): self.exit in EXIT_RISKS,
            "The ship has no fuel.": burns_fuel(view, ship) and wet == dry,
            f"A beam-rider slows only by brakes, which need a mass under {BRAKING_MASS}.": not ship.beehive
            and not burns_fuel(view, ship)
            and wet >= BRAKING_MASS,
            "The engine lacks supports, so it cannot burn.": not ship.beehive
            and not self.dipole
            and not equipment.drive(view, ship),
            "No human is aboard.": not ship.humans,
            "With no working electric generator, the Bernals start demoted.": bool(ship.bernals)
            and not equipment.powers_bernals(view, ship),
            "A free colonist or search is still unused.": preparation(ship).converted
            and bool(preparation(ship).picks or preparation(ship).free_searches),
        }
        return [text for text, applies in found.items() if applies]

    def label(self, view: View, ship: Ship) -> str:
        if ship.beehive:
            return "launch the beehive"
        dry, wet = self.masses(view, ship)
        way = f" by the {EXIT_NAMES[self.exit]} exit" if self.exit else ""
        fuel = count(view[Charts].fuel_steps(wet, dry), "fuel step")
        return f"launch{way}{', Dipole unpromoted' * self.dipole} (mass {dry} to {wet}: {fuel})"

    def carry_out(self, table: Table, ship: Ship) -> None:
        flown, gear = preparation(ship).converted, equipment.engine(table, ship)
        text = "The beehive sets out."
        if ship.beehive:
            ship.step = 1
        else:
            ship.dry, ship.wet = self.masses(table, ship)
            text = f"The starship is ready, with dry mass {ship.dry} and wet mass {ship.wet}."
        if self.dipole and gear:
            gear.side = "black"
        if not equipment.powers_bernals(table, ship):
            ship.bernals = [False] * len(ship.bernals)
        for seat in ship.seats:
            table.game.wts[seat] = 0
        ship.preparation = None
        tell(table, ship, "launched", text)
        table.push(NextTurn())
        if self.exit:
            table.push(SolExit(ship=ship.id, way=self.exit, flown=flown))


def ballast(view: View, ship: Ship) -> list[Stow]:
    """What a converted rocket that is too heavy to leave can best spare, and keep its engine and shields."""
    if ship.beehive or not ship.from_rocket or equipment.laden_mass(view, ship) <= MOST_DRY_MASS:
        return []
    machines = [each.card for kind in ("robonaut", "robot") for each in ship.passengers if each.kind == kind]
    supports = [gear.card for gear in ship.stack if gear != equipment.engine(view, ship)]

    def working(*lost: str) -> tuple[bool, bool]:
        return bool(equipment.drive(view, ship, lost)), equipment.powers_bernals(view, ship, lost)

    spare = [card for card in (*machines, *supports) if working(card) == working()]
    return [Stow(card, "behind") for card in [CUBE] * bool(ship.cubes) + spare]


def idle_moves(view: View, seat: str) -> Iterator[Action]:
    """Nothing is spent for an absent player. A ship that cannot leave as it stands is given up."""
    ship = ship_of(view, seat)
    yield EndTurn()
    if ship.preparation:
        yield from map(Search, owed_searches(view, ship)[:1])
        yield from ballast(view, ship)
        yield from Launch.candidates(view, seat)
        yield EndVoyage()
