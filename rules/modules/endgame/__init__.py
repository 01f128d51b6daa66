"""The Endgame Module (U)."""
