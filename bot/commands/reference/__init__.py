"""Looking up rules, cards and sites, in any channel and with or without a game."""
