"""Keeping games moving: clocks, reminders, and what happens when time runs out."""
