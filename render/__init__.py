"""Pictures: a view of the game in, image bytes out."""

from render import modules
from render.board.legend import legend_picture
from render.board.maps import (
    board_picture,
    map_picture,
    place_picture,
    region_picture,
    seat_picture,
    space_picture,
)
from render.board.plans import PlannedRoute, plan_picture, preview_picture, reach_picture
from render.board.regions import region_names
from render.board.turn import happened_on_map, turn_picture
from render.picture import Picture

__all__ = [
    "Picture",
    "PlannedRoute",
    "board_picture",
    "happened_on_map",
    "legend_picture",
    "map_picture",
    "modules",
    "place_picture",
    "plan_picture",
    "preview_picture",
    "reach_picture",
    "region_names",
    "region_picture",
    "seat_picture",
    "space_picture",
    "turn_picture",
]
