"""The isobank in words, for the panel and the pictures."""

from rules.components import Board
from rules.engine import View, seat_name
from rules.engine.wording import count
from rules.modules.isobank.founding import whereabouts
from rules.modules.isobank.fueling import RECKLESS, band_of
from rules.modules.isobank.money import RATE
from rules.modules.isobank.vault import Starship, Vault, banked, isotopes_of, starship_of


def bank_status(view: View) -> str:
    if (ship := starship_of(view)) is None:
        return f"The isobank is {whereabouts(view)}."
    return f"{seat_name(ship.owner)}'s starship is at {view[Board].label(ship.at)}: {ship_status(view)}."


def ship_status(view: View) -> str:
    state = view[Starship]
    fuel = sum(state.fuel.values())
    wait = f"; it leaves after {count(state.turns, 'turn')} of its commander's" if state.turns else ""
    return f"{count(fuel, 'isotope')}, {(band_of(view, fuel) or RECKLESS).name} fueling{wait}"


def market_status(view: View) -> str:
    if view[Vault].monetized:
        return f"A banked isotope is worth {RATE} WT, and hazards cost double."
    return "The first isotope mined makes it money, and doubles the cost of hazards."


def holdings(view: View, seat: str) -> str:
    held = banked(view, seat)
    elsewhere = isotopes_of(view, seat) - held
    return f"{count(held, 'isotope')} banked" + f" and {elsewhere} elsewhere" * bool(elsewhere)
