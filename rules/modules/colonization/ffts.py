"""Fungible fuel tanks: fuel carried as cargo (K6, R110). Each is a token, so it travels like a card."""

from collections.abc import Iterator
from typing import ClassVar, Self

from rules.components import LEO, MAX_DRY_MASS, FuelStrip
from rules.components.faces import GRADES
from rules.engine import Action, Refusal, Table, Timing, View, seat_name
from rules.engine.wording import count
from rules.solar import hooks
from rules.solar.operations.refuel import Refuel
from rules.solar.stacks import cargo
from rules.solar.stacks.fuel import describe_tank, fuelled_craft, mixture, tank_of
from rules.solar.stacks.model import LEO_STACK, ROCKET, Piece, Stack, Stacks, stack_name

FFT = "fft"
_MOST_AT_ONCE = 40


def ffts(view: View, stack: Stack, grade: str | None = None) -> list[Piece]:
    return [
        piece for piece in stack.cards if piece.card.startswith(f"{FFT}#") and grade in (None, piece.side)
    ]


def counts_as_wt(view: View, stack: Stack, piece: Piece) -> bool:
    is_fft = piece.card.startswith(f"{FFT}#")
    return is_fft and piece.side != "dirt" and not stack.flying and stack.at == cargo.depot(view, stack.owner)


def count_depot_ffts(view: View, wts: int, seat: str) -> int:
    return wts + sum(counts_as_wt(view, stack, piece) for stack, piece in cargo.in_play(view, seat))


def _new_ffts(table: Table, seat: str, grade: str, tanks: int) -> list[Piece]:
    return [cargo.new_token(table, FFT, hooks.GRADE.of(table, grade), seat) for _ in range(tanks)]


def _imagined(seat: str, grade: str, tanks: int) -> list[Piece]:
    return [Piece(f"{FFT}#", grade, seat)] * tanks


def _check_number(tanks: int, most: int, what: str) -> None:
    if not 1 <= tanks <= most:
        raise Refusal(
            f"You can {what} from 1 to {most} here." if most else f"There is nothing to {what}.", "K6"
        )


def _some_and_all(most: int) -> list[int]:
    return list(dict.fromkeys((1, most))) if most else []


class PackWts(Action, tag="pack-wts", frozen=True):
    """Turn WTs into water FFTs in a stack at the depot."""

    tanks: int
    to: str = ROCKET

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        return (
            cls(1, stack.id)
            for stack in view[Stacks].at(cargo.depot(view, seat), seat)
            if stack.id != LEO_STACK
        )

    def check(self, view: View, seat: str) -> None:
        _check_number(self.tanks, min(view.game.wts[seat], _MOST_AT_ONCE), "pack")
        cargo.check_destination(
            view, seat, self.to, cargo.depot(view, seat), _imagined(seat, "water", self.tanks)
        )

    def describe(self, view: View, seat: str) -> str:
        return f"Pack {self.tanks} WT into the {stack_name(self.to)} as cargo (FFT)"

    def perform(self, table: Table, seat: str) -> None:
        table.pay(seat, None, self.tanks)
        tokens = _new_ffts(table, seat, "water", self.tanks)
        stack = cargo.add_cards(table, seat, self.to, cargo.depot(table, seat), tokens)
        table.announce(
            "ffts-packed", seat, f"{stack.title} takes {self.tanks} WT aboard as FFTs.", at=stack.at
        )


class BankFfts(Action, tag="bank-ffts", frozen=True):
    """Turn FFTs at the depot back into WTs, on one's turn or whenever one is asked to pay or bid."""

    timing: ClassVar[Timing] = Timing.ANY_TIME

    tanks: int
    stack: str = LEO_STACK
    grade: str = "water"

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        for stack in view[Stacks].at(cargo.depot(view, seat), seat):
            for grade in ("water", "isotope"):
                yield from (
                    cls(tanks, stack.id, grade) for tanks in _some_and_all(len(ffts(view, stack, grade)))
                )

    def check(self, view: View, seat: str) -> None:
        if not _may_bank(view, seat):
            raise Refusal("FFTs are banked on your own turn, or when you are asked to pay or bid.", "K6")
        stack = view[Stacks].need(seat, self.stack)
        if stack.flying:
            raise Refusal(f"Your {stack.name} is in mid-move.", "K6")
        if stack.at != cargo.depot(view, seat) or self.grade == "dirt":
            raise Refusal("Only water and isotope FFTs in your home orbit count as WTs.", "K6")
        _check_number(self.tanks, len(ffts(view, stack, self.grade)), "bank")

    def describe(self, view: View, seat: str) -> str:
        return f"Bank {count(self.tanks, f'{self.grade} FFT')} from the {stack_name(self.stack)} as WT"

    def perform(self, table: Table, seat: str) -> None:
        table.pay(None, seat, self.tanks)
        table.announce("ffts-banked", seat, f"{seat_name(seat)} banks {count(self.tanks, 'FFT')} as WT.")
        cargo.remove_cards(table, ffts(table, table[Stacks].need(seat, self.stack), self.grade)[: self.tanks])


def _may_bank(view: View, seat: str) -> bool:
    asked = (choice for decision in view.decisions_for(seat) for choice in decision.choices)
    own_turn = seat == view.game.active and not view.blocking
    return own_turn or any(choice.cost or choice.spends for choice in asked)


