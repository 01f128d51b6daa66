"""Site refuelling: from a factory, by ISRU, with dirt, or by scooping an atmosphere (H5)."""

from collections.abc import Iterator
from typing import ClassVar, Literal, Self

from rules.components import MAX_WET_MASS, Board, FuelStrip, Site
from rules.components.effects import RefuelFactor, Scoop
from rules.engine import Consent, Refusal, Table, View, seat_name
from rules.engine.wording import count
from rules.solar import hooks
from rules.solar.factions import check_felony, felony_vetoes
from rules.solar.flight.launch import push_consents
from rules.solar.hooks import Fuel, Tap, Use
from rules.solar.operations.operation import Operation
from rules.solar.sites.claims import Claims
from rules.solar.sites.isru import check_wet_enough, effects_at, hydration, isru_rating, use_tool
from rules.solar.stacks import cargo
from rules.solar.stacks.fuel import add_fuel, describe_tank, fuelled_craft, has_dirt_thruster, tank_of
from rules.solar.stacks.model import ROCKET, Stack, Stacks
from rules.solar.turn import check_unmoved, mark_moved

FACTORY_TANKS = 8
FACTORY_DIRT_TANKS = 20
SHOVELLED_TANKS = 10
SCOOPED_TANKS = 8


class Refuel(Operation, tag="refuel", frozen=True):
    """`card` is the ISRU unit; dirt needs none. `most` takes fewer tanks than are on offer."""

    specialties: ClassVar[tuple[str, ...]] = ("engineering",)

    method: Literal["isru", "factory", "scoop"]
    grade: str = "water"
    card: str | None = None
    most: int | None = None
    hijack: bool = False
    push: str | None = None
    craft: str = ROCKET

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        grades = ["water", "dirt", *hooks.EXTRA_GRADES.ask(view)]
        for stack in cls.receivers(view, seat):
            if view[Board].spaces[stack.at].hazard == "aerobrake":
                yield cls("scoop", craft=stack.id)
            if _factories(view, seat, stack.at):
                yield from (
                    cls("factory", g, hijack=hijack, craft=stack.id)
                    for g in grades
                    for hijack in (False, True)
                )
            if stack.at in view[Board].sites:
                pieces = [
                    piece for here in view[Stacks].at(stack.at) for piece in here.cards if piece.owner == seat
                ]
                tools = [piece.card for piece in pieces if cargo.face_of(view, piece).isru is not None]
                yield from (
                    cls("isru", grade, tool, craft=stack.id) for grade in grades for tool in [None, *tools]
                )

    @classmethod
    def receivers(cls, view: View, seat: str) -> list[Stack]:
        return fuelled_craft(view, seat)

    def receiver(self, view: View, seat: str) -> Stack:
        return tank_of(view, seat, self.craft)[0]

    def room(self, view: View, seat: str) -> int:
        return view[FuelStrip].room(tank_of(view, seat, self.craft)[1].position)

    def check_dirt(self, view: View, stack: Stack) -> None:
        if not has_dirt_thruster(view, stack):
            raise Refusal(f"Dirt is loaded only if the {stack.name} has a working dirt thruster.", "H5")
        if self.card:
            raise Refusal("Digging dirt into the tank needs no ISRU card.", "H5")

    def load(self, table: Table, seat: str, tanks: int) -> str:
        """Take the fuel aboard, and say where that leaves the craft."""
        _, tank = tank_of(table, seat, self.craft)
        add_fuel(table, tank, tanks, self.grade)
        return describe_tank(table, tank)

    def check_operation(self, view: View, seat: str) -> None:
        stack = self.receiver(view, seat)
        if self.grade not in ("water", "dirt", *hooks.EXTRA_GRADES.ask(view)):
            raise Refusal(f'There is no "{self.grade}" fuel in this game.', "E4")
        if self.most is not None and self.most < 1:
            raise Refusal("Take at least one tank.", "H5")
        if self.hijack and self.method != "factory":
            raise Refusal("Only a factory can be hijacked.", "Hijacking")
        if (self.card and self.method != "isru") or (self.push and not self.card):
            raise Refusal("Only an ISRU refuel uses a card.", "H5")
        if self.method == "scoop" and self.grade != "water":
            raise Refusal("Scooping gives only water.", "H5.3")
        if self.grade == "dirt":
            self.check_dirt(view, stack)
        self.output(view, seat)
        if not self.room(view, seat):
            raise Refusal(f"The {stack.name} is full: wet mass goes up to {MAX_WET_MASS}.", "Maximum Mass")

    def output(self, view: View, seat: str) -> Fuel:
        """Raises a refusal if there is nothing to be had."""
        stack, tap = self.receiver(view, seat), self.tap(view, seat)
        if self.method == "scoop":
            fuel = _scoop(view, stack)
        elif self.method == "factory":
            fuel = self._factory(view, seat, stack, tap.sites[0])
        else:
            fuel = self._dig(view, seat, tap.sites[0])
        tanks, how = hooks.FUEL.of(view, fuel, seat, stack, tap)
        for face, effect in effects_at(view, stack.at, RefuelFactor):
            tanks, how = tanks * effect.factor, f"{how}, × {effect.factor} ({face.name})"
        for bonus in hooks.FUEL_BONUS.ask(view, seat, tap):
            tanks, how = tanks + bonus.amount, f"{how}, + {bonus.amount} ({bonus.source})"
        return Fuel(tanks, how)

    def tanks(self, view: View, seat: str) -> int:
        """What does not fit is forgone (R23)."""
        room = self.room(view, seat)
        return min(self.output(view, seat).tanks, room, self.most or room)

    def tools(self) -> tuple[str, ...]:
        return (self.card,) if self.card else ()

    def consents(self, view: View, seat: str) -> list[Consent]:
        if self.method != "factory":
            return push_consents(self.push)
        site = self.tap(view, seat).sites[0]
        owner = view[Claims].held[site.id].owner
        if self.hijack:
            request = f"to hijack the factory on {site.name} for fuel"
            return felony_vetoes(view, seat, self.receiver(view, seat).at, owner, request, "Hijacking")
        return [Consent(owner, "refuel", f"to refuel from the factory on {site.name}", "H5.1")] * (
            owner != seat
        )

    def warnings(self, view: View, seat: str) -> list[str]:
        stack = self.receiver(view, seat)
        aboard = [stack.tank.grade] if stack.tank and cargo.fuel_steps(view, stack) else []
        grades = {hooks.GRADE.of(view, self.grade), *aboard}
        needed = {face.engine.grade for face in cargo.working(view, [stack]) if face.engine}
        if "dirt" in grades and needed - {"dirt"}:
            return ["The whole tank will count as dirt, which only a dirt thruster can burn."]
        if "water" in grades and "isotope" in needed:
            return ["The whole tank will count as water, which a gigawatt thruster cannot burn."]
        return []

    def describe(self, view: View, seat: str) -> str:
        source = {"isru": "digging", "factory": "the factory", "scoop": "scooping"}[self.method]
        if self.card:
            source = cargo.face_of(view, cargo.locate(view, self.card)[1]).name
        verb = "Hijack" if self.hijack else "Refuel"
        target = "" if self.craft == ROCKET else f" for the {self.receiver(view, seat).name}"
        return f"{verb} {count(self.tanks(view, seat), 'tank')} of {self.grade}{target} ({source})"

    def operate(self, table: Table, seat: str) -> None:
        stack, tap = self.receiver(table, seat), self.tap(table, seat)
        tanks, how = self.tanks(table, seat), self.output(table, seat).how
        hooks.REFUELLED.fire(table, seat, tap)
        result = self.load(table, seat, tanks)
        if self.method == "scoop":
            mark_moved(table, stack)
        took = f"{stack.title} takes on {count(tanks, 'tank')} at {table[Board].label(stack.at)}"
        table.announce("refuelled", seat, f"{took} [{how}]: {result}.", tanks=tanks, at=stack.at)
        if self.card:
            use_tool(table, self.card)

    def tap(self, view: View, seat: str) -> Tap:
        at, board = self.receiver(view, seat).at, view[Board]
        if self.method == "scoop":
            return Tap(self.method, self.grade, ())
        factories = _factories(view, seat, at) if self.method == "factory" else []
        if factories:
            return Tap(self.method, self.grade, tuple(factories))
        sites = [board.sites[space] for space in cargo.same_space(view, seat, at) if space in board.sites]
        if not sites:
            raise Refusal(
                f"Your {self.receiver(view, seat).name} is at {board.label(at)}, not on a site.", "H5"
            )
        if self.method == "factory":
            raise Refusal(f"{sites[0].name} has no factory.", "H5.1")
        tool_at = cargo.locate(view, self.card)[0].at if self.card else at
        return Tap(self.method, self.grade, (next((site for site in sites if site.id == tool_at), sites[0]),))

    def _factory(self, view: View, seat: str, stack: Stack, site: Site) -> Fuel:
        owner = view[Claims].held[site.id].owner
        if self.hijack:
            if owner == seat:
                raise Refusal("That factory is your own.", "Hijacking")
            check_felony(view, seat, stack.at, "Hijacking", owner)
        tanks = FACTORY_DIRT_TANKS if self.grade == "dirt" else FACTORY_TANKS
        return Fuel(tanks, f"{tanks} from {seat_name(owner)}'s {'hijacked ' * self.hijack}factory")

    def _dig(self, view: View, seat: str, site: Site) -> Fuel:
        if self.card is None and self.grade != "dirt":
            raise Refusal(f"Name the card whose ISRU digs for the {self.grade}.", "H5.2")
        if self.card:
            stack, piece = cargo.locate_own(view, seat, self.card)
            if stack.at != site.id:
                raise Refusal(f"{cargo.face_of(view, piece).name} is not on {site.name}.", "H5.2")
            rating, water = isru_rating(view, stack, piece, self.push), hydration(view, site)
            cargo.check_operational(view, stack, piece, Use("operate"))
            if self.grade != "dirt":
                check_wet_enough(view, site, rating, "H5.2")
                return Fuel(1 + water - rating.value, f"1 + hydration {water} - ISRU {rating.value}")
        return Fuel(SHOVELLED_TANKS, f"{SHOVELLED_TANKS} of dirt")


