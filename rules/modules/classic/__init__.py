"""The first-edition Expansion, as its differences from Colonization, and its scenarios."""
