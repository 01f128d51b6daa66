"""The gateway. Text frames need no compression, whatever the client asked for."""

from __future__ import annotations

import json
import secrets

from aiohttp import WSMsgType, web

from tests.standin.records import (
    HOST,
    PERMISSIONS,
)
from tests.standin.validate import Json
from tests.standin.world import World


class Gateway(World):
    async def drop_gateway(self, *, resumable: bool = True, code: int = 4000) -> None:
        """Close the socket. Later events are replayed on RESUME, or lost if not `resumable`."""
        socket, self._socket = self._socket, None
        if not resumable:
            self._gateway_id = None
        if socket is not None:
            await socket.close(code=code)

    async def dispatch(self, event: str, data: Json) -> None:
        """Send any gateway event. ("INTERACTION_CREATE", i.payload) delivers `i` a second time."""
        self._events.append(json.dumps({"op": 0, "t": event, "s": len(self._events) + 1, "d": data}))
        if self._socket is not None and not self._socket.closed:
            await self._socket.send_str(self._events[-1])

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
            elif op == 6 and data["session_id"] != self._gateway_id:
                await socket.send_json({"op": 9, "d": False})
            elif op == 6:
                sent = data["seq"] or 0
                while sent < len(self._events):
                    await socket.send_str(self._events[sent])
                    sent += 1
                self._socket = socket
                await self.dispatch("RESUMED", {})
                self.resumes += 1
            elif op != 3:  # presence updates are ignored
                self.problems.append(f"gateway opcode {op} is not implemented by the stand-in")
        if self._socket is socket:
            self._socket = None
        return socket

    async def _identify(self, socket: web.WebSocketResponse, data: Json) -> None:
        self._socket, self._events, self._gateway_id = socket, [], secrets.token_hex(8)
        guild, channels = str(self.guild_id), self.channels.values()
        await self.dispatch("READY", {
            "v": 10, "user": self.users[self.bot_id], "guilds": [{"id": guild, "unavailable": True}],
            "session_id": self._gateway_id, "resume_gateway_url": f"ws://{HOST}:{self.port}/ws",
            "application": {"id": str(self.bot_id), "flags": 0}, "shard": data.get("shard", [0, 1]),
        })  # fmt: skip
        await self.dispatch("GUILD_CREATE", {
            "id": guild, "name": "Test guild", "owner_id": str(self.owner_id), "unavailable": False,
            "roles": [{"id": guild, "name": "@everyone", "permissions": str(PERMISSIONS), "position": 0}],
            "member_count": len(self.users), "members": [self._member(self.bot_id)],
            "channels": [c for c in channels if c["type"] == 0],
            "threads": [c for c in channels if c["type"] > 10 and not c["thread_metadata"]["archived"]],
        })  # fmt: skip
        self.identifies.append({key: value for key, value in data.items() if key != "token"})
