"""Filters as players type them, such as "robonauts with ISRU 1 or less". docs/learning.md lists the words."""

from rules.queries.cards import card_language
from rules.queries.language import Filter, Language
from rules.queries.sites import site_language

__all__ = ["Filter", "Language", "card_language", "site_language"]
