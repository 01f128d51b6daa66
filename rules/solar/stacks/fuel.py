"""Loading, cashing in and dumping a rocket's fuel (D1.2-D1.4), and grinding cards into it."""

from collections.abc import Iterator
from typing import Self

from rules.components import MAX_WET_MASS, Board, FuelStrip
from rules.components.faces import GRADES
from rules.engine import Action, Refusal, Table, View, seat_name
from rules.engine.wording import count
from rules.solar import hooks
from rules.solar.hooks import Use
from rules.solar.stacks import cargo
from rules.solar.stacks.model import ROCKET, Piece, Stack, Stacks, Tank, stack_name
from rules.solar.stacks.scrap import check_may_scrap
from rules.solar.turn import check_unmoved


def tank_of(view: View, seat: str, craft: str = ROCKET) -> tuple[Stack, Tank]:
    if craft == ROCKET and not view[Stacks].get(seat, ROCKET):
        raise Refusal("You have no rocket. Transfer cards from another stack to form one.", "E4")
    stack = view[Stacks].need(seat, craft)
    if stack.tank is None:
        raise Refusal(f"Your {stack.name} has no fuel tank.", "E4")
    return stack, stack.tank


def fuelled_craft(view: View, seat: str) -> list[Stack]:
    return [stack for stack in view[Stacks].of(seat) if stack.tank]


def _for_craft(craft: str) -> str:
    return "" if craft == ROCKET else f" ({stack_name(craft)})"


def describe_tank(view: View, tank: Tank) -> str:
    strip = view[FuelStrip]
    steps = strip.steps(tank.position, tank.dry)
    fuel = f"{count(steps, 'step')} of {tank.grade}" if steps else "no fuel"
    wet = f"{strip.labels[tank.position]} ({strip.classes[tank.position].source})"
    return f"dry mass {tank.dry}, wet mass {wet}, {fuel}"


def mixture(view: View, tank: Tank, grade: str) -> str:
    """A mixture has the lowest grade in it, and an empty tank takes the grade of its load (R22)."""
    grade = hooks.GRADE.of(view, grade)
    is_empty = not view[FuelStrip].steps(tank.position, tank.dry)
    return grade if is_empty else min(grade, tank.grade, key=GRADES.index)


def add_fuel(view: View, tank: Tank, tanks: int, grade: str) -> None:
    tank.grade = mixture(view, tank, grade)
    tank.position = view[FuelStrip].shift(tank.position, tanks)


def has_dirt_thruster(view: View, stack: Stack, without: tuple[str, ...] = ()) -> bool:
    for piece in stack.cards:
        engine = None if piece.card in without else cargo.face_of(view, piece).engine
        use = Use("move", afterburning=bool(engine and engine.afterburn))
        if engine and engine.grade == "dirt" and not cargo.lacks(view, stack, piece, use):
            return True
    return False


def _check_at_depot(view: View, craft: Stack, rule: str) -> None:
    if craft.at != (depot := cargo.depot(view, craft.owner)):
        board = view[Board]
        raise Refusal(
            f"Your WTs are in {board.label(depot)} and your {craft.name} is at {board.label(craft.at)}.", rule
        )


def _check_positive(amount: int, rule: str) -> None:
    if amount < 1:
        raise Refusal("The amount must be 1 or more.", rule)


class LoadFuel(Action, tag="load-fuel", frozen=True):
    tanks: int
    craft: str = ROCKET

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        most = min(view.game.wts[seat], MAX_WET_MASS)
        for stack in fuelled_craft(view, seat):
            if stack.at == cargo.depot(view, seat):
                yield from (cls(tanks + 1, stack.id) for tanks in range(most))

    def check(self, view: View, seat: str) -> None:
        craft, tank = tank_of(view, seat, self.craft)
        _check_positive(self.tanks, "D1.2")
        _check_at_depot(view, craft, "D1.2")
        if self.tanks > (wts := view.game.wts[seat]):
            raise Refusal(f"Each tank costs 1 WT: you want {self.tanks} and have {wts} WT.", "D1.2", wts=wts)
        if self.tanks > (room := view[FuelStrip].room(tank.position)):
            text = (
                f"There is room for {count(room, 'more tank')} below the maximum wet mass of {MAX_WET_MASS}."
            )
            raise Refusal(text, "Maximum Mass", room=room)

    def warnings(self, view: View, seat: str) -> list[str]:
        craft, tank = tank_of(view, seat, self.craft)
        if tank.grade == "water" or not cargo.fuel_steps(view, craft):
            return []
        return [f"The tank holds {tank.grade}, so it will all count as {mixture(view, tank, 'water')}."]

    def describe(self, view: View, seat: str) -> str:
        return f"Load {count(self.tanks, 'tank')} of fuel{_for_craft(self.craft)}"

    def perform(self, table: Table, seat: str) -> None:
        craft, tank = tank_of(table, seat, self.craft)
        table.pay(seat, None, self.tanks)
        add_fuel(table, tank, self.tanks, "water")
        text = f"{seat_name(seat)} loads {self.tanks} WT as fuel: {describe_tank(table, tank)}."
        table.announce("fuel-loaded", seat, text, tanks=self.tanks, at=craft.at)


