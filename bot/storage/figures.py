"""The component figures that a server's new games begin with."""

from msgspec import json

from bot.storage.database import Session
from bot.storage.tables.figures import FiguresRow
from rules.components import shipped_sheets
from rules.corrections import Correction, corrected, differences
from rules.engine import Sheets


async def server_sheets(session: Session, server_id: int | None) -> Sheets:
    row = None if server_id is None else await session.get(FiguresRow, server_id)
    if row is None:
        return shipped_sheets()
    return corrected(shipped_sheets(), json.decode(row.corrections, type=list[Correction]), "this server")


async def set_server_sheets(session: Session, server_id: int, sheets: Sheets) -> None:
    await session.merge(FiguresRow(server_id=server_id, corrections=json.encode(differences(sheets))))
