"""The third edition's Titans: their crew, their prices, and factories that spare the tracks (V6)."""

from typing import ClassVar

from rules.components import Site
from rules.components.cards import SHEETS
from rules.components.rows import rows
from rules.engine import Part, Sheets, Table, View
from rules.modules.alien_invasion.titans import ALIEN, CREW_NAME
from rules.modules.classic.stand_ins import Cells, edited
from rules.solar.factions import crew_card
from rules.solar.sites.claims import Claims

LENT_COLOUR = "green"
"""The Titans take its radical crew, so nobody can play it (R155)."""

_PRODUCT_PRICE = 8


class Builders(Part):
    """Who built each standing factory. A capture or a trade leaves the tracks alone."""

    key: ClassVar[str] = "builders"
    in_positions: ClassVar[bool] = True

    of_site: dict[str, str] = {}


def lend_the_crew(sheets: Sheets) -> Sheets:
    crews = (row.cells for row in rows(sheets.files, SHEETS["crew"]))
    lent = next(crew for crew in crews if (crew["card"], crew["side"]) == (crew_card(LENT_COLOUR), "radical"))
    figures = {
        column: cell for column, cell in lent.items() if column not in ("card", "side", "colour", "basis")
    }

    def swap(cells: Cells) -> Cells:
        return figures | CREW_NAME if cells["card"] == crew_card(ALIEN) else {}

    return edited(sheets, SHEETS["crew"], swap)


def note_builders(table: Table) -> None:
    known, claims = table[Builders].of_site, table[Claims]
    table[Builders].of_site = {site: known.get(site, claims.held[site].owner) for site in claims.factories()}


def titans_spare_the_track(view: View, exploits: bool, site: Site) -> bool:
    return exploits and view[Builders].of_site.get(site.id, view[Claims].held[site.id].owner) != ALIEN


def titanic_price(view: View, price: int, seat: str) -> int:
    return _PRODUCT_PRICE if seat == ALIEN else price
