"""Colonization (K-N): the sunspot cycle, politics, extra operations, Labs and FFTs."""

from bot.ui import Group

colonization = Group("colonization", "Politics, promotion, FFTs and the cycler")
