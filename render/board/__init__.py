"""The map of the solar system, and the pictures made from it."""
