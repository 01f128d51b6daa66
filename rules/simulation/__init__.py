"""Whole games between computer and random players, checked at every step."""

from rules.simulation.audit import Fault
from rules.simulation.playout import Report, play_out
from rules.simulation.random_player import RandomPlayer
from rules.simulation.series import Series

__all__ = ["Fault", "RandomPlayer", "Report", "Series", "play_out"]
