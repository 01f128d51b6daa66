"""Colonization (K-N): what the advanced game adds before any of its optional modules."""
