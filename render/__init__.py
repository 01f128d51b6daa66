"""Pictures: a view of the game in, image bytes out."""
