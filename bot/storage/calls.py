"""The database as a `CallStore`."""

from collections.abc import Mapping

from sqlmodel import col, update

from bot.clock import Clock
from bot.storage.database import Database
from bot.storage.tables.calls import CallRow
from bot.storage.upsert import upsert
from bot.ui import StoredCall


class StoredCalls:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock

    async def keep(self, payloads: Mapping[str, bytes]) -> None:
        if not payloads:
            return
        now = self._clock()
        rows = [CallRow(id=call_id, payload=payload, shown_at=now) for call_id, payload in payloads.items()]
        async with self._database.write() as session:
            await upsert(session, rows, unique="id", refresh="shown_at")

    async def find(self, call_id: str) -> StoredCall | None:
        async with self._database.read() as session:
            row = await session.get(CallRow, call_id)
        return StoredCall(row.payload, row.spent) if row else None

    async def spend(self, call_id: str) -> None:
        async with self._database.write() as session:
            await session.exec(update(CallRow).where(col(CallRow.id) == call_id).values(spent=True))
