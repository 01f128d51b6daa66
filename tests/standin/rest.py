"""The REST API: routing, injected faults, command sync and interaction replies."""

from __future__ import annotations

import json
import time
from collections.abc import Mapping
from fnmatch import fnmatchcase
from typing import Any

from aiohttp import web

from tests.standin import validate
from tests.standin.channels import Channels
from tests.standin.records import (
    CALLBACK_TYPES,
    HOST,
    Call,
    Fault,
    Rejection,
    Upload,
    find,
    refuse_if,
)
from tests.standin.validate import EPHEMERAL, LOADING, MIB, Json


class Rest(Channels):
    def fail(
        self,
        method: str,
        glob: str,
        status: int,
        *,
        times: int = 1,
        code: int = 0,
        retry_after: float = 0.2,
        after_commit: bool = False,
    ) -> None:
        """Answer matching requests with `status`; with `after_commit` they take effect first."""
        body: Json = {"message": "injected fault", "code": code}
        if status == 429:
            body |= {"retry_after": retry_after, "global": False}
        self._faults.append(Fault(method, glob, status, times, body, after_commit))

    async def _cdn(self, request: web.Request) -> web.Response:
        blob = self._blobs.get(request.match_info["id"])
        return web.Response(body=blob, status=404 if blob is None else 200)

    async def _rest(self, request: web.Request) -> web.Response:
        body, files = None, {}
        if request.content_type == "multipart/form-data":
            for name, part in (await request.post()).items():
                if isinstance(part, web.FileField):
                    with part.file:
                        files[int(name[len("files[") : -1])] = Upload(part.filename, part.file.read())
                elif name == "payload_json":
                    body = json.loads(part)
        elif request.can_read_body:
            body = await request.json()
        call = Call(request.method, request.match_info["path"], body, files, time.monotonic())
        self.calls.append(call)

        matching = (f for f in self._faults if f.method == call.method and fnmatchcase(call.path, f.glob))
        fault = next((f for f in matching if f.times > 0), None)
        result = None
        if fault is None or fault.after_commit:
            try:
                call.status, result = 200, self._route(call, request.query)
            except Rejection as refusal:
                call.status, result = refusal.status, {"code": refusal.code, "message": str(refusal)}
                if refusal.bug:
                    self.problems.append(f"{call.method} {call.path}: {refusal}")
            except Exception as error:  # surface it in assert_clean(), not as a retried 500
                call.status, result = 400, {"code": 0, "message": repr(error)}
                self.problems.append(f"{call.method} {call.path}: the stand-in failed: {error!r}")
        if fault is not None:
            fault.times -= 1
            call.status, result = fault.status, fault.body
        response = _response(result, call.status)
        call.status = response.status
        return response

    def _route(self, call: Call, query: Mapping[str, str]) -> Any:
        if self.spec is not None:
            refuse_if(self.spec.check(call.method, call.path, call.body))
        sizes = [len(upload.data) for upload in call.files.values()]
        if sum(sizes) > 25 * MIB or max(sizes, default=0) > self.file_limit:
            raise Rejection(413, 40005, "Request entity too large")

        match call.method, *call.path.split("/")[1:]:
            case "GET", "users", "@me":
                return self.users[self.bot_id]
            case "GET", "users", user:
                return find(self.users, user, 10013, "User")
            case "GET", "guilds", _, "members", user:
                return self._member(int(find(self.users, user, 10007, "Member")["id"]))
            case "GET", "oauth2", "applications", "@me":
                return {
                    "id": str(self.bot_id), "name": "bot", "description": "", "icon": None, "verify_key": "",
                    "bot_public": False, "bot_require_code_grant": False, "owner": self.users[self.owner_id],
                }  # fmt: skip
            case "GET", "gateway", "bot":
                limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
                return {"url": f"ws://{HOST}:{self.port}/ws", "shards": 1, "session_start_limit": limit}
            case (("GET" | "PUT"), "applications", _, "commands"):
                return self._sync(call, None)
            case (("GET" | "PUT"), "applications", _, "guilds", guild, "commands"):
                return self._sync(call, guild)
            case "POST", "users", "@me", "channels":
                recipient = find(self.users, call.body["recipient_id"], 10013, "User")
                return self.channels[self.dm_channel(int(recipient["id"]))]
            case "POST", "interactions", _, token, "callback":
                return self._callback(call, token)
            case _, "webhooks", _, token, *rest:
                return self._webhook(call, token, rest)
            case _, "channels", channel, *rest:
                return self._channel(call, find(self.channels, channel, 10003, "Channel"), rest, query)
        raise Rejection(400, 0, "not implemented by the stand-in")

    def _sync(self, call: Call, guild: str | None) -> list[Json]:
        if call.method == "PUT":
            refuse_if(validate.check_commands(call.body))
            ids = {c["name"]: c["id"] for c in self._registered.get(guild, [])}
            extra = {
                "application_id": str(self.bot_id),
                "version": "1",
                **({"guild_id": guild} if guild else {}),
            }
            self._registered[guild] = [
                {"description": "", "type": 1, **c, **extra, "id": ids.get(c["name"]) or str(self._id())}
                for c in call.body
            ]
            visible = self._registered.get(None, []) + self._registered.get(str(self.guild_id), [])
            self.commands = {c["name"]: c for c in visible if c["type"] == 1}
        return self._registered.get(guild, [])

    def _callback(self, call: Call, token: str) -> Json:
        interaction = self._interactions.get(token)
        if interaction is None:
            raise Rejection(404, 10062, "Unknown interaction")
        call.latency = call.at - interaction.at
        if interaction.replies:
            raise Rejection(400, 40060, "Interaction has already been acknowledged")
        if call.latency > self.ack_deadline:
            raise Rejection(404, 10062, f"Unknown interaction (first response after {call.latency:.2f} s)")
        kind, data, payload = call.body["type"], call.body.get("data") or {}, interaction.payload
        if kind not in CALLBACK_TYPES[payload["type"]] or (kind in (6, 7) and "message" not in payload):
            refuse_if([f"response type {kind} does not fit interaction type {payload['type']}"])

        message = None
        if kind == 4:
            message = self._create(call, interaction.channel, data, interaction)
        elif kind == 5:
            flags = data.get("flags") or 0
            refuse_if(["a deferral takes only the ephemeral flag"] if flags & ~EPHEMERAL else [])
            message = self._create(call, interaction.channel, {"flags": flags | LOADING}, interaction)
        elif kind in (6, 7):
            message = find(self.messages, payload["message"]["id"], 10008, "Message")
            if kind == 7:
                self._edit(call, message, data)
        elif kind == 8:
            interaction.choices = data.get("choices") or []
        else:
            refuse_if(validate.check_modal(data))
            interaction.modal = data
        interaction.original = message
        interaction.replies.append(call)

        result: Json = {
            "interaction": {"id": payload["id"], "type": payload["type"]},
            "resource": {"type": kind},
        }
        if message is not None:
            result["interaction"] |= {
                "response_message_id": message["id"],
                "response_message_loading": bool(message["flags"] & LOADING),
                "response_message_ephemeral": bool(message["flags"] & EPHEMERAL),
            }
            if kind in (4, 7):
                result["resource"]["message"] = message
        return result

    def _webhook(self, call: Call, token: str, rest: list[str]) -> Json | None:
        interaction = self._interactions.get(token)
        if interaction is None or not interaction.replies:
            raise Rejection(404, 10015, "Unknown Webhook")
        call.latency = call.at - interaction.at
        if call.latency > self.token_life:
            raise Rejection(401, 50027, "Invalid Webhook Token")
        original = interaction.original
        result: Json | None
        match call.method, *rest:
            case ("POST",) if (
                original and original["flags"] & LOADING and int(original["id"]) in self.messages
            ):
                result = self._edit(call, original, call.body)  # keeps the deferral's visibility
                if (call.body.get("flags") or 0) & EPHEMERAL and not call.ephemeral:
                    self.problems.append(
                        f"an ephemeral follow-up to a public deferral is public: {call.text!r}"
                    )
            case ("POST",):
                result = self._create(call, interaction.channel, call.body, interaction)
            case _, "messages", key:
                if key == "@original":
                    key = original["id"] if original else "0"
                result = self._message(call, find(self.messages, key, 10008, "Message"))
            case _:
                raise Rejection(400, 0, "not implemented by the stand-in")
        if call.method != "GET":
            interaction.replies.append(call)
        return result


def _response(body: Any, status: int = 200) -> web.Response:
    if body is None:
        return web.Response(status=204)
    # discord.py parses JSON only when the type has no charset, and retries a 429 only with Via.
    headers = {"Content-Type": "application/json", "Via": "1.1 standin"}
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)
