"""Free actions at the bank: buying, selling, depositing and withdrawing isotope (4C1b, 4C2d, 4C2e)."""

from collections.abc import Iterator
from typing import Self

from rules.components import Board
from rules.engine import Action, Consent, Refusal, Table, View, seat_name
from rules.engine.wording import count
from rules.modules.colonization.ffts import FFT, ffts
from rules.modules.gigawatt.isotopes import ISOTOPE
from rules.modules.isobank.money import RATE, exchange, most_to_buy
from rules.modules.isobank.vault import Vault, banked, counter, credit
from rules.solar.stacks import cargo
from rules.solar.stacks.model import OUTPOST, Piece, Stacks, stack_name


def _one_and_all(most: int) -> list[int]:
    return sorted({1, most}) if most > 0 else []


def _check_number(isotopes: int, most: int, limit: str) -> None:
    if isotopes < 1:
        raise Refusal("The number of isotopes must be 1 or more.", "4C1")
    if isotopes > most:
        raise Refusal(limit, "4C1", most=most)


def _check_banked(view: View, seat: str, isotopes: int) -> None:
    held = banked(view, seat)
    _check_number(isotopes, held, f"{seat_name(seat)} has {count(held, 'isotope')} in the bank.")


def _check_rival(view: View, seat: str, rival: str) -> None:
    if rival == seat or rival not in view.playing:
        raise Refusal("Name another player who is still in the game.", "4C1")


def _where(view: View, seat: str) -> str:
    bank = "The isobank" if view[Vault].at else "Your depot"
    return f"{bank} is at {view[Board].label(counter(view, seat))}"


class BuyIsotopes(Action, tag="buy-isotopes", frozen=True):
    """From the pool, or from a `seller`, who names the price."""

    isotopes: int
    seller: str | None = None

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        if view[Vault].monetized:
            yield from map(cls, _one_and_all(most_to_buy(view, seat)))
            yield from (cls(1, seller) for seller in view[Vault].deposits)

    def check(self, view: View, seat: str) -> None:
        if not view[Vault].monetized:
            raise Refusal("Isotope cannot be bought until somebody has mined the first.", "4C1")
        if seat not in view[Vault].builders:
            raise Refusal("You cannot hold isotope until you have built a GW thruster.", "4C1")
        if self.seller is not None:
            _check_rival(view, seat, self.seller)
            _check_banked(view, self.seller, self.isotopes)
            return
        most = most_to_buy(view, seat)
        _check_number(self.isotopes, most, f"At {RATE} WT each, you can afford {count(most, 'isotope')}.")

    def consents(self, view: View, seat: str) -> list[Consent]:
        request = f"to take {count(self.isotopes, 'isotope')} from their account"
        return [Consent(self.seller, "isotopes", request, "4C1")] if self.seller else []

    def describe(self, view: View, seat: str) -> str:
        if self.seller:
            return f"Ask {seat_name(self.seller)} to sell you {count(self.isotopes, 'isotope')}"
        return f"Buy {count(self.isotopes, 'isotope')} for {RATE * self.isotopes} WT"

    def perform(self, table: Table, seat: str) -> None:
        if self.seller is None:
            exchange(table, seat, self.isotopes)
            return
        credit(table, self.seller, -self.isotopes)
        credit(table, seat, self.isotopes)
        text = f"{seat_name(self.seller)} makes over {count(self.isotopes, 'isotope')} to {seat_name(seat)}."
        table.announce("isotopes-traded", seat, text)


