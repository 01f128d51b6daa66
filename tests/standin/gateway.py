"""The gateway. Text frames need no compression, whatever the client asked for."""

from __future__ import annotations

import secrets

from aiohttp import WSMsgType, web

from tests.standin.records import (
    HOST,
    PERMISSIONS,
    Link,
)
from tests.standin.validate import Json
from tests.standin.world import World


class Gateway(World):
    async def drop_gateway(self, *, resumable: bool = True, code: int = 4000) -> None:
        """Close every socket. Later events are replayed on RESUME, or lost if not `resumable`."""
        for link in list(self._links.values()):
            socket, link.socket = link.socket, None
            if not resumable:
                link.id = None
            if socket is not None:
                await socket.close(code=code)

    async def dispatch(self, event: str, data: Json) -> None:
        """Send any gateway event. ("INTERACTION_CREATE", i.payload) delivers `i` a second time."""
        for link in list(self._links.values()):
            if link.serves(int(data.get("guild_id", 0))):
                await link.send(event, data)

    async def _gateway(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(timeout=1)
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
        async for frame in socket:
            if frame.type is not WSMsgType.TEXT:
                break
            packet = frame.json()
            op, data = packet["op"], packet["d"]
            if op == 1:
                await socket.send_json({"op": 11})
            elif op == 2:
                await self._identify(socket, data)
            elif op == 6:
                await self._resume(socket, data)
            elif op != 3:  # presence updates are ignored
                self.problems.append(f"gateway opcode {op} is not implemented by the stand-in")
        return socket

    async def _resume(self, socket: web.WebSocketResponse, data: Json) -> None:
        link = next((link for link in self._links.values() if link.id == data["session_id"]), None)
        if link is None:
            await socket.send_json({"op": 9, "d": False})
            return
        sent = data["seq"] or 0
        while sent < len(link.events):
            await socket.send_str(link.events[sent])
            sent += 1
        link.socket = socket
        await link.send("RESUMED", {})
        self.resumes += 1

    async def _identify(self, socket: web.WebSocketResponse, data: Json) -> None:
        shard, count = data.get("shard", [0, 1])
        link = self._links[shard] = Link(shard, count, secrets.token_hex(8), socket)
        guilds = [str(guild) for guild in self.guilds if link.serves(guild)]
        await link.send("READY", {
            "v": 10, "user": self.users[self.bot_id], "shard": [shard, count],
            "guilds": [{"id": guild, "unavailable": True} for guild in guilds],
            "session_id": link.id, "resume_gateway_url": f"ws://{HOST}:{self.port}/ws",
            "application": {"id": str(self.bot_id), "flags": 0},
        })  # fmt: skip
        for guild in guilds:
            channels = [c for c in self.channels.values() if c.get("guild_id") == guild]
            await link.send("GUILD_CREATE", {
                "id": guild, "name": "Test guild", "owner_id": str(self.owner_id), "unavailable": False,
                "roles": [{"id": guild, "name": "@everyone", "permissions": str(PERMISSIONS), "position": 0}],
                "member_count": len(self.users), "members": [self._member(self.bot_id)],
                "channels": [c for c in channels if c["type"] == 0],
                "threads": [c for c in channels if c["type"] > 10 and not c["thread_metadata"]["archived"]],
            })  # fmt: skip
        self.identifies.append({key: value for key, value in data.items() if key != "token"})
