"""What lies on the table beside the map: the players' mats and the market."""

from render.mat.panels import FULL, HALF, MARKET_PANELS, MAT_PANELS, STACK_DETAILS, Panel, detail, titled
from render.mat.pictures import market_picture, mat_picture, table_picture

__all__ = [
    "FULL",
    "HALF",
    "MARKET_PANELS",
    "MAT_PANELS",
    "STACK_DETAILS",
    "Panel",
    "detail",
    "market_picture",
    "mat_picture",
    "table_picture",
    "titled",
]
