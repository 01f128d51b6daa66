"""The board, the fuel strip and the cards, read from the sheets in `data/`."""

from rules.components.board import LEO, ZONES, Board, Link, Route, Signpost, Site, Space, Zone
from rules.components.cards import Card, Cards
from rules.components.charts import Government, Spot, SunspotDial
from rules.components.faces import Engine, Face, Need
from rules.components.fuel_strip import MAX_DRY_MASS, MAX_WET_MASS, FuelStrip
from rules.components.rows import SheetError
from rules.components.shipped import shipped_sheets

__all__ = [
    "LEO",
    "MAX_DRY_MASS",
    "MAX_WET_MASS",
    "ZONES",
    "Board",
    "Card",
    "Cards",
    "Engine",
    "Face",
    "FuelStrip",
    "Government",
    "Link",
    "Need",
    "Route",
    "SheetError",
    "Signpost",
    "Site",
    "Space",
    "Spot",
    "SunspotDial",
    "Zone",
    "shipped_sheets",
]
