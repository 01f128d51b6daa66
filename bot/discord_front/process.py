"""The bot's life, from logging in to a clean stop."""

import asyncio
import gc
import logging
import signal

import aiohttp
import discord

from bot.app import App
from bot.discord_front.client import SHUTDOWN_PATIENCE, Referee, create_bot
from bot.logs import start_logging
from bot.settings import Settings
from bot.storage.tenancy import tenancy
from rules.engine import Refusal
from rules.reference import load_reference

log = logging.getLogger(__name__)

BAD_TOKEN = (
    "Discord did not accept DISCORD_TOKEN. Reset the token on your application's Bot page and copy it again."
)


async def serve(settings: Settings) -> None:
    """Until SIGTERM or Ctrl-C, which cancel this task."""
    if task := asyncio.current_task():
        signal.signal(signal.SIGTERM, lambda *_: task.get_loop().call_soon_threadsafe(task.cancel))
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    app = App(settings)
    app.pulse.is_steady = True
    try:
        # The tenancy comes first, or a second bot would migrate the tables under a running one.
        async with (
            app.database,
            tenancy(app.database, settings.shards) as evicted,
            app,
            create_bot(app) as bot,
        ):
            await _log_in(bot, settings.token)
            start_logging(settings.log_level, [settings.token, app.database.url.password])
            log.info(
                "Serving shards %s of %d from %s",
                settings.shards.ids,
                settings.shards.total,
                app.database.url,
            )
            print(f"Invite the bot to a server: {bot.invite_link}", flush=True)
            await _stay_connected(bot, evicted)
    except asyncio.CancelledError:
        log.info("Stopped")
    except discord.ConnectionClosed as error:
        raise Refusal(f"Discord closed the connection for good, with code {error.code}.") from None


async def _log_in(bot: Referee, token: str) -> None:
    if not (token.isascii() and token.isprintable()):
        raise Refusal(BAD_TOKEN)
    try:
        await bot.login(token)
    except discord.LoginFailure:
        raise Refusal(BAD_TOKEN) from None
    except (discord.HTTPException, discord.RateLimited) as error:
        raise Refusal(f"Discord would not let the bot start: {error}") from None
    except (aiohttp.ClientError, OSError) as error:
        raise Refusal(f"Cannot reach Discord: {error}") from None


async def _warm_up(bot: Referee) -> None:
    """Only once connected, which it would otherwise delay."""
    await bot.wait_for("shard_connect")
    await asyncio.to_thread(load_reference)
    gc.freeze()  # What is loaded by now stays, and walking it would stall every full collection.


async def _stay_connected(bot: Referee, evicted: asyncio.Future[None]) -> None:
    polling = asyncio.create_task(bot.app.background.poll())
    warming = asyncio.create_task(_warm_up(bot))
    connected = asyncio.create_task(bot.connect())
    try:
        ended, _ = await asyncio.wait([connected, evicted], return_when=asyncio.FIRST_COMPLETED)
        ended.pop().result()
    finally:
        connected.cancel()
        warming.cancel()
        await asyncio.gather(bot.finish_answering(), bot.app.background.wind_down(polling, SHUTDOWN_PATIENCE))
