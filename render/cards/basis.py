"""Where each figure on a card comes from, as its sheet's `basis` column records."""

import re
from enum import Enum
from functools import lru_cache

from rules.components import Face

_CITATION = re.compile(r"\[[^\]]*\]")
_EVERY_OTHER = ("rest", "all")


class Source(Enum):
    """`mark` follows the figure in a picture."""

    THIRD_EDITION = "", "from the third edition"
    FOURTH_EDITION = "†", "from the fourth edition"
    FIRST_EDITION = "°", "from the first edition"
    RECONSTRUCTED = "*", "reconstructed"
    THIS_SERVER = "‡", "corrected on this server"
    THIS_GAME = "§", "corrected in this game"

    def __init__(self, mark: str, words: str) -> None:
        self.mark = mark
        self.words = words


_SOURCES = {
    "hf1": Source.FIRST_EDITION,
    "hf3": Source.THIRD_EDITION,
    "hf4": Source.FOURTH_EDITION,
    "this server": Source.THIS_SERVER,
    "this game": Source.THIS_GAME,
}


def source_of(face: Face, column: str) -> Source:
    """A figure that the basis does not vouch for counts as reconstructed."""
    sources = _read(face.basis)
    return next((sources[key] for key in (column, *_EVERY_OTHER) if key in sources), Source.RECONSTRUCTED)


@lru_cache(maxsize=512)
def _read(basis: str) -> dict[str, Source]:
    """Reads, for instance, "hf3: thrust fuel [F4]; derived: basic_mass [rule 1]; hf4: the rest"."""
    sources = {}
    for clause in _CITATION.sub("", basis).split(";"):
        origin, _, columns = clause.partition(":")
        for column in re.findall(r"[\w-]+", columns):
            sources[column] = _SOURCES.get(origin.strip(), Source.RECONSTRUCTED)
    return sources
