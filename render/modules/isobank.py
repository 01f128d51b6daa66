"""The isobank, everyone's isotope and the starship (4C, 4E)."""

from collections.abc import Iterator

from render.board.layers import FIXTURES, Fixture
from render.cards import blocks
from render.cards.blocks import Block, row, text
from render.emblems import EMBLEMS, Emblem
from render.mat import FULL, HALF, MARKET_PANELS, MAT_PANELS, STACK_DETAILS, Panel, detail, titled
from render.mat.panels import GAP
from render.style import GOLD, INK, MUTED
from rules.components import Board
from rules.engine import View, seat_name
from rules.engine.wording import count, listed
from rules.modules.exodus.starshot import Project, starshot
from rules.modules.exodus.wording import medals
from rules.modules.isobank import wording
from rules.modules.isobank.founding import BANKER_VP
from rules.modules.isobank.fueling import BANDS, band_of
from rules.modules.isobank.module import ISOBANK_MODULE
from rules.modules.isobank.money import RATE
from rules.modules.isobank.vault import STARSHIP, Vault, banked, counter, isotopes_of, isototal
from rules.solar.stacks.model import Stack


def _has_begun(view: View) -> bool:
    return view[Vault].monetized or view[Vault].at is not None


def bank_panel(view: View, brief: bool) -> Iterator[Panel]:
    if not _has_begun(view):
        return
    seats, total, status = view.game.seats, isototal(view), wording.bank_status(view)
    reached = band_of(view, total)
    bands = [
        text(f"{band.name} {band.least(view)} ({band.vp:+} VP)", 22, GOLD if band is reached else MUTED)
        for band in BANDS
    ]
    rows = [
        blocks.paragraph(status, FULL, 22),
        blocks.flow((_account(view, seat) for seat in seats), FULL, 3 * GAP, GAP),
        blocks.flow([text(f"Isototal {total}", 22, INK, "Bold"), *bands], FULL, 3 * GAP, 4),
    ]
    if Project.key in view.game.parts and (shot := starshot(view)) and (won := medals(shot)):
        rows.append(blocks.paragraph(f"Medals: {listed(won)}", FULL, 22))
    note = f"{RATE} WT each; hazards cost double" if view[Vault].monetized else "none mined yet"
    accounts = "; ".join(f"{seat_name(seat)} has {wording.holdings(view, seat)}" for seat in seats)
    yield Panel(titled("Isotope", note, FULL, *rows, icon="bank"), f"{status} {accounts}.")


def account_panel(view: View, seat: str) -> Iterator[Panel]:
    is_banker = view[Vault].banker == seat
    if is_banker or isotopes_of(view, seat):
        held, place = wording.holdings(view, seat), view[Board].label(counter(view, seat))
        lines = [text(held, 23, GOLD, "Bold", room=HALF), blocks.paragraph(f"Bank: {place}", HALF, 21, MUTED)]
        title, note = ("Isobanker", f"{BANKER_VP} VP") if is_banker else ("Isotope account", "")
        yield Panel(titled(title, note, HALF, *lines, icon="bank"), f"{title}: {held}.")


def token(view: View) -> Iterator[Fixture]:
    vault = view[Vault]
    if vault.at and vault.banker:
        held = count(sum(vault.deposits.values()), "isotope")
        yield Fixture(vault.at, vault.banker, f"isobank of {held}", "bank")


def ship_emblem(view: View, stack: Stack) -> Iterator[Emblem]:
    if stack.id == STARSHIP:
        yield Emblem("starship", ("rocket", "bank"))


def ship_details(view: View, stack: Stack) -> Iterator[Panel]:
    if stack.id == STARSHIP:
        yield detail("bank", "Fuel", wording.ship_status(view))


def _account(view: View, seat: str) -> Block:
    held = banked(view, seat)
    elsewhere = isotopes_of(view, seat) - held
    figures = [text(f"{held} banked", 23, GOLD if held else MUTED, "Bold")]
    figures += [text(f"+ {elsewhere} elsewhere", 21, INK)] * bool(elsewhere)
    return row([blocks.seat_badge(seat, 28), *figures], 8)


MARKET_PANELS.add(ISOBANK_MODULE.name, bank_panel)
MAT_PANELS.add(ISOBANK_MODULE.name, account_panel)
FIXTURES.add(ISOBANK_MODULE.name, token)
EMBLEMS.add(ISOBANK_MODULE.name, ship_emblem)
STACK_DETAILS.add(ISOBANK_MODULE.name, ship_details)
