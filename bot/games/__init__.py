"""Stored games: loading them, and every way in which they change."""

from bot.games.changes import AlreadyDone, Change, Listener
from bot.games.match import Match, Seat
from bot.games.service import Games, Played, Stale
from bot.storage.tables.games import Status

__all__ = ["AlreadyDone", "Change", "Games", "Listener", "Match", "Played", "Seat", "Stale", "Status"]
