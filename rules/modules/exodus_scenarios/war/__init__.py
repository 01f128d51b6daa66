"""A war between two blocs, which the losers may flee from (4F)."""
