"""The `/cards` commands: correcting a server's cards and sites from a copy of the game."""
