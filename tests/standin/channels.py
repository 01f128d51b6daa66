"""The REST routes for channels and messages."""

from __future__ import annotations

import copy
import re
from collections.abc import Mapping
from typing import Any

from tests.standin import validate
from tests.standin.records import (
    Call,
    Interaction,
    Rejection,
    find,
    now,
    refuse_if,
)
from tests.standin.validate import COMPONENTS_V2, EPHEMERAL, LOADING, Json, text_of
from tests.standin.world import World


class Channels(World):
    def _channel(self, call: Call, channel: Json, rest: list[str], query: Mapping[str, str]) -> Any:
        public = {int(m["id"]): m for m in self.history(int(channel["id"]))}
        match call.method, *rest:
            case ("GET",):
                return channel
            case ("PATCH",):
                for key, value in call.body.items():
                    metadata = channel.get("thread_metadata", {})
                    (metadata if key in metadata else channel)[key] = value
                return channel
            case "POST", "messages":
                return self._send(call, channel)
            case "GET", "messages":
                low, high = int(query.get("after", 0)), int(query.get("before", 1 << 64))
                found, limit = (
                    [m for key, m in public.items() if low < key < high],
                    int(query.get("limit", 50)),
                )
                return (found[:limit] if "after" in query else found[-limit:])[::-1]
            case "GET", "messages", "pins":
                pins = [{"pinned_at": m["timestamp"], "message": m} for m in public.values() if m["pinned"]]
                return {"items": pins[::-1], "has_more": False}
            case (("PUT" | "DELETE"), "messages", "pins", key):
                find(public, key, 10008, "Message")["pinned"] = call.method == "PUT"
                return None
            case _, "messages", key:
                if call.method == "PATCH" and channel.get("thread_metadata", {}).get("archived"):
                    raise Rejection(400, 50083, "Thread is archived", bug=False)
                return self._message(call, find(public, key, 10008, "Message"))
            case "POST", "threads":
                return self._thread(channel, self._id(), {"type": 12, **call.body})
            case "POST", "messages", key, "threads":
                return self._thread(channel, int(key), {**call.body, "type": 11})
            case ("PUT" | "DELETE", "thread-members", _) | ("POST", "typing"):
                return None
        raise Rejection(400, 0, "not implemented by the stand-in")

    def _thread(self, parent: Json, key: int, body: Json) -> Json:
        self.channels[key] = {
            "id": str(key), "type": body["type"], "guild_id": parent["guild_id"], "parent_id": parent["id"],
            "owner_id": str(self.bot_id), "name": body["name"], "message_count": 0, "member_count": 1,
            "thread_metadata": {
                "archived": False, "locked": False, "archive_timestamp": now(),
                "auto_archive_duration": body.get("auto_archive_duration") or 1440,
            },
        }  # fmt: skip
        return self.channels[key]

    def _send(self, call: Call, channel: Json) -> Json:
        if any(int(user["id"]) in self.closed_dms for user in channel.get("recipients", [])):
            raise Rejection(403, 50007, "Cannot send messages to this user", bug=False)
        refuse_if(
            ["only interaction replies can be ephemeral"] if (call.body.get("flags") or 0) & EPHEMERAL else []
        )
        nonce = call.body.get("nonce")
        seen = self._nonces.get(str(nonce))
        if call.body.get("enforce_nonce") and seen and call.at - seen[0] < self.nonce_life:
            self.repeats_dropped += 1
            return find(self.messages, seen[1], 10008, "Message")
        self.repeats_forgotten += bool(seen)
        message = self._create(call, int(channel["id"]), call.body, None)
        if nonce is not None:
            self._nonces[str(nonce)] = (call.at, int(message["id"]))
        if "thread_metadata" in channel:
            channel["thread_metadata"]["archived"] = False
        return {**message, "nonce": nonce}

    def _message(self, call: Call, message: Json) -> Json | None:
        if call.method == "DELETE":
            del self.messages[int(message["id"])]
            return None
        return self._edit(call, message, call.body) if call.method == "PATCH" else message

    def _create(self, call: Call, channel: int, body: Json, interaction: Interaction | None) -> Json:
        key = self._id()
        self._posted_in[channel].append(key)
        message: Json = {
            "id": str(key), "channel_id": str(channel), "author": self.users[self.bot_id], "type": 0,
            "content": "", "embeds": [], "components": [], "attachments": [], "flags": body.get("flags") or 0,
            "timestamp": now(), "edited_timestamp": None, "tts": False, "pinned": False,
            "mentions": [], "mention_roles": [], "mention_everyone": False,
        }  # fmt: skip
        if not message["flags"] & LOADING:
            self._apply(call, message, body)
        self.messages[key] = message
        if interaction is not None and message["flags"] & EPHEMERAL:
            self._viewer[key] = interaction.user
        call.message = copy.deepcopy(message)
        call.pinged = _pinged(message, body, ["users"] if interaction else ["users", "roles", "everyone"])
        return message

    def _edit(self, call: Call, message: Json, body: Json) -> Json:
        flags = message["flags"] & ~LOADING | (body.get("flags") or 0) & COMPONENTS_V2
        draft = {**message, "flags": flags, "edited_timestamp": now()}
        self._apply(call, draft, body)
        message.update(draft)
        call.message = copy.deepcopy(message)
        return message

    def _apply(self, call: Call, message: Json, body: Json) -> None:
        if "content" in body:
            message["content"] = body["content"] or ""
        for key in ("embeds", "components"):
            if key in body:
                message[key] = copy.deepcopy(body[key] or [])
        if "attachments" in body:  # the list names what stays; without it uploads are appended
            kept = {str(a["id"]) for a in body["attachments"] or []}
            message["attachments"] = [a for a in message["attachments"] if a["id"] in kept]
        message["attachments"] = message["attachments"] + [self._attach(f) for f in call.files.values()]
        refuse_if([*validate.check_message(message), *validate.check_mentions(body)])


def _pinged(message: Json, body: Json, default: list[str]) -> set[str]:
    """Whom a new message may notify. Mentions inside embeds do not count."""
    allowed = body.get("allowed_mentions")
    allowed = {"parse": default} if allowed is None else allowed
    parse, text = allowed.get("parse") or [], text_of({**message, "embeds": []})
    pinged = {"everyone"} if "everyone" in parse and re.search("@everyone|@here", text) else set()
    for sign, key in re.findall(r"<@(&?)!?(\d+)>", text):
        kind = "roles" if sign else "users"
        if kind in parse or key in map(str, allowed.get(kind) or []):
            pinged.add(sign + key)
    return pinged
