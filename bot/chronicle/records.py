"""A server's records and firsts: the best of its finished games' feats."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.chronicle.feats import Feat
from bot.chronicle.people import People
from bot.chronicle.results import GameResult
from bot.ui import escape


class Record(NamedTuple):
    """`preset` is None for a first."""

    feat: Feat
    preset: str | None
    game_id: int

    def line(self, people: People) -> str:
        feat = self.feat
        return f"- **{escape(feat.title)}:** {people.name(feat.person_id)} ({escape(feat.detail)})"


def records(results: Iterable[GameResult]) -> list[Record]:
    """Equalling a record does not take it."""
    best: dict[tuple[str | None, str], Record] = {}
    for result in results:
        for feat in result.feats:
            preset = None if feat.is_first else result.preset
            held = best.get((preset, feat.title))
            if held is None or feat.cost < held.feat.cost:
                best[preset, feat.title] = Record(feat, preset, result.game_id)
    return sorted(best.values(), key=lambda record: (record.feat.place, record.feat.title))
