"""Loading, cashing in and dumping a rocket's fuel (D1.2-D1.4), and grinding cards into it."""

from collections.abc import Iterator
from typing import Self

from rules.components import MAX_WET_MASS, Board, FuelStrip
from rules.components.cards import GRADES
from rules.engine import Action, Refusal, Table, View, seat_name
from rules.solar.stacks import cargo
from rules.solar.stacks.model import ROCKET, Piece, Stack, Stacks, Tank
from rules.solar.stacks.scrap import check_may_scrap
from rules.solar.turn import check_unmoved
from rules.solar.wording import count


def rocket_of(view: View, seat: str) -> tuple[Stack, Tank]:
    rocket = view[Stacks].get(seat, ROCKET)
    if rocket is None or rocket.tank is None:
        raise Refusal("You have no rocket. Transfer cards from another stack to form one.", "E4")
    return rocket, rocket.tank


def describe_tank(view: View, tank: Tank) -> str:
    strip = view[FuelStrip]
    steps = strip.steps(tank.position, tank.dry)
    fuel = f"{count(steps, 'step')} of {tank.grade}" if steps else "no fuel"
    wet = f"{strip.labels[tank.position]} ({strip.classes[tank.position].source})"
    return f"dry mass {tank.dry}, wet mass {wet}, {fuel}"


def add_fuel(view: View, tank: Tank, tanks: int, grade: str) -> None:
    """A mixture has the lowest grade in it, and an empty tank takes the grade of its load (R22)."""
    strip = view[FuelStrip]
    tank.grade = min(grade, tank.grade, key=GRADES.index) if strip.steps(tank.position, tank.dry) else grade
    tank.position = strip.shift(tank.position, tanks)


def has_dirt_thruster(view: View, stack: Stack, without: tuple[str, ...] = ()) -> bool:
    faces = [face for face in cargo.working(view, [stack]) if face.card not in without]
    return any(face.engine and face.engine.grade == "dirt" for face in faces)


def _check_at_depot(view: View, rocket: Stack, rule: str) -> None:
    if rocket.at != (depot := cargo.depot(view, rocket.owner)):
        board = view[Board]
        raise Refusal(
            f"Your WTs are in {board.label(depot)} and your rocket is at {board.label(rocket.at)}.", rule
        )


def _check_positive(amount: int, rule: str) -> None:
    if amount < 1:
        raise Refusal("The amount must be 1 or more.", rule)


class LoadFuel(Action, tag="load-fuel", frozen=True):
    tanks: int

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        rocket = view[Stacks].get(seat, ROCKET)
        if rocket and rocket.at == cargo.depot(view, seat):
            yield from map(cls, range(1, min(view.game.wts[seat], MAX_WET_MASS) + 1))

    def check(self, view: View, seat: str) -> None:
        rocket, tank = rocket_of(view, seat)
        _check_positive(self.tanks, "D1.2")
        _check_at_depot(view, rocket, "D1.2")
        if self.tanks > (wts := view.game.wts[seat]):
            raise Refusal(f"Each tank costs 1 WT: you want {self.tanks} and have {wts} WT.", "D1.2", wts=wts)
        if self.tanks > (room := view[FuelStrip].room(tank.position)):
            text = (
                f"There is room for {count(room, 'more tank')} below the maximum wet mass of {MAX_WET_MASS}."
            )
            raise Refusal(text, "Maximum Mass", room=room)

    def describe(self, view: View, seat: str) -> str:
        return f"Load {count(self.tanks, 'tank')} of fuel"

    def perform(self, table: Table, seat: str) -> None:
        rocket, tank = rocket_of(table, seat)
        table.pay(seat, None, self.tanks)
        add_fuel(table, tank, self.tanks, "water")
        text = f"{seat_name(seat)} loads {self.tanks} WT as fuel: {describe_tank(table, tank)}."
        table.announce("fuel-loaded", seat, text, tanks=self.tanks, at=rocket.at)


class CashFuel(Action, tag="cash-fuel", frozen=True):
    tanks: int

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        if rocket := view[Stacks].get(seat, ROCKET):
            yield from map(cls, range(1, cargo.cashable_tanks(view, rocket) + 1))

    def check(self, view: View, seat: str) -> None:
        rocket, tank = rocket_of(view, seat)
        _check_positive(self.tanks, "D1.3")
        _check_at_depot(view, rocket, "D1.3")
        if tank.grade == "dirt":
            raise Refusal("The tank holds dirt, which is worth nothing.", "D1.3")
        if self.tanks > (aboard := cargo.cashable_tanks(view, rocket)):
            raise Refusal(f"The rocket holds {count(aboard, 'whole tank')}.", "D1.3", tanks=aboard)

    def describe(self, view: View, seat: str) -> str:
        return f"Cash in {count(self.tanks, 'tank')} of fuel"

    def perform(self, table: Table, seat: str) -> None:
        _, tank = rocket_of(table, seat)
        tank.position = table[FuelStrip].shift(tank.position, -self.tanks)
        table.pay(None, seat, self.tanks)
        text = f"{seat_name(seat)} cashes in fuel for {self.tanks} WT: {describe_tank(table, tank)}."
        table.announce("fuel-cashed", seat, text, wts=self.tanks)


