"""The Alternate Colonization Start (V11): a pre-game that stands in for a Basic Game."""