def bank_to_cover(table: Table, seat: str, wts: int) -> None:
    """Bank just enough FFTs, water first, for the seat to have this many WTs."""
    for grade in ("water", "isotope"):
        for stack in table[Stacks].at(cargo.depot(table, seat), seat):
            tanks = min(wts - table.game.wts[seat], len(ffts(table, stack, grade)))
            if tanks > 0 and not stack.flying:
                BankFfts(tanks, stack.id, grade).perform(table, seat)


def bank_water_in_leo(table: Table) -> None:
    """Water left in the LEO stack beside the depot is simply money."""
    for stack in table[Stacks].at(LEO):
        if (
            stack.id == LEO_STACK
            and cargo.depot(table, stack.owner) == LEO
            and (water := ffts(table, stack, "water"))
        ):
            BankFfts(len(water)).perform(table, stack.owner)


class PourFfts(Action, tag="pour-ffts", frozen=True):
    """Turn FFTs aboard into fuel: the dry mass falls and the wet mass stays."""

    tanks: int
    grade: str = "water"
    craft: str = ROCKET

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        for stack in fuelled_craft(view, seat):
            for grade in GRADES:
                yield from (
                    cls(tanks, grade, stack.id) for tanks in _some_and_all(len(ffts(view, stack, grade)))
                )

    def check(self, view: View, seat: str) -> None:
        _check_number(self.tanks, len(ffts(view, tank_of(view, seat, self.craft)[0], self.grade)), "pour")

    def warnings(self, view: View, seat: str) -> list[str]:
        stack, tank = tank_of(view, seat, self.craft)
        mixed = tank.grade != self.grade and cargo.fuel_steps(view, stack)
        return [f"The whole tank will count as {mixture(view, tank, self.grade)}."] if mixed else []

    def describe(self, view: View, seat: str) -> str:
        return f"Pour {count(self.tanks, f'{self.grade} FFT')} into the {stack_name(self.craft)}'s tank"

    def perform(self, table: Table, seat: str) -> None:
        stack, tank = tank_of(table, seat, self.craft)
        tank.grade = mixture(table, tank, self.grade)
        poured = ffts(table, stack, self.grade)[: self.tanks]
        stack.cards = [piece for piece in stack.cards if piece not in poured]
        tank.dry = cargo.dry_mass(table, stack.cards)
        text = f"{stack.title} pours {count(self.tanks, 'FFT')} into its tank: {describe_tank(table, tank)}."
        table.announce("ffts-poured", seat, text, at=stack.at)
        cargo.tidy(table, stack)


class BottleFuel(Action, tag="bottle-fuel", frozen=True):
    """Turn whole tanks of fuel into FFTs aboard: the dry mass rises and the wet mass stays."""

    tanks: int
    craft: str = ROCKET

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        for stack in fuelled_craft(view, seat):
            yield from (cls(tanks, stack.id) for tanks in _some_and_all(cls._most(view, seat, stack.id)))

    @staticmethod
    def _most(view: View, seat: str, craft: str) -> int:
        tank = tank_of(view, seat, craft)[1]
        return min(view[FuelStrip].whole_tanks(tank.position, tank.dry), MAX_DRY_MASS - tank.dry)

    def check(self, view: View, seat: str) -> None:
        _check_number(self.tanks, self._most(view, seat, self.craft), "bottle")

    def describe(self, view: View, seat: str) -> str:
        return f"Bottle {count(self.tanks, 'tank')} of the {stack_name(self.craft)}'s fuel as FFT"

    def perform(self, table: Table, seat: str) -> None:
        stack, tank = tank_of(table, seat, self.craft)
        tokens = _new_ffts(table, seat, tank.grade, self.tanks)
        for token in tokens:
            token.moved = any(piece.moved for piece in stack.cards)
        stack.cards += tokens
        tank.dry += self.tanks
        cargo.tidy(table, stack)
        text = f"{stack.title} bottles {count(self.tanks, 'tank')} as FFTs: {describe_tank(table, tank)}."
        table.announce("fuel-bottled", seat, text, at=stack.at)


class RefuelFfts(Refuel, tag="refuel-ffts", frozen=True):
    """A site refuel that arrives as FFTs, in any of the seat's stacks there (R54)."""

    @classmethod
    def receivers(cls, view: View, seat: str) -> list[Stack]:
        return view[Stacks].of(seat)

    def receiver(self, view: View, seat: str) -> Stack:
        return view[Stacks].need(seat, self.craft)

    def room(self, view: View, seat: str) -> int:
        at = self.receiver(view, seat).at
        for tanks in range(self.output(view, seat).tanks, 1, -1):
            try:
                cargo.check_destination(view, seat, self.craft, at, _imagined(seat, self.grade, tanks))
            except Refusal:
                continue
            return tanks
        cargo.check_destination(view, seat, self.craft, at, _imagined(seat, self.grade, 1))
        return 1

    def check_dirt(self, view: View, stack: Stack) -> None:
        if self.method == "isru" and not self.card:
            raise Refusal("Dirt FFTs are dug by a card with an ISRU rating.", "H5.2")

    def warnings(self, view: View, seat: str) -> list[str]:
        return []

    def describe(self, view: View, seat: str) -> str:
        return f"{super().describe(view, seat)} as FFTs"

    def load(self, table: Table, seat: str, tanks: int) -> str:
        tokens = _new_ffts(table, seat, self.grade, tanks)
        cargo.add_cards(table, seat, self.craft, self.receiver(table, seat).at, tokens)
        return f"stowed as {self.grade} FFTs"
