import asyncio

import simcord

from bot.background import Background
from bot.discord_front.client import create_bot
from bot.shards import Shards
from tests.support.stored_games import Mailbox, open_game


async def test_polling_lets_simcord_settle_and_follows_its_clock(host, modules):
    bot, mailbox, polling = create_bot(host.app, modules), Mailbox(), []

    async def poll():
        # simcord counts a sleep as settled only if it outlasts the settle timeout.
        polling.append(asyncio.create_task(host.app.background.poll(60)))

    bot.setup_hook = poll
    async with simcord.run(bot) as env:
        host.app.connect(mailbox)
        await open_game(host.app)
        assert not mailbox.take()
        for _ in host.app.background.workers:
            await env.advance_time(60)
        assert "begins" in mailbox.take()[0].text


async def test_winding_down_finishes_the_step_under_way_and_begins_no_other(host, clock):
    begun, steps = asyncio.Event(), []

    class Endless:
        async def due(self):
            return [1]

        async def step(self, game_id):
            begun.set()
            await asyncio.sleep(0.01)
            steps.append(game_id)
            return True

    background = Background(host.app.database, clock, Shards(), [Endless()])
    polling = asyncio.create_task(background.poll(0))
    await begun.wait()
    await background.wind_down(polling, patience=60)
    assert steps == [1] and polling.done()
