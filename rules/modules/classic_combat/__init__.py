"""Combat as the first-edition Expansion has it (8.3F, 8.4)."""
