"""Background work's way to Discord, with Discord's error codes turned into neutral errors."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord
from msgspec.structs import replace

from bot.discord_front.fitting import shorten
from bot.discord_front.messages import as_edit, as_new_messages
from bot.ui import (
    ClosedDMs,
    DeliveryError,
    Gone,
    MissingPermission,
    Reply,
    ThreadClosed,
    TryLater,
    Unsendable,
)
from bot.ui.dispatcher import Dispatcher

LONGEST_NONCE = 25
PERMISSIONS = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "send_messages_in_threads": "Send Messages in Threads",
    "embed_links": "Embed Links",
    "attach_files": "Attach Files",
    "read_message_history": "Read Message History",
    "create_public_threads": "Create Public Threads",
    "pin_messages": "Pin Messages",
}
"""All that the invite link asks for, as Discord's settings name them."""


class DiscordMessenger:
    """Works by id alone, since archived threads are missing from discord.py's cache."""

    def __init__(self, client: discord.Client, dispatcher: Dispatcher) -> None:
        self._client = client
        self._dispatcher = dispatcher

    async def send(self, channel_id: int, reply: Reply, *, nonce: str) -> int:
        in_thread = not isinstance(self._client.get_channel(channel_id), discord.TextChannel)
        needs = ["send_messages_in_threads" if in_thread else "send_messages"]
        with self._translating(channel_id, *needs, *_needed_for(reply)):
            return await self._post(channel_id, reply, nonce, viewer=None)

    async def edit(self, channel_id: int, message_id: int, reply: Reply) -> None:
        changes = await as_edit(_as_post(reply), self._dispatcher, None)
        with self._translating(channel_id, *_needed_for(reply)):
            await self._message(channel_id, message_id).edit(**changes)

    async def pin(self, channel_id: int, message_id: int) -> None:
        with self._translating(channel_id, "pin_messages"):
            await self._message(channel_id, message_id).pin()

    async def unpin(self, channel_id: int, message_id: int) -> None:
        with self._translating(channel_id, "pin_messages"):
            await self._message(channel_id, message_id).unpin()

    async def dm(self, user_id: int, reply: Reply, *, nonce: str) -> int:
        with self._translating(None):
            channel = await self._client.create_dm(discord.Object(user_id))
            return await self._post(channel.id, reply, nonce, viewer=user_id)

    async def create_thread(self, channel_id: int, name: str) -> int:
        """From inside a thread, the new one opens beside it."""
        with self._translating(channel_id, "create_public_threads"):
            channel = await self._client.fetch_channel(channel_id)
            if isinstance(channel, discord.Thread):
                channel = await self._client.fetch_channel(channel.parent_id)
            if not isinstance(channel, discord.TextChannel):
                raise DeliveryError("I can open threads only in a text channel.")
            thread = await channel.create_thread(
                name=shorten(name, 100), type=discord.ChannelType.public_thread, auto_archive_duration=10080
            )
            return thread.id

    async def _post(self, channel_id: int, reply: Reply, nonce: str, viewer: int | None) -> int:
        channel = self._client.get_partial_messageable(channel_id)
        post = f"{channel_id}:{nonce}"
        messages = await as_new_messages(_as_post(reply), self._dispatcher, viewer, salt=post)
        for part, message in enumerate(messages):
            digest = hashlib.sha256(f"{post}:{part}".encode()).hexdigest()
            sent = await channel.send(**message, nonce=digest[:LONGEST_NONCE])
        return int(sent.id)

    def _message(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self._client.get_partial_messageable(channel_id).get_partial_message(message_id)

    @contextmanager
    def _translating(self, channel_id: int | None, *needs: str) -> Iterator[None]:
        try:
            yield
        except discord.RateLimited as error:
            raise TryLater(error.retry_after) from error
        except discord.HTTPException as error:
            raise self._neutral(error, channel_id, needs) from error
        except (aiohttp.ClientError, OSError) as error:
            raise TryLater from error

    def _neutral(
        self, error: discord.HTTPException, channel_id: int | None, needs: tuple[str, ...]
    ) -> DeliveryError:
        match error.code:
            case 10003 | 10004:
                return Gone("channel")
            case 10008:
                return Gone("message")
            case 10013:
                return Gone("user")
            case 50007 | 50278:
                return ClosedDMs()
            case 50083 | 160005:
                return ThreadClosed(locked=error.code == 160005)
            case 50001:
                return MissingPermission(PERMISSIONS["view_channel"])
            case 30003:
                return DeliveryError("That channel has as many pins as Discord allows. Unpin one.")
        if error.code in (30046, 40003) or error.status == 429 or error.status >= 500:
            return TryLater()
        if error.status == 403:
            return ClosedDMs() if channel_id is None else self._missing(channel_id, needs)
        if error.status in (400, 413):
            return Unsendable(error.text)
        return DeliveryError(f"Discord refused me: {error.text}")

    def _missing(self, channel_id: int, needs: tuple[str, ...]) -> MissingPermission:
        """Discord does not say which permission is lacking, but the cache usually can."""
        needs = needs or ("view_channel",)
        channel = self._client.get_channel(channel_id)
        if isinstance(channel, discord.TextChannel | discord.Thread) and channel.guild.me:
            held = channel.permissions_for(channel.guild.me)
            needs = tuple(need for need in needs if not getattr(held, need)) or needs
        return MissingPermission(*(PERMISSIONS[need] for need in needs))


def _needed_for(reply: Reply) -> list[str]:
    return ["attach_files"] if reply.pictures or reply.files else []


def _as_post(reply: Reply) -> Reply:
    return replace(reply, public=True)
