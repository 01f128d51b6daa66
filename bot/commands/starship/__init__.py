"""Interstellar (Y): its panel, the `/ship` commands, and its own map and sites."""

from bot.ui import Group

ship_group = Group("ship", "Interstellar: fit out your starship, steer it and give its passengers orders")
