"""The bot's life, from logging in to a clean stop."""

import asyncio
import logging
import signal

import aiohttp
import discord

from bot.app import App
from bot.discord_front.client import SHUTDOWN_PATIENCE, Referee, create_bot
from bot.settings import Settings
from rules.engine import Refusal
from rules.reference import load_reference

log = logging.getLogger(__name__)

BAD_TOKEN = (
    "Discord did not accept DISCORD_TOKEN. Reset the token on your application's Bot page and copy it again."
)


async def serve(settings: Settings, token: str) -> None:
    """Until SIGTERM or Ctrl-C, which cancel this task."""
    if task := asyncio.current_task():
        signal.signal(signal.SIGTERM, lambda *_: task.get_loop().call_soon_threadsafe(task.cancel))
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    try:
        async with App(settings) as app, create_bot(app) as bot:
            await _log_in(bot, token)
            discord.utils.setup_logging(level=logging.INFO)
            print(f"Invite the bot to a server: {bot.invite_link}", flush=True)
            await asyncio.to_thread(load_reference)
            await _stay_connected(bot)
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


async def _stay_connected(bot: Referee) -> None:
    polling = asyncio.create_task(bot.app.background.poll())
    try:
        await bot.connect()
    finally:
        await asyncio.gather(bot.finish_answering(), bot.app.background.wind_down(polling, SHUTDOWN_PATIENCE))
