"""What lies on the table beside the map: the players' mats and the market."""

from render.mat.panels import FULL, HALF, MARKET_PANELS, MAT_PANELS, Panel, titled
from render.mat.pictures import market_picture, mat_picture, table_picture

__all__ = [
    "FULL",
    "HALF",
    "MARKET_PANELS",
    "MAT_PANELS",
    "Panel",
    "market_picture",
    "mat_picture",
    "table_picture",
    "titled",
]
