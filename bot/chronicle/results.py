"""Finished games as they are stored, and reading them back."""

from datetime import datetime
from typing import NamedTuple

import msgspec
from msgspec import Struct
from sqlalchemy import ColumnElement
from sqlmodel import col, select

from bot.chronicle.feats import Feat
from bot.storage import Session
from bot.storage.tables.games import GameRow
from bot.storage.tables.results import ResultRow
from rules.engine import Verdict


class Placing(Struct, frozen=True):
    """Tied seats share a `place`. Of the seat's `turns`, `played` gives those that each person took.

    A game that VP did not decide has a `verdict`. One that was adjusted or rewound is `assisted`.
    """

    seat: str
    place: int
    vp: int
    conceded: bool
    turns: int
    played: dict[int, int]
    verdict: Verdict | None = None
    assisted: bool = False

    @property
    def won(self) -> bool:
        return self.seat in self.verdict.winners if self.verdict else self.place == 1

    @property
    def player(self) -> int | None:
        """Whoever played the most turns; None if a computer did."""
        person = max(self.played, key=self.played.__getitem__, default=None)
        by_computer = self.turns - sum(self.played.values())
        return person if person and self.played[person] >= by_computer else None


class GameResult(NamedTuple):
    game_id: int
    preset: str
    placings: list[Placing]
    feats: list[Feat]
    at: datetime

    @property
    def people(self) -> set[int]:
        played = {person for placing in self.placings for person in placing.played}
        return played | {feat.person_id for feat in self.feats}


async def read_results(session: Session, *where: ColumnElement[bool]) -> list[GameResult]:
    """In the order in which the games ended."""
    found = await session.exec(
        select(ResultRow, GameRow.preset)
        .join(GameRow)
        .where(*where)
        .order_by(col(ResultRow.at), col(ResultRow.game_id))
    )
    return [
        msgspec.convert((row.game_id, preset, row.placings, row.feats, row.at), GameResult, str_keys=True)
        for row, preset in found
    ]


async def ranked_results(session: Session, server_id: int | None) -> list[GameResult]:
    return await read_results(session, col(GameRow.server_id) == server_id, col(ResultRow.ranked).is_(True))
