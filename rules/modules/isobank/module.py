"""The Isobank module's declaration."""

from rules.engine import FAULTS, PERMIT, SETTLE, SHORT_OF_WTS, WARNINGS, WEALTH, Module, View
from rules.modules.colonization import ffts
from rules.modules.combat import hooks as combat
from rules.modules.contracts import hooks as contracts
from rules.modules.isobank import flight, founding, launch, money, raids, teller, vault
from rules.modules.shelves import Shelf
from rules.modules.spaceborn.hooks import BANKED_ISOTOPES
from rules.solar import hooks


def _provides(view: View) -> tuple[str, ...]:
    return ("isobank",)


def _add_deposits(view: View, isotopes: int, seat: str) -> int:
    return isotopes + vault.banked(view, seat) + view[vault.Starship].fuel.get(seat, 0)


_MONEY = (
    SETTLE.on(money.watch_the_market),
    WEALTH.on(money.count_wealth),
    SHORT_OF_WTS.on(money.raise_wts),
    hooks.HAZARD_FEE.on(money.inflate),
    PERMIT.on(money.check_isotope_use),
    WARNINGS.on(money.warn_of_cashing),
    contracts.ISOTOPES_EARNED.on(money.earn),
    BANKED_ISOTOPES.on(_add_deposits),
)
_BANK = (
    contracts.PROVIDES.on(_provides),
    contracts.ISOBANK.on(founding.locate_for_contracts),
    SETTLE.on(founding.watch_the_bank),
    hooks.FUEL.on(founding.investors_capital),
    hooks.SCORE.on(founding.score_banker),
    combat.FACTORY_LOST.on(raids.rob_the_bank),
    FAULTS.on(vault.faults),
)
_STARSHIP = (
    hooks.HULL.on(flight.hull_of),
    hooks.DRIVE.on(flight.add_pivots),
    hooks.TERRAIN.on(flight.keep_off_sites),
    hooks.WHY_CLOSED.on(flight.explain_closure),
    hooks.LOADABLE.on(flight.lock_the_hold),
    hooks.REMOVABLE.on(flight.keep_aboard),
    hooks.SCRAPPABLE.on(flight.keep_from_scrap),
    PERMIT.on(flight.check_orders),
    SETTLE.on(flight.watch_the_ship),
    hooks.TURN_ENDED.on(flight.get_away),
    hooks.ENDING.on(flight.ending_now),
    combat.HOSTILE.on(raids.hunt_the_ship),
    combat.MAY_ENGAGE.on(raids.only_the_ship),
    combat.FORCE.on(raids.flag_of_truce),
    combat.STRUCK.on(raids.strike_the_ship),
)

ISOBANK_MODULE = Module(
    name="isobank",
    title="Isobank",
    summary="Isotope is money at 10 WT a tank, kept in one bank that a war may turn into a starship.",
    sections=("4C",),
    needs=("contracts", "endgame"),
    parts=(vault.Vault, vault.Starship),
    actions=(
        teller.BuyIsotopes,
        teller.SellIsotopes,
        teller.DepositIsotopes,
        teller.WithdrawIsotopes,
        founding.FoundIsobank,
        launch.LaunchStarship,
        launch.JoinStarship,
    ),
    procedures=(founding.Refuge, launch.Boarding, flight.Getaway),
    hooks=(*_MONEY, *_BANK, *_STARSHIP),
    repeals=(WEALTH.on(ffts.count_depot_ffts), SHORT_OF_WTS.on(ffts.bank_to_cover)),
)

ISOBANK_SHELF = Shelf("Exodus", options=(ISOBANK_MODULE,))