class SellIsotopes(Action, tag="sell-isotopes", frozen=True):
    """The isobanker needs a `broker`, who may ask a fee."""

    isotopes: int
    broker: str | None = None

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        if seat == view[Vault].banker:
            yield from (cls(1, broker) for broker in view.playing if banked(view, seat))
        else:
            yield from map(cls, _one_and_all(banked(view, seat)))

    def check(self, view: View, seat: str) -> None:
        _check_banked(view, seat, self.isotopes)
        if (seat == view[Vault].banker) != (self.broker is not None):
            raise Refusal("The isobanker, and nobody else, must ask another player to sell for them.", "4C2")
        if self.broker is not None:
            _check_rival(view, seat, self.broker)

    def consents(self, view: View, seat: str) -> list[Consent]:
        wts = RATE * self.isotopes
        request = f"to sell {count(self.isotopes, 'isotope')} through them, for {wts} WT"
        return [Consent(self.broker, "broker", request, "4C2", proceeds=wts)] if self.broker else []

    def describe(self, view: View, seat: str) -> str:
        through = f" through {seat_name(self.broker)}" if self.broker else ""
        return f"Sell {count(self.isotopes, 'isotope')} for {RATE * self.isotopes} WT{through}"

    def perform(self, table: Table, seat: str) -> None:
        exchange(table, seat, -self.isotopes)


class DepositIsotopes(Action, tag="deposit-isotopes", frozen=True):
    isotopes: int
    stack: str

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        for stack in view[Stacks].of(seat):
            yield from (cls(n, stack.id) for n in _one_and_all(len(ffts(view, stack, ISOTOPE))))

    def check(self, view: View, seat: str) -> None:
        stack = view[Stacks].need(seat, self.stack)
        if counter(view, seat) not in cargo.same_space(view, seat, stack.at):
            there = view[Board].label(stack.at)
            raise Refusal(f"{_where(view, seat)}, and your {stack.name} is at {there}.", "4C2")
        held = len(ffts(view, stack, ISOTOPE))
        _check_number(self.isotopes, held, f"Your {stack.name} carries {count(held, 'isotope FFT')}.")

    def describe(self, view: View, seat: str) -> str:
        return f"Deposit {count(self.isotopes, 'isotope')} from the {stack_name(self.stack)}"

    def perform(self, table: Table, seat: str) -> None:
        stack = table[Stacks].need(seat, self.stack)
        credit(table, seat, self.isotopes)
        paid = f"{seat_name(seat)} deposits {count(self.isotopes, 'isotope')}"
        text = f"{paid}, and has {banked(table, seat)} in the bank."
        table.announce("isotopes-deposited", seat, text, at=stack.at)
        cargo.remove_cards(table, ffts(table, stack, ISOTOPE)[: self.isotopes])


class WithdrawIsotopes(Action, tag="withdraw-isotopes", frozen=True):
    """They come out as FFTs of the seat's own type (4C1c), in a stack there or a new outpost."""

    isotopes: int
    to: str = OUTPOST

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        for isotopes in _one_and_all(banked(view, seat)):
            yield from (cls(isotopes, stack.id) for stack in view[Stacks].at(counter(view, seat), seat))

    def check(self, view: View, seat: str) -> None:
        _check_banked(view, seat, self.isotopes)
        at, stack = counter(view, seat), view[Stacks].get(seat, self.to)
        if stack and stack.at not in cargo.same_space(view, seat, at):
            raise Refusal(f"{_where(view, seat)}. Your {stack.name} must go there to load.", "4C2")
        cargo.check_destination(view, seat, self.to, at, [Piece(f"{FFT}#", ISOTOPE, seat)] * self.isotopes)

    def describe(self, view: View, seat: str) -> str:
        target = "a new outpost" if self.to == OUTPOST else f"the {stack_name(self.to)}"
        return f"Withdraw {count(self.isotopes, 'isotope')} into {target}"

    def perform(self, table: Table, seat: str) -> None:
        credit(table, seat, -self.isotopes)
        tokens = [cargo.new_token(table, FFT, ISOTOPE, seat) for _ in range(self.isotopes)]
        stack = cargo.add_cards(table, seat, self.to, counter(table, seat), tokens)
        text = f"{stack.title} draws {count(self.isotopes, 'isotope FFT')} from the bank."
        table.announce("isotopes-withdrawn", seat, text, at=stack.at)
