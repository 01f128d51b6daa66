"""Keeping each seat's design between visits."""

from msgspec import Struct, json

from bot.storage import Database
from bot.storage.tables.designs import DesignRow
from rules.planning import Fitting, Trip


class Sketch(Struct, frozen=True, omit_defaults=True):
    """What a player chose. The figures are worked out afresh each time."""

    cards: tuple[Fitting, ...] = ()
    trip: Trip | None = None
    tanks: int | None = None


class Designs:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def save(self, game_id: int, seat: str, sketch: Sketch) -> None:
        async with self._database.write() as session:
            await session.merge(DesignRow(game_id=game_id, seat=seat, sketch=json.encode(sketch)))

    async def of(self, game_id: int, seat: str) -> Sketch:
        async with self._database.read() as session:
            row = await session.get(DesignRow, (game_id, seat))
        return json.decode(row.sketch, type=Sketch) if row else Sketch()
