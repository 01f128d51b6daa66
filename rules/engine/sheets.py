"""The component figures that a game is played with."""

import hashlib
import json
from collections.abc import Mapping
from functools import cached_property, lru_cache
from typing import ClassVar, Self, cast


class Sheets:
    """Data files by name, as text. A set is known everywhere by the hash of its content."""

    def __init__(self, files: Mapping[str, str]) -> None:
        self.files = dict(files)

    @cached_property
    def hash(self) -> str:
        return hashlib.sha256(json.dumps(self.files, sort_keys=True).encode()).hexdigest()

    def with_files(self, files: Mapping[str, str]) -> "Sheets":
        return Sheets({**self.files, **files})

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sheets) and self.hash == other.hash

    def __hash__(self) -> int:
        return hash(self.hash)


class Component:
    """A board, a chart or a set of cards, built from the sheets whose names start with `key`."""

    key: ClassVar[str]

    def __init__(self, files: Mapping[str, str]) -> None:
        raise NotImplementedError

    @classmethod
    def of(cls, sheets: Sheets) -> Self:
        """Shared by every set with the same figures, so a component can key a cache."""
        own = tuple(sorted(item for item in sheets.files.items() if item[0].startswith(cls.key)))
        return cast(Self, _build(cast(type, cls), own))


@lru_cache(maxsize=64)
def _build(kind: type[Component], files: tuple[tuple[str, str], ...]) -> Component:
    return kind(dict(files))
