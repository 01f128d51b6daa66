"""Exodus's spaceborn colonists, augmentations (4D) and Futures (4I)."""
