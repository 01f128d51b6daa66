"""Colonies, wrecks and the score (Y.7D, Y.7E)."""
