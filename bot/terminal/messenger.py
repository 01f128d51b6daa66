"""The terminal's channels and people, and background work's way to them."""

import hashlib
from dataclasses import dataclass
from itertools import count

from bot.ui import Reply, TryLater

_ID_BYTES = 6
"""Ids here stay below every Discord id, so the two can share a database."""


def id_of(name: str) -> int:
    """The same in every run, so that a stored game finds its players again."""
    return int.from_bytes(hashlib.sha256(name.casefold().encode()).digest()[:_ID_BYTES])


@dataclass(frozen=True)
class Post:
    channel: str
    reply: Reply
    viewer: int | None = None


class TerminalMessenger:
    """Holds posts until the table shows them. Printed text cannot change, so edits are only recorded."""

    def __init__(self) -> None:
        self.messages: dict[int, Post] = {}
        self.pinned: set[int] = set()
        self._channels: dict[int, str] = {}
        self._unshown: list[Post] = []

    def channel_id(self, name: str) -> int:
        channel_id = id_of(f"#{name}")
        self._channels[channel_id] = name
        return channel_id

    def take_posts(self) -> list[Post]:
        posts, self._unshown = self._unshown, []
        return posts

    async def send(self, channel_id: int, reply: Reply, *, nonce: str) -> int:
        return self._post(Post(self._name(channel_id), reply), nonce)

    async def edit(self, channel_id: int, message_id: int, reply: Reply) -> None:
        self.messages[message_id] = Post(self._name(channel_id), reply)

    async def pin(self, channel_id: int, message_id: int) -> None:
        self.pinned.add(message_id)

    async def unpin(self, channel_id: int, message_id: int) -> None:
        self.pinned.discard(message_id)

    async def dm(self, user_id: int, reply: Reply, *, nonce: str) -> int:
        return self._post(Post("dm", reply, viewer=_local(user_id)), nonce)

    async def create_thread(self, channel_id: int, name: str) -> int:
        _local(channel_id)
        slug = "-".join(name.lower().replace(":", " ").split())
        names = (f"{slug}-{copy}" if copy > 1 else slug for copy in count(1))
        return self.channel_id(next(free for free in names if free not in self._channels.values()))

    def _post(self, post: Post, nonce: str) -> int:
        message_id = id_of(f"{post.channel} {post.viewer} {nonce}")
        if message_id not in self.messages:
            self.messages[message_id] = post
            self._unshown.append(post)
        return message_id

    def _name(self, channel_id: int) -> str:
        return self._channels.get(_local(channel_id), "elsewhere")


def _local(some_id: int) -> int:
    """What is meant for Discord must wait for the Discord bot, not be used up here."""
    if some_id.bit_length() > 8 * _ID_BYTES:
        raise TryLater(seconds=24 * 3600)
    return some_id
