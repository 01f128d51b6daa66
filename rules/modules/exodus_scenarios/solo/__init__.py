"""Exodus with no rivals: solitaire, cooperative and CEO (4G)."""
