"""Site refuelling: at a factory, by ISRU, with dirt, or by scooping an atmosphere (H5)."""

from collections.abc import Iterator
from typing import Literal, Self

from rules.components import MAX_WET_MASS, Board, FuelStrip, Site
from rules.components.effects import RefuelFactor, Scoop
from rules.engine import Consent, Refusal, Table, View, seat_name
from rules.solar.factions import check_felony, felony_vetoes
from rules.solar.flight.launch import push_consents
from rules.solar.operations.operation import Operation
from rules.solar.sites.claims import Claims
from rules.solar.sites.isru import check_wet_enough, effects_at, hydration, isru_rating
from rules.solar.stacks import cargo
from rules.solar.stacks.fuel import add_fuel, describe_tank, has_dirt_thruster, rocket_of
from rules.solar.stacks.model import ROCKET, Stack, Stacks
from rules.solar.turn import check_unmoved, mark_moved
from rules.solar.wording import count

FACTORY_TANKS = {"water": 8, "dirt": 20}
SHOVELLED_TANKS = 10
SCOOPED_TANKS = 8


class Refuel(Operation, tag="refuel", frozen=True):
    """`card` is the ISRU unit, needed for water only. `most` takes fewer tanks than are on offer."""

    method: Literal["isru", "factory", "scoop"]
    grade: Literal["water", "dirt"] = "water"
    card: str | None = None
    most: int | None = None
    hijack: bool = False
    push: str | None = None

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        rocket = view[Stacks].get(seat, ROCKET)
        if rocket is None:
            return
        if rocket.at not in view[Board].sites:
            yield cls("scoop")
            return
        for hijack in (False, True):
            yield from (cls("factory", "water", hijack=hijack), cls("factory", "dirt", hijack=hijack))
        for face in cargo.working(view, view[Stacks].at(rocket.at, seat)):
            if face.isru is not None:
                yield cls("isru", card=face.card)
        yield cls("isru", "dirt")

    def check_operation(self, view: View, seat: str) -> None:
        rocket, tank = rocket_of(view, seat)
        if self.most is not None and self.most < 1:
            raise Refusal("Take at least one tank.", "H5")
        if self.hijack and self.method != "factory":
            raise Refusal("Only a factory can be hijacked.", "Hijacking")
        if (self.card or self.push) and (self.method, self.grade) != ("isru", "water"):
            raise Refusal("Only an ISRU refuel with water uses a card.", "H5")
        if self.grade == "dirt" and (self.method == "scoop" or not has_dirt_thruster(view, rocket)):
            raise Refusal("Dirt is dug on a site, for a rocket with a working dirt thruster aboard.", "H5")
        self.output(view, seat)
        if not view[FuelStrip].room(tank.position):
            raise Refusal(f"The rocket is already at the maximum wet mass of {MAX_WET_MASS}.", "Maximum Mass")

    def output(self, view: View, seat: str) -> tuple[int, str]:
        """The tanks on offer, and the arithmetic behind them. Raises a refusal if there are none."""
        rocket, _ = rocket_of(view, seat)
        if self.method == "scoop":
            tanks, how = _scoop(view, rocket)
        elif rocket.at not in view[Board].sites:
            raise Refusal(f"Your rocket is at {view[Board].label(rocket.at)}, not on a site.", "H5")
        elif self.method == "factory":
            tanks, how = self._factory(view, seat, view[Board].sites[rocket.at])
        else:
            tanks, how = self._dig(view, seat, view[Board].sites[rocket.at])
        for face, effect in effects_at(view, rocket.at, RefuelFactor):
            tanks, how = tanks * effect.factor, f"{how}, × {effect.factor} ({face.name})"
        return tanks, how

    def tanks(self, view: View, seat: str) -> int:
        """What does not fit is forgone (R23)."""
        room = view[FuelStrip].room(rocket_of(view, seat)[1].position)
        return min(self.output(view, seat)[0], room, self.most or room)

    def consents(self, view: View, seat: str) -> list[Consent]:
        if self.method != "factory":
            return push_consents(self.push)
        site = view[Board].sites[rocket_of(view, seat)[0].at]
        if self.hijack:
            return felony_vetoes(
                view, seat, site, f"to hijack the factory on {site.name} for fuel", "Hijacking"
            )
        owner = view[Claims].held[site.id].owner
        return [Consent(owner, "refuel", f"to refuel at the factory on {site.name}", "H5.1")] * (
            owner != seat
        )

    def warnings(self, view: View, seat: str) -> list[str]:
        rocket, tank = rocket_of(view, seat)
        needs_water = any(
            face.engine and face.engine.grade != "dirt" for face in cargo.working(view, [rocket])
        )
        dirty = self.grade == "dirt" or (tank.grade == "dirt" and cargo.fuel_steps(view, rocket) > 0)
        return ["The whole tank will count as dirt, which only a dirt thruster can burn."] * (
            dirty and needs_water
        )

    def describe(self, view: View, seat: str) -> str:
        source = {"isru": "digging", "factory": "the factory", "scoop": "scooping"}[self.method]
        if self.card:
            source = cargo.face_of(view, cargo.locate(view, self.card)[1]).name
        verb = "Hijack" if self.hijack else "Refuel"
        return f"{verb} {count(self.tanks(view, seat), 'tank')} of {self.grade} ({source})"

    def operate(self, table: Table, seat: str) -> None:
        rocket, tank = rocket_of(table, seat)
        tanks, how = self.tanks(table, seat), self.output(table, seat)[1]
        add_fuel(table, tank, tanks, self.grade)
        if self.method == "scoop":
            mark_moved(table, rocket)
        took = f"{seat_name(seat)} takes on {count(tanks, 'tank')} at {table[Board].label(rocket.at)}"
        table.announce(
            "refuelled", seat, f"{took} [{how}]: {describe_tank(table, tank)}.", tanks=tanks, at=rocket.at
        )

    def _factory(self, view: View, seat: str, site: Site) -> tuple[int, str]:
        claim = view[Claims].held.get(site.id)
        if not (claim and claim.factory):
            raise Refusal(f"{site.name} has no factory.", "H5.1")
        if self.hijack:
            if claim.owner == seat:
                raise Refusal("That factory is your own.", "Hijacking")
            check_felony(view, seat, site, "Hijacking")
        tanks = FACTORY_TANKS[self.grade]
        return tanks, f"{tanks} from {seat_name(claim.owner)}'s {'hijacked ' * self.hijack}factory"

    def _dig(self, view: View, seat: str, site: Site) -> tuple[int, str]:
        if self.grade == "dirt":
            return SHOVELLED_TANKS, f"{SHOVELLED_TANKS} of dirt"
        if self.card is None:
            raise Refusal("Name the card whose ISRU digs for the water.", "H5.2")
        stack, piece = cargo.locate_own(view, seat, self.card)
        if stack.at != site.id:
            raise Refusal(f"{cargo.face_of(view, piece).name} is not on {site.name}.", "H5.2")
        cargo.check_operational(view, stack, piece)
        rating, water = isru_rating(view, stack, piece, self.push), hydration(view, site)
        check_wet_enough(view, site, rating, "H5.2")
        return 1 + water - rating.value, f"1 + hydration {water} - ISRU {rating.value}"


def _scoop(view: View, rocket: Stack) -> tuple[int, str]:
    """The rocket must have begun the turn on the aerobrake, and it forgoes its move (R101)."""
    space = view[Board].spaces[rocket.at]
    if space.hazard != "aerobrake" or space.zone == "earth":
        raise Refusal("Scooping is done on an aerobrake hazard outside the Earth zone.", "H5.3")
    if not any(face.having(Scoop) for face in cargo.working(view, [rocket])):
        raise Refusal("Scooping needs a working scoop aboard the rocket.", "H5.3")
    try:
        check_unmoved(view, rocket)
    except Refusal as refusal:
        raise Refusal(f"Scooping takes the rocket's whole move. {refusal.reason}", "H5.3") from refusal
    return SCOOPED_TANKS, f"{SCOOPED_TANKS} scooped"
