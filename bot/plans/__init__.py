"""Saved flight plans: one for each craft, seen only by its seat."""

from bot.plans.service import Journey, Plans

__all__ = ["Journey", "Plans"]
