"""The Endgame Module (U) and the exploration modules: `/futures`, `/glories` and their panel sections."""