class CashFuel(Action, tag="cash-fuel", frozen=True):
    tanks: int
    craft: str = ROCKET

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        for stack in fuelled_craft(view, seat):
            yield from (cls(tanks + 1, stack.id) for tanks in range(cargo.cashable_tanks(view, stack)))

    def check(self, view: View, seat: str) -> None:
        craft, tank = tank_of(view, seat, self.craft)
        _check_positive(self.tanks, "D1.3")
        _check_at_depot(view, craft, "D1.3")
        if tank.grade == "dirt":
            raise Refusal("The tank holds dirt, which is worth nothing.", "D1.3")
        if self.tanks > (aboard := cargo.cashable_tanks(view, craft)):
            raise Refusal(
                f"The {stack_name(self.craft)} holds {count(aboard, 'whole tank')}.", "D1.3", tanks=aboard
            )

    def describe(self, view: View, seat: str) -> str:
        return f"Cash in {count(self.tanks, 'tank')} of fuel{_for_craft(self.craft)}"

    def perform(self, table: Table, seat: str) -> None:
        _, tank = tank_of(table, seat, self.craft)
        tank.position = table[FuelStrip].shift(tank.position, -self.tanks)
        table.pay(None, seat, self.tanks)
        text = f"{seat_name(seat)} cashes in fuel for {self.tanks} WT: {describe_tank(table, tank)}."
        table.announce("fuel-cashed", seat, text, wts=self.tanks)


class DumpFuel(Action, tag="dump-fuel", frozen=True):
    """Steps along the black line, or whole tanks along the red one."""

    amount: int
    whole_tanks: bool = False
    craft: str = ROCKET

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        """The dumps that reach a lighter class, and the one that empties the tank."""
        strip = view[FuelStrip]
        for stack in fuelled_craft(view, seat):
            aboard, full = cargo.fuel_steps(view, stack), tank_of(view, seat, stack.id)[1].position
            classes = [strip.classes[strip.burn(full, steps)] for steps in range(aboard + 1)]
            for steps in range(1, aboard + 1):
                if classes[steps] != classes[steps - 1] or steps == aboard:
                    yield cls(steps, craft=stack.id)

    def check(self, view: View, seat: str) -> None:
        _, tank = tank_of(view, seat, self.craft)
        _check_positive(self.amount, "D1.4")
        strip = view[FuelStrip]
        aboard = (strip.whole_tanks if self.whole_tanks else strip.steps)(tank.position, tank.dry)
        if self.amount > aboard:
            raise Refusal(
                f"The {stack_name(self.craft)} holds {count(aboard, self._unit)} of fuel.",
                "D1.4",
                aboard=aboard,
            )

    def warnings(self, view: View, seat: str) -> list[str]:
        cashable = cargo.cashable_tanks(view, tank_of(view, seat, self.craft)[0])
        return ["Here you could cash whole tanks in for 1 WT each instead."] if cashable else []

    def describe(self, view: View, seat: str) -> str:
        return f"Dump {count(self.amount, self._unit)} of fuel{_for_craft(self.craft)}"

    def perform(self, table: Table, seat: str) -> None:
        craft, tank = tank_of(table, seat, self.craft)
        strip = table[FuelStrip]
        tank.position = (
            strip.shift(tank.position, -self.amount)
            if self.whole_tanks
            else strip.burn(tank.position, self.amount)
        )
        text = f"{seat_name(seat)} dumps {count(self.amount, self._unit)}: {describe_tank(table, tank)}."
        table.announce("fuel-dumped", seat, text)
        cargo.tidy(table, craft)

    @property
    def _unit(self) -> str:
        return "whole tank" if self.whole_tanks else "step"


class Grind(Action, tag="grind", frozen=True):
    """Feed cards to a dirt thruster: the dry mass falls and the wet mass stays (R109)."""

    cards: tuple[str, ...]
    craft: str = ROCKET

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        for stack in fuelled_craft(view, seat):
            if has_dirt_thruster(view, stack):
                yield from (cls((piece.card,), stack.id) for piece in stack.cards)

    def check(self, view: View, seat: str) -> None:
        craft, tank = tank_of(view, seat, self.craft)
        cargo.check_named_once(self.cards, "Dirt Rocket")
        for card in self.cards:
            stack, piece = cargo.locate_own(view, seat, card)
            if stack is not craft:
                raise Refusal(
                    f"{cargo.face_of(view, piece).name} is not aboard your {craft.name}.", "Dirt Rocket"
                )
            hooks.REMOVABLE.check(view, stack, piece)
            check_may_scrap(view, seat, piece, at=None)
        if not has_dirt_thruster(view, craft, without=self.cards):
            raise Refusal(
                "Grinding cards into fuel needs a working dirt thruster left aboard.", "Dirt Rocket"
            )
        check_unmoved(view, craft)
        if cargo.dry_mass(view, self._kept(craft)) == tank.dry:
            raise Refusal("That would not lower the dry mass, so it gives no fuel.", "Dirt Rocket")

    def describe(self, view: View, seat: str) -> str:
        return f"Grind {cargo.names_of(view, self._ground(view))} into dirt fuel"

    def perform(self, table: Table, seat: str) -> None:
        craft, tank = tank_of(table, seat, self.craft)
        ground = self._ground(table)
        tank.dry, tank.grade = cargo.dry_mass(table, self._kept(craft)), hooks.GRADE.of(table, "dirt")
        names = cargo.names_of(table, ground)
        text = f"{seat_name(seat)} grinds {names} into fuel: {describe_tank(table, tank)}."
        table.announce("ground", seat, text, cards=list(self.cards), at=craft.at)
        cargo.decommission(table, ground, voluntary=True)

    def _ground(self, view: View) -> list[Piece]:
        return [cargo.locate(view, card)[1] for card in self.cards]

    def _kept(self, craft: Stack) -> list[Piece]:
        return [piece for piece in craft.cards if piece.card not in self.cards]
