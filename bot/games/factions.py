"""The factions on offer."""

COLOURS = ("white", "orange", "green", "red", "purple")
