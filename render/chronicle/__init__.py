"""Pictures of a game's whole history."""

from render.chronicle.score_chart import score_chart
from render.chronicle.time_lapse import time_lapse

__all__ = ["score_chart", "time_lapse"]
