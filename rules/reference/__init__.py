"""The rules of all three books in our own words, and the search over them."""

from rules.reference.entries import BASIC_GAME, Entry
from rules.reference.library import MAX_QUERY_LENGTH, QueryTooLongError, Reference, load_reference

__all__ = ["BASIC_GAME", "MAX_QUERY_LENGTH", "Entry", "QueryTooLongError", "Reference", "load_reference"]