def _factories(view: View, seat: str, at: str) -> list[Site]:
    """Those in reach that belong to one seat: the refueller's own if it has any there."""
    held, sites = view[Claims].held, view[Board].sites
    near = [
        sites[space] for space in cargo.same_space(view, seat, at) if space in held and held[space].factory
    ]
    near += [site for site in hooks.FACTORIES_IN_REACH.ask(view, seat, at) if site not in near]
    owners = [held[site.id].owner for site in near]
    return [site for site in near if held[site.id].owner == (seat if seat in owners else owners[0])]


def _scoop(view: View, stack: Stack) -> Fuel:
    """The craft must have begun the turn on the aerobrake, and it forgoes its move (R101)."""
    space = view[Board].spaces[stack.at]
    on_arrival = hooks.SCOOPS_ON_ARRIVAL.of(view, False)
    if space.hazard != "aerobrake" or (space.zone == "earth" and not on_arrival):
        where = "" if on_arrival else " outside the Earth zone"
        raise Refusal(f"Scooping is done on an aerobrake hazard{where}.", "H5.3")
    if not stack.tank or not cargo.effects_in(view, [stack], Scoop):
        raise Refusal("Scooping needs a working scoop aboard the rocket.", "H5.3")
    try:
        if not on_arrival:
            check_unmoved(view, stack)
    except Refusal as refusal:
        raise Refusal(f"Scooping takes the craft's whole move. {refusal.reason}", "H5.3") from refusal
    return Fuel(SCOOPED_TANKS, f"{SCOOPED_TANKS} scooped")
