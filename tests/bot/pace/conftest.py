import pytest

from bot.games import Status
from tests.support.stored_games import THREE_SEATS, thrifty


class Paced:
    """White, Green and Red at the terminal table, with White to move."""

    def __init__(self, table):
        self.table = table

    async def act(self, seat, *actions):
        await self.table.app.games.submit((await self.table.match()).id, seat, *actions)
        return await self.table.catch_up()

    async def prefer(self, **preferences):
        async with self.table.app.games.editing((await self.table.match()).id) as (_, match):
            match.row.preferences = match.row.preferences | preferences
        await self.table.catch_up()

    async def pause(self, paused=True):
        async with self.table.app.games.editing((await self.table.match()).id) as (_, match):
            match.row.status = Status.PAUSED if paused else Status.RUNNING
        await self.table.catch_up()

    async def game(self):
        return (await self.table.match()).view().game

    def pinged(self, exchange):
        return [self.table.name_of(user) for post in exchange.posts for user in post.reply.pings]


@pytest.fixture
def app_options():
    return {"chooser": thrifty}


@pytest.fixture
async def paced(table):
    await table.start_from(THREE_SEATS)
    await table.play("white: /games\ngreen: /games\nred: /games")
    return Paced(table)
