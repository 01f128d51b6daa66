"""Which rows belong to a person or to a seat. A test fails for a table that is not accounted for here."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from msgspec import json
from sqlalchemy import Column, ColumnElement, RowMapping, Table, delete, or_, tuple_
from sqlmodel import select

from bot.storage.database import Session
from bot.storage.tables import all_tables
from bot.storage.tables.games import SeatRow


class Holding(NamedTuple):
    """A `private` row is erased with its person. Others stay, nameless, because other people rely on them."""

    title: str
    private: bool


OF_PERSON = {
    "games": Holding("Games you opened", private=False),
    "seats": Holding("Seats", private=False),
    "seat_holders": Holding("Seats that you took over or gave up", private=False),
    "motions": Holding("Motions you proposed", private=False),
    "campaigns": Holding("Campaigns you organise", private=False),
    "campaign_members": Holding("Campaign sign-ups", private=True),
    "campaign_tables": Holding("Campaign tables at which you play first", private=False),
    "deadlines": Holding("Running clocks", private=True),
    "notify_settings": Holding("Notification settings", private=True),
    "orders": Holding("Books of orders", private=True),
    "stand_ins": Holding("Seats where a computer stands in", private=True),
    "stand_in_turns": Holding("Turns that a computer played for you", private=False),
}
"""Tables with a foreign key to `people`."""

OF_SEAT = {
    "plans": Holding("Flight plans", private=True),
    "designs": Holding("Rocket designs", private=True),
    "orders": OF_PERSON["orders"],
    "stand_ins": OF_PERSON["stand_ins"],
}
"""Tables private to a game's seat. Their rows go when the seat changes hands."""

_SEAT_COLUMNS = ("seat", "colour")


def person_columns(table: Table) -> list[Column[Any]]:
    return [key.parent for key in table.foreign_keys if key.column.table.name == "people"]


def seat_column(table: Table) -> Column[Any] | None:
    named = [table.c[name] for name in _SEAT_COLUMNS if name in table.c]
    return named[0] if named and "game_id" in table.c else None


async def rows_about(session: Session, person_id: int) -> dict[Holding, list[dict[str, Any]]]:
    found = {}
    for holding, table, theirs in _holdings(person_id):
        rows = await (await session.connection()).execute(table.select().where(theirs))
        found[holding] = [dict(_readable(row, holding)) for row in rows.mappings()]
    return {holding: rows for holding, rows in found.items() if rows}


async def erase_private_rows(session: Session, person_id: int) -> None:
    for holding, table, theirs in _holdings(person_id):
        if holding.private:
            await session.exec(delete(table).where(theirs))


async def clear_seat(session: Session, game_id: int, colour: str) -> None:
    for table in _tables(OF_SEAT):
        await session.exec(delete(table).where(table.c.game_id == game_id, _seat(table) == colour))


def _readable(row: RowMapping, holding: Holding) -> Iterator[tuple[str, Any]]:
    """Bytes in a private row are the person's own JSON. Elsewhere they may hold a game's secrets."""
    for name, value in row.items():
        if not isinstance(value, bytes):
            yield str(name), value
        elif holding.private:
            yield str(name), json.decode(value)


def _holdings(person_id: int) -> Iterator[tuple[Holding, Table, ColumnElement[bool]]]:
    held = select(SeatRow.game_id, SeatRow.colour).where(SeatRow.person_id == person_id)
    for table in _tables(OF_SEAT):
        yield OF_SEAT[table.name], table, tuple_(table.c.game_id, _seat(table)).in_(held)
    for table in _tables(OF_PERSON):
        yield OF_PERSON[table.name], table, or_(*(column == person_id for column in person_columns(table)))


def _tables(names: dict[str, Holding]) -> list[Table]:
    return [table for name, table in all_tables().tables.items() if name in names]


def _seat(table: Table) -> Column[Any]:
    column = seat_column(table)
    assert column is not None
    return column
