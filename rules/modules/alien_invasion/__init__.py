"""Alien Invasion: Red comes from Titan (V6, 8.7B)."""
