"""The length of an Exodus game, and the starshot that ends it (4E)."""
