"""Helium Scarcity: a sixth spectral type, with a track like the others (X6, R164)."""

from rules.components.cards import SHEETS
from rules.components.rows import Row, rewritten
from rules.engine import Module, Sheets

HELIUM = "H"
HELIUM_SITES = ("saturn-aerostat", "uranus-aerostat", "neptune-aerostat", "luna-aristarchus")


def _site(row: Row) -> dict[str, str]:
    return {"spectral": HELIUM} if row.text("id") in HELIUM_SITES else {}


def _card(row: Row) -> dict[str, str]:
    return {column: HELIUM for column in ("letter", "isotope") if row.flag("helium_x6") and row.text(column)}


def _make_helium_scarce(sheets: Sheets) -> Sheets:
    changes = {SHEETS[kind]: _card for kind in ("reactor", "gw-thruster", "freighter")}
    changes["board/sites.csv"] = _site
    return sheets.with_files({sheet: rewritten(sheets.files, sheet, rule) for sheet, rule in changes.items()})


HELIUM_SCARCITY = Module(
    name="helium-scarcity",
    title="Helium Scarcity",
    summary="Three aerostats, one lunar site and six fusion cards are of a sixth spectral type, H.",
    sections=("X6",),
    needs=("support",),
    patch=_make_helium_scarce,
)