class DumpFuel(Action, tag="dump-fuel", frozen=True):
    """Steps along the black line, or whole tanks along the red one."""

    amount: int
    whole_tanks: bool = False

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        """The dumps that reach a lighter class, and the one that empties the tank."""
        rocket, strip = view[Stacks].get(seat, ROCKET), view[FuelStrip]
        if rocket and rocket.tank:
            aboard = cargo.fuel_steps(view, rocket)
            classes = [strip.classes[strip.burn(rocket.tank.position, steps)] for steps in range(aboard + 1)]
            for steps in range(1, aboard + 1):
                if classes[steps] != classes[steps - 1] or steps == aboard:
                    yield cls(steps)

    def check(self, view: View, seat: str) -> None:
        _, tank = rocket_of(view, seat)
        _check_positive(self.amount, "D1.4")
        strip = view[FuelStrip]
        aboard = (strip.whole_tanks if self.whole_tanks else strip.steps)(tank.position, tank.dry)
        if self.amount > aboard:
            raise Refusal(f"The rocket holds {count(aboard, self._unit)} of fuel.", "D1.4", aboard=aboard)

    def warnings(self, view: View, seat: str) -> list[str]:
        cashable = cargo.cashable_tanks(view, rocket_of(view, seat)[0])
        return ["Here you could cash whole tanks in for 1 WT each instead."] if cashable else []

    def describe(self, view: View, seat: str) -> str:
        return f"Dump {count(self.amount, self._unit)} of fuel"

    def perform(self, table: Table, seat: str) -> None:
        rocket, tank = rocket_of(table, seat)
        strip = table[FuelStrip]
        tank.position = (
            strip.shift(tank.position, -self.amount)
            if self.whole_tanks
            else strip.burn(tank.position, self.amount)
        )
        text = f"{seat_name(seat)} dumps {count(self.amount, self._unit)}: {describe_tank(table, tank)}."
        table.announce("fuel-dumped", seat, text)
        cargo.tidy(table, rocket)

    @property
    def _unit(self) -> str:
        return "whole tank" if self.whole_tanks else "step"


class Grind(Action, tag="grind", frozen=True):
    """Feed cards to a dirt thruster: the dry mass falls and the wet mass stays (R109)."""

    cards: tuple[str, ...]

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        rocket = view[Stacks].get(seat, ROCKET)
        if rocket and has_dirt_thruster(view, rocket):
            yield from (cls((piece.card,)) for piece in rocket.cards)

    def check(self, view: View, seat: str) -> None:
        rocket, tank = rocket_of(view, seat)
        cargo.check_named_once(self.cards, "Dirt Rocket")
        for card in self.cards:
            stack, piece = cargo.locate_own(view, seat, card)
            if stack is not rocket:
                raise Refusal(f"{cargo.face_of(view, piece).name} is not aboard your rocket.", "Dirt Rocket")
            check_may_scrap(view, seat, piece, at=None)
        if not has_dirt_thruster(view, rocket, without=self.cards):
            raise Refusal(
                "Grinding cards into fuel needs a working dirt thruster left aboard.", "Dirt Rocket"
            )
        check_unmoved(view, rocket)
        if cargo.dry_mass(view, self._kept(rocket)) == tank.dry:
            raise Refusal("That would not lower the dry mass, so it gives no fuel.", "Dirt Rocket")

    def describe(self, view: View, seat: str) -> str:
        return f"Grind {cargo.names_of(view, self._ground(view))} into dirt fuel"

    def perform(self, table: Table, seat: str) -> None:
        rocket, tank = rocket_of(table, seat)
        ground = self._ground(table)
        tank.dry, tank.grade = cargo.dry_mass(table, self._kept(rocket)), "dirt"
        names = cargo.names_of(table, ground)
        text = f"{seat_name(seat)} grinds {names} into fuel: {describe_tank(table, tank)}."
        table.announce("ground", seat, text, cards=list(self.cards), at=rocket.at)
        cargo.decommission(table, ground, voluntary=True)

    def _ground(self, view: View) -> list[Piece]:
        return [cargo.locate(view, card)[1] for card in self.cards]

    def _kept(self, rocket: Stack) -> list[Piece]:
        return [piece for piece in rocket.cards if piece.card not in self.cards]
