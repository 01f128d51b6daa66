"""Small pieces of English for events, labels and refusals."""

from collections.abc import Iterable


def count(number: float, noun: str, plural: str = "") -> str:
    return f"{number:g} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Iterable[str]) -> str:
    *most, last = list(items) or ["nothing"]
    return f"{', '.join(most)} and {last}" if most else last


def sentence(text: str) -> str:
    """With a capital first letter, leaving the rest alone."""
    return text[:1].upper() + text[1:]
