"""Finding a thing by its name as people type it: any case, no accents, in part, or slightly misspelt."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import Generic, TypeVar

from rapidfuzz import fuzz, process

from rules.engine import Refusal

T = TypeVar("T")

MAX_NAME_LENGTH = 200
_SURE = 80
_PLAUSIBLE = 55
_CLEAR_LEAD = 6
_MOST_LISTED = 6


def plain(text: str) -> str:
    """Lower case, without accents or apostrophes, and with other punctuation as single spaces."""
    letters = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return re.sub(r"[\W_]+", " ", re.sub("['’]", "", letters.casefold())).strip()


class Names(Generic[T]):
    """Things of one kind, each with its spellings. The first spelling is the one shown to people."""

    def __init__(self, kind: str, spellings: Mapping[T, Iterable[str]]) -> None:
        self._kind = kind
        listed = {thing: list(names) for thing, names in spellings.items()}
        self._shown = {thing: names[0] for thing, names in listed.items()}
        self._things = [thing for thing, names in listed.items() for _ in names]
        self._spellings = [plain(name) for names in listed.values() for name in names]

    def find(self, typed: str) -> T:
        """The one thing meant, or a refusal that lists the candidates."""
        if len(typed) > MAX_NAME_LENGTH:
            raise Refusal(f"That is too long for a {self._kind}: the limit is {MAX_NAME_LENGTH} characters.")
        matches = self.matches(typed)
        if len(matches) == 1:
            return matches[0]
        if matches:
            raise Refusal(f'"{typed}" could be {self._list(matches)}. Which {self._kind} do you mean?')
        close = [thing for thing, _ in self._near(plain(typed), _PLAUSIBLE)]
        hint = f" Did you mean {self._list(close[:3])}?" if close else ""
        raise Refusal(f'There is no {self._kind} called "{typed}".{hint}')

    def matches(self, typed: str) -> list[T]:
        """Everything that fits equally well: exactly, else by whole words, word starts, or a near miss."""
        key = plain(typed[:MAX_NAME_LENGTH])
        if not key:
            return []
        for tier in self._tiers(key):
            if tier:
                return tier
        near = self._near(key, _SURE)
        return [thing for thing, score in near if score > near[0][1] - _CLEAR_LEAD]

    def suggest(self, typed: str, limit: int = 25) -> list[T]:
        """Best first, for autocomplete."""
        key = plain(typed[:MAX_NAME_LENGTH])
        if not key:
            return list(self._shown)[:limit]
        ranked = [thing for tier in self._tiers(key) for thing in tier]
        ranked += [thing for thing, _ in self._near(key, _PLAUSIBLE)]
        return list(dict.fromkeys(ranked))[:limit]

    def _tiers(self, key: str) -> list[list[T]]:
        words, joined = key.split(), key.replace(" ", "")
        tiers: list[dict[T, None]] = [{}, {}, {}]
        for thing, spelling in zip(self._things, self._spellings, strict=True):
            if spelling.replace(" ", "") == joined:
                tiers[0][thing] = None
            elif words[0] in spelling:
                parts = spelling.split()
                if all(word in parts for word in words):
                    tiers[1][thing] = None
                elif all(any(part.startswith(word) for part in parts) for word in words):
                    tiers[2][thing] = None
        return [list(tier) for tier in tiers]

    def _near(self, key: str, cutoff: int) -> list[tuple[T, float]]:
        scores: dict[T, float] = {}
        for _, score, index in process.extract(
            key, self._spellings, scorer=_likeness, score_cutoff=cutoff, limit=40
        ):
            scores.setdefault(self._things[index], score)
        return list(scores.items())

    def _list(self, things: list[T]) -> str:
        names = [self._shown[thing] for thing in things[:_MOST_LISTED]]
        if len(things) > _MOST_LISTED:
            names.append(f"{len(things) - _MOST_LISTED} more")
        return names[0] if len(names) == 1 else f"{', '.join(names[:-1])} or {names[-1]}"


def _likeness(typed: str, spelling: str, **_: object) -> float:
    """A misspelling of the whole name, or (counting for a little less) of a run of its words."""
    parts, width = spelling.split(), typed.count(" ") + 1
    runs = (" ".join(parts[start : start + width]) for start in range(len(parts) - width + 1))
    best_run = max((fuzz.ratio(typed, run) for run in runs), default=0)
    return max(fuzz.ratio(typed, spelling), best_run - _CLEAR_LEAD)
