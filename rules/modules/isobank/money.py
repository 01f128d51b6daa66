"""Isotope as money: monetization, paying with it, and its debasement (4C1)."""

from collections.abc import Iterator

from rules.engine import Action, Refusal, Table, View, seat_name
from rules.engine.wording import count
from rules.modules.colonization.ffts import BankFfts, counts_as_wt, ffts
from rules.modules.gigawatt.isotopes import GW_THRUSTER, ISOTOPE
from rules.modules.isobank.vault import Vault, banked, carried, counter, credit, is_isotope
from rules.solar.operations.refuel import Refuel
from rules.solar.stacks import cargo
from rules.solar.stacks.fuel import CashFuel
from rules.solar.stacks.model import Stacks

RATE = 10
"""WTs to the isotope."""

_INFLATION = 2


def saleable(view: View, seat: str) -> int:
    """The isobanker is a hoarder (4C2e)."""
    return 0 if seat == view[Vault].banker else banked(view, seat)


def exchange(table: Table, seat: str, isotopes: int) -> None:
    """Buy so many from the pool, or with a negative number sell them."""
    name, wts = seat_name(seat), RATE * abs(isotopes)
    payer, payee = (seat, None) if isotopes > 0 else (None, seat)
    table.pay(payer, payee, wts)
    credit(table, seat, isotopes)
    deed = f"{'buys' if isotopes > 0 else 'sells'} {count(abs(isotopes), 'isotope')} for {wts} WT"
    table.announce("isotopes-exchanged", seat, f"{name} {deed}, and has {banked(table, seat)} in the bank.")


def most_to_buy(view: View, seat: str) -> int:
    """Without selling isotope to pay for it."""
    return (view.free_wts(seat) - RATE * saleable(view, seat)) // RATE


def count_wealth(view: View, wts: int, seat: str) -> int:
    """In place of K6's count, by which an isotope FFT at the depot is worth 1 WT."""
    held = cargo.in_play(view, seat)
    water = sum(counts_as_wt(view, stack, piece) and not is_isotope(piece) for stack, piece in held)
    return wts + water + RATE * saleable(view, seat)


def raise_wts(table: Table, seat: str, wts: int) -> None:
    """Water FFTs first, and then as few isotopes as will do. The change stays in WTs."""
    for stack in table[Stacks].at(cargo.depot(table, seat), seat):
        tanks = min(wts - table.game.wts[seat], len(ffts(table, stack, "water")))
        if tanks > 0 and not stack.flying:
            BankFfts(tanks, stack.id).perform(table, seat)
    short = wts - table.game.wts[seat]
    if (isotopes := min(-(-short // RATE), saleable(table, seat))) > 0:
        exchange(table, seat, -isotopes)


def inflate(view: View, fee: int, seat: str) -> int:
    return fee * _INFLATION if view[Vault].monetized else fee


def earn(table: Table, seat: str, isotopes: int) -> None:
    credit(table, seat, isotopes)
    table.announce("isotopes-earned", seat, f"{seat_name(seat)} banks {count(isotopes, 'isotope')}.")


def check_isotope_use(view: View, seat: str, action: Action) -> None:
    if isinstance(action, BankFfts) and action.grade == ISOTOPE:
        raise Refusal(f"An isotope is worth {RATE} WT, not 1. Deposit it, and then sell it.", "4C1")
    if isinstance(action, Refuel) and action.grade == ISOTOPE and seat not in view[Vault].builders:
        raise Refusal("You cannot hold isotope until you have built a GW thruster.", "4C1")


def warn_of_cashing(view: View, seat: str, action: Action) -> Iterator[str]:
    if isinstance(action, CashFuel):
        tank = view[Stacks].need(seat, action.craft).tank
        if tank and tank.grade == ISOTOPE:
            yield f"That pays 1 WT a tank. Bottled and deposited, an isotope is worth {RATE}."


def watch_the_market(table: Table) -> None:
    vault = table[Vault]
    for _, piece in cargo.in_play(table, kind=GW_THRUSTER):
        if piece.owner not in vault.builders:
            vault.builders.append(piece.owner)
    if not vault.monetized and (vault.deposits or any(carried(table, it) for it in table[Stacks].all)):
        vault.monetized = True
        text = f"Isotope is now money, at {RATE} WT each, and paying off a hazard costs double for good."
        table.announce("monetized", None, text)
    if vault.monetized and not table.game.frames:
        for seat in table.game.seats:
            if seat not in vault.builders:
                _debase(table, seat)


def _debase(table: Table, seat: str) -> None:
    for stack in table[Stacks].of(seat):
        tokens = ffts(table, stack, ISOTOPE)
        if tokens and stack.at == counter(table, seat):
            credit(table, seat, len(tokens))
            cargo.remove_cards(table, tokens)
        elif carried(table, stack):
            for token in tokens:
                token.side = "water"
            if stack.tank and stack.tank.grade == ISOTOPE:
                stack.tank.grade = "water"
            text = f"{seat_name(seat)} has never built a GW thruster, so its {stack.name}'s isotope is water."
            table.announce("debased", seat, text, at=stack.at)
    if isotopes := banked(table, seat):
        table.announce("debased", seat, f"{seat_name(seat)} has never built a GW thruster, so must sell.")
        exchange(table, seat, -isotopes)
