"""The reference's entries, read from Markdown. docs/rules-reference.md describes the format."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

BASIC_GAME = frozenset("ABCDEFGHIJ")

_SECTION_ID = re.compile(r"(4[A-I]|[A-Y]|\d)(\.?\d+)*[A-Za-z]?")
_TITLE_MARK = " · "
_FOOTER = re.compile(r"^\*\*(Command|See also):\*\* *(.*)$", re.MULTILINE)
_RULING = re.compile(r"\*\*Ruling R(\d+)\.\*\* *(.*)")


@dataclass(frozen=True)
class Entry:
    """A numbered section, or a glossary term, whose headword is both its id and its title."""

    id: str
    title: str
    text: str
    """Markdown that Discord can show, without the Command and See also lines."""
    book: str
    """`third-edition`, `glossary`, `exodus` or `expansion`."""
    section: str
    """A section's own id. For a term, the first section in its See also: the rule that it serves."""
    related: tuple[str, ...]
    command: str | None
    """Markdown naming the commands that do this, if there are any."""

    @property
    def is_term(self) -> bool:
        return self.id != self.section

    @property
    def heading(self) -> str:
        return self.title if self.is_term else f"{self.id}{_TITLE_MARK}{self.title}"

    @cached_property
    def chapter(self) -> str:
        """Such as `H`, `4B` or `8`."""
        return self.section[:2] if re.match("4[A-I]", self.section) else self.section[0]

    @property
    def rulings(self) -> dict[int, str]:
        """What the entry says under each ruling's number."""
        return {int(number): words for number, words in _RULING.findall(self.text)}

    def is_within(self, parts: Collection[str]) -> bool:
        """Whether it falls under any of these books, chapters or sections. V10 is not under V1."""
        return not self._enclosing_parts.isdisjoint(parts)

    @cached_property
    def _enclosing_parts(self) -> frozenset[str]:
        sections = (self.section[: piece.end()] for piece in re.finditer(r"\d+|[A-Za-z]", self.section))
        return frozenset([self.book, *(section for section in sections if section.startswith(self.chapter))])


def parse_entries(markdown: str, book: str) -> Iterator[Entry]:
    for block in re.split(r"^## ", markdown, flags=re.MULTILINE)[1:]:
        heading, _, body = block.partition("\n")
        entry_id, _, title = heading.strip().partition(_TITLE_MARK)
        footer = dict(_FOOTER.findall(body))
        related = tuple(name.strip() for name in footer.get("See also", "").split(",") if name.strip())
        section = next(filter(_SECTION_ID.fullmatch, [entry_id] if title else related), None)
        if section is None:
            raise ValueError(f'"{heading}" needs a section number, in its heading or its See also line.')
        text = _FOOTER.sub("", body).strip()
        yield Entry(entry_id, title or entry_id, text, book, section, related, footer.get("Command"))


def read_entries(folder: Path) -> dict[str, Entry]:
    """Every entry by its id, in the order of the books."""
    entries: dict[str, Entry] = {}
    for book in ("third-edition", "glossary", "exodus", "expansion"):
        for path in sorted((folder / book).glob("*.md")):
            for entry in parse_entries(path.read_text(encoding="utf-8"), book):
                if entries.setdefault(entry.id, entry) is not entry:
                    raise ValueError(f"{path.name} has a second entry for {entry.id}.")
    return entries


def read_lists(*paths: Path) -> dict[str, list[str]]:
    """Lines of `name: item, item`. Lines with the same name add up, and `#` starts a comment line."""
    lists: dict[str, list[str]] = {}
    for path in paths:
        for line in path.read_text(encoding="utf-8").splitlines():
            if line.strip() and not line.startswith("#"):
                name, _, items = line.partition(":")
                lists.setdefault(name.strip(), []).extend(filter(None, map(str.strip, items.split(","))))
    return lists
