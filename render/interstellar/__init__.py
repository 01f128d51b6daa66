"""Pictures of an Interstellar game: the star map, and each ship with its age track."""

from render.interstellar.pictures import ship_picture, star_map_picture, turn_picture, voyage_time_lapse

__all__ = ["ship_picture", "star_map_picture", "turn_picture", "voyage_time_lapse"]
