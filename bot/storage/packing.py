"""States and component sheets as they are stored."""

import zlib

from cachetools import LRUCache
from msgspec import json

from bot.storage.database import Session
from bot.storage.tables.games import SheetsRow
from bot.storage.upsert import upsert
from rules.catalogue import load_state
from rules.engine import Chance, Game, Refusal, Sheets, State, save_game

_known_sheets: LRUCache[str, Sheets] = LRUCache(maxsize=32)


def pack_game(game: Game) -> bytes:
    return zlib.compress(save_game(game))


def unpack_state(packed: bytes, chance: bytes, sheets: Sheets) -> State:
    """Raises ValueError, with the cause, for a state that cannot be read."""
    try:
        return load_state(zlib.decompress(packed), json.decode(chance, type=Chance), sheets)
    except zlib.error as error:
        raise ValueError(f"its saved state is damaged ({error})") from error


async def keep_sheets(session: Session, sheets: Sheets) -> None:
    row = SheetsRow(hash=sheets.hash, files=zlib.compress(json.encode(sheets.files)))
    await upsert(session, [row], unique="hash", refresh="hash")


async def find_sheets(session: Session, sheets_hash: str) -> Sheets:
    if sheets_hash not in _known_sheets:
        row = await session.get_one(SheetsRow, sheets_hash)
        try:
            _known_sheets[sheets_hash] = Sheets(json.decode(zlib.decompress(row.files), type=dict[str, str]))
        except zlib.error as error:
            raise Refusal(f"This game's component figures are damaged ({error}).") from error
    return _known_sheets[sheets_hash]
