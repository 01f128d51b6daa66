"""The moments of a game that its chronicle retells."""

from collections import Counter
from collections.abc import Sequence

from bot.games.history import PublicEntry
from bot.ui import escape

MOST_HIGHLIGHTS = 10
_WORTH_TELLING = (
    "future",
    "future-busted",
    "starshot",
    "colony-founded",
    "industrialized",
    "contract-fulfilled",
    "glory",
    "venture",
    "wrecked",
    "claim-jumped",
    "conceded",
    "humans-landed",
    "claimed",
)
"""Most memorable first."""


def highlights(log: Sequence[PublicEntry]) -> list[str]:
    """The first of each kind before the second of any, retold in order and in their first sentences."""
    seen: Counter[str] = Counter()
    found: list[tuple[int, int, int, str]] = []
    for entry in log:
        for event in entry.events:
            if event.kind in _WORTH_TELLING and not entry.undone:
                seen[event.kind] += 1
                line = f"- Year {entry.year}: {escape(event.text.partition('. ')[0].rstrip('.'))}."
                found.append((seen[event.kind], _WORTH_TELLING.index(event.kind), len(found), line))
    return [line for *_, line in sorted(sorted(found)[:MOST_HIGHLIGHTS], key=lambda each: each[2])]
