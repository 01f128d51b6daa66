"""Contracts, from Module 4 Exodus (4B)."""
