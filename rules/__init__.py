"""The game of High Frontier: no Discord, database, clock or drawing."""
