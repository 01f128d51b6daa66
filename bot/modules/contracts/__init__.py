"""Contracts (4B) on Discord."""
