from sqlmodel import select

from bot.storage.tables.calls import CallRow
from bot.storage.tables.history import Receipt


async def test_old_calls_and_receipts_go_unless_their_button_was_shown_again(table):
    app = table.app

    async def use(*keys):
        await app.calls.keep(dict.fromkeys(keys, b"[]"))
        async with app.database.write() as session:
            for key in keys:
                await app.games.use_key(session, key)

    async def kept():
        async with app.database.read() as session:
            return set(await session.exec(select(CallRow.id))), set(await session.exec(select(Receipt.key)))

    await use("old", "shown-again")
    await table.wait(days=89)
    await use("new")
    await app.calls.keep({"shown-again": b"[]"})
    assert await kept() == ({"old", "shown-again", "new"},) * 2
    await table.wait(days=2)
    assert await kept() == ({"shown-again", "new"},) * 2
