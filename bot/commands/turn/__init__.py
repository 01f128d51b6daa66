"""Playing a turn: the private panel, and a command for everything on it."""

from bot.commands.turn.acting import attempt, carry_out, settle
from bot.commands.turn.controls import action_button, action_menu, back_button
from bot.commands.turn.panel import panel
from bot.commands.turn.player import Player, Stamp, player_of
from bot.commands.turn.sections import PANEL, Section

__all__ = [
    "PANEL",
    "Player",
    "Section",
    "Stamp",
    "action_button",
    "action_menu",
    "attempt",
    "back_button",
    "carry_out",
    "panel",
    "player_of",
    "settle",
]
