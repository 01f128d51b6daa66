"""Deals between players, on or off their turns."""
