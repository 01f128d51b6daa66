"""The moments of a game that its chronicle retells."""

import re
from collections import Counter
from collections.abc import Sequence

from bot.games.history import PublicEntry
from bot.kinds import GameKind
from bot.kinds.solar import SOLAR_KIND
from bot.ui import escape

MOST_HIGHLIGHTS = 10
_SENTENCE_END = re.compile(r"\. (?![a-z])")  # Not after the "Inc." of a card's name.


def highlights(log: Sequence[PublicEntry], kind: GameKind = SOLAR_KIND) -> list[str]:
    """The first of each kind before the second of any, retold in order and in their first sentences."""
    seen: Counter[str] = Counter()
    found: list[tuple[int, int, int, str]] = []
    for entry in log:
        for event in entry.events:
            if event.kind in kind.memorable and not entry.undone:
                seen[event.kind] += 1
                opening = escape(_SENTENCE_END.split(event.text)[0].rstrip("."))
                line = f"- {kind.period.title()} {entry.year}: {opening}."
                found.append((seen[event.kind], kind.memorable.index(event.kind), len(found), line))
    return [line for *_, line in sorted(sorted(found)[:MOST_HIGHLIGHTS], key=lambda each: each[2])]
