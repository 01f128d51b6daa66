import asyncio

import simcord

from bot.discord_front.client import create_bot
from tests.support.stored_games import Mailbox, open_game


async def test_polling_lets_simcord_settle_and_follows_its_clock(host, modules):
    bot, mailbox, polling = create_bot(host.app, modules), Mailbox(), []

    async def poll():
        polling.append(asyncio.create_task(host.app.background.poll()))

    bot.setup_hook = poll
    async with simcord.run(bot) as env:
        host.app.connect(mailbox)
        await open_game(host.app)
        await env.advance_time(1)
        assert "begins" in mailbox.take()[0].text
