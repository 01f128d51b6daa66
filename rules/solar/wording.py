"""The engine's small pieces of English, under the name by which this game knows them."""

from rules.engine.wording import count, listed, sentence

__all__ = ["count", "listed", "sentence"]
