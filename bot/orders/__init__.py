"""Keeping each seat's orders, and playing them through the autopilot."""
