"""Guilds, and their users, channels and messages."""

from __future__ import annotations

import mimetypes
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from urllib.parse import quote

from tests.standin.records import (
    DISCORD_EPOCH_MS,
    HOST,
    PERMISSIONS,
    BotProcess,
    Call,
    Fault,
    Interaction,
    Link,
    Upload,
)
from tests.standin.validate import MIB, Json, Spec


class World:
    def __init__(self, spec: Spec | str | Path | None) -> None:
        self.spec = Spec(spec) if isinstance(spec, (str, Path)) else spec
        self.ack_deadline = 3.0
        self.token_life = 900.0
        self.nonce_life = 120.0  # documented only as "a few minutes"
        self.file_limit = 10 * MIB

        self.calls: list[Call] = []
        self.problems: list[str] = []
        self.commands: dict[str, Json] = {}  # slash commands; a guild's shadow the global ones
        self.messages: dict[int, Json] = {}
        self.users: dict[int, Json] = {}
        self.channels: dict[int, Json] = {}
        self.closed_dms: set[int] = set()
        self.identifies: list[Json] = []
        self.resumes = 0
        self.repeats_dropped = self.repeats_forgotten = 0
        self.port = 0

        self._last_id = 0
        self._permissions: dict[int, int] = {}
        self._registered: dict[str | None, list[Json]] = {}
        self._interactions: dict[str, Interaction] = {}
        self._posted_in: defaultdict[int, list[int]] = defaultdict(list)
        self._viewer: dict[int, int] = {}  # ephemeral message -> the user who sees it
        self._nonces: dict[str, tuple[float, int]] = {}
        self._blobs: dict[str, bytes] = {}
        self._faults: list[Fault] = []
        self._links: dict[int, Link] = {}
        self._bots: list[BotProcess] = []
        self._temp = tempfile.TemporaryDirectory(prefix="standin-")

        self.guilds: list[int] = []
        self.guild_id = self.add_guild()
        self.bot_id = self.add_user("bot")
        self.users[self.bot_id]["bot"] = True
        self.owner_id = self.add_user("owner", permissions=PERMISSIONS | 1 << 3 | 1 << 5)

    def add_guild(self, shard: int = 0, of: int = 1) -> int:
        """Every user is in every guild."""
        guild = self._id()
        self._last_id = guild = guild + ((shard - (guild >> 22)) % of << 22)
        self.guilds.append(guild)
        return guild

    def add_user(self, name: str, *, permissions: int = PERMISSIONS) -> int:
        user = self._id()
        self.users[user] = {"id": str(user), "username": name, "discriminator": "0", "avatar": None}
        self._permissions[user] = permissions
        return user

    def add_channel(self, name: str, guild: int | None = None) -> int:
        """Add a text channel. Call it before launch(), or the bot's cache will lack it."""
        channel = self._id()
        self.channels[channel] = {
            "id": str(channel), "type": 0, "guild_id": str(guild or self.guild_id), "name": name,
            "position": len(self.channels), "permission_overwrites": [], "parent_id": None, "nsfw": False,
        }  # fmt: skip
        return channel

    def dm_channel(self, user: int) -> int:
        for channel, data in self.channels.items():
            if data.get("recipients") == [self.users[user]]:
                return channel
        channel = self._id()
        self.channels[channel] = {"id": str(channel), "type": 1, "recipients": [self.users[user]]}
        return channel

    def history(self, channel: int, viewer: int | None = None) -> list[Json]:
        """A channel's public messages plus `viewer`'s ephemeral ones, oldest first."""
        return [
            message
            for key in self._posted_in[channel]
            if (message := self.messages.get(key)) and self._viewer.get(key, viewer) == viewer
        ]

    def download(self, attachment: Json) -> bytes:
        return self._blobs[attachment["id"]]

    def _id(self) -> int:
        self._last_id = max(self._last_id + 1, (int(time.time() * 1000) - DISCORD_EPOCH_MS) << 22)
        return self._last_id

    def _member(self, user: int) -> Json:
        return {
            "user": self.users[user], "roles": [], "joined_at": "2024-01-01T00:00:00+00:00",
            "flags": 0, "deaf": False, "mute": False, "permissions": str(self._permissions[user]),
        }  # fmt: skip

    def _attach(self, upload: Upload) -> Json:
        key = str(self._id())
        self._blobs[key] = upload.data
        url = f"http://{HOST}:{self.port}/cdn/{key}/{quote(upload.filename)}"
        return {
            "id": key, "filename": upload.filename, "size": len(upload.data), "url": url, "proxy_url": url,
            "content_type": mimetypes.guess_type(upload.filename)[0],
        }  # fmt: skip
