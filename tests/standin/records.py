"""What the stand-in records: requests, interactions, processes and faults."""

from __future__ import annotations

import asyncio
import json
import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, TypeVar

from aiohttp import web

from tests.standin.validate import EPHEMERAL, Json, text_of

T = TypeVar("T")

HOST = "127.0.0.1"
DISCORD_EPOCH_MS = 1_420_070_400_000
# View, send, embed, attach, history, app commands, both kinds of thread, send in threads, pin.
PERMISSIONS = sum(1 << bit for bit in (10, 11, 14, 15, 16, 31, 35, 36, 38, 51))
COMMAND, COMPONENT, AUTOCOMPLETE, MODAL_SUBMIT = 2, 3, 4, 5
CALLBACK_TYPES = {
    COMMAND: {4, 5, 9},
    COMPONENT: {4, 5, 6, 7, 9},
    AUTOCOMPLETE: {8},
    MODAL_SUBMIT: {4, 5, 6, 7},
}


@dataclass
class Upload:
    filename: str
    data: bytes = field(repr=False)


@dataclass
class Call:
    """One REST request from the bot, refused ones included."""

    method: str
    path: str
    body: Any
    files: dict[int, Upload]
    at: float
    status: int = 0
    latency: float | None = None  # seconds since its interaction was dispatched
    message: Json | None = None  # the message as this call left it
    pinged: set[str] = field(default_factory=set)  # user ids, "&" + role id, or "everyone"

    @property
    def flags(self) -> int:
        return int(self.message["flags"]) if self.message else 0

    @property
    def ephemeral(self) -> bool:
        return bool(self.flags & EPHEMERAL)

    @property
    def text(self) -> str:
        return text_of(self.message or {})


@dataclass
class Interaction:
    """Something a user did, and the bot's accepted replies to it."""

    payload: Json = field(repr=False)
    user: int
    channel: int
    at: float
    replies: list[Call] = field(default_factory=list)
    original: Json | None = field(default=None, repr=False)  # live: follows later edits
    modal: Json | None = None
    choices: list[Json] | None = None

    async def reply(self, index: int = 0, seconds: float = 10) -> Call:
        """Wait for a reply: 0 is the acknowledgement, 1 the first edit or follow-up."""
        await until(lambda: len(self.replies) > index, seconds, f"reply {index}")
        return self.replies[index]

    async def answer(self, seconds: float = 10) -> Call:
        """Wait for the first reply that is not a deferral."""
        first = await self.reply(0, seconds)
        return await self.reply(1, seconds) if first.body["type"] in (5, 6) else first


@dataclass
class BotProcess:
    process: asyncio.subprocess.Process
    folder: Path

    @property
    def output(self) -> str:
        return (self.folder / "output").read_text(errors="replace")

    @property
    def network(self) -> set[str]:
        """Every "allowed TARGET" and "blocked TARGET" that the guard saw."""
        return set((self.folder / "network").read_text().splitlines())

    async def stop(self, *, kill: bool = False) -> int:
        """SIGTERM (SIGKILL after 5 s), or SIGKILL at once. Returns the exit status."""
        if self.process.returncode is None:
            self.process.kill() if kill else self.process.terminate()
            try:
                await asyncio.wait_for(self.process.wait(), 5)
            except TimeoutError:
                self.process.kill()
        return await self.process.wait()


@dataclass
class Link:
    """One shard's gateway connection, and every event that it has been sent."""

    shard: int
    count: int
    id: str | None
    socket: web.WebSocketResponse | None
    events: list[str] = field(default_factory=list)

    def serves(self, guild: int) -> bool:
        return (guild >> 22) % self.count == self.shard

    async def send(self, event: str, data: Json) -> None:
        self.events.append(json.dumps({"op": 0, "t": event, "s": len(self.events) + 1, "d": data}))
        if self.socket is not None:
            with suppress(ConnectionError):
                await self.socket.send_str(self.events[-1])


@dataclass
class Fault:
    method: str
    glob: str
    status: int
    times: int
    body: Json
    after_commit: bool


class Rejection(Exception):
    """An error response. `bug` marks those that a correct bot never provokes."""

    def __init__(self, status: int, code: int, text: str, *, bug: bool = True) -> None:
        super().__init__(text)
        self.status, self.code, self.bug = status, code, bug


def refuse_if(problems: Iterable[str]) -> None:
    if found := list(problems):
        raise Rejection(400, 50035, "Invalid Form Body: " + "; ".join(found))


def now() -> str:
    return datetime.now(UTC).isoformat()


async def until(probe: Callable[[], T | None], seconds: float = 10, what: str = "condition") -> T:
    """Poll until `probe` returns something true, and return that."""
    deadline = time.monotonic() + seconds
    while not (value := probe()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"no {what} within {seconds} s")
        await asyncio.sleep(0.005)
    return value


def find(table: Mapping[int, Json], key: str | int, code: int, what: str) -> Json:
    if int(key) not in table:
        raise Rejection(404, code, f"Unknown {what}", bug=False)
    return table[int(key)]
