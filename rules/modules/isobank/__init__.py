"""Isotope money, the isobank, and the starship that may be made of it (4C)."""
