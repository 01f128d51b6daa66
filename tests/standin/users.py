"""What users do. Each act returns once its event is sent: await `.answer()` on the result."""

from __future__ import annotations

import copy
import secrets
import time
from collections.abc import Mapping, Sequence
from typing import Any

from tests.standin.gateway import Gateway
from tests.standin.records import (
    AUTOCOMPLETE,
    COMMAND,
    COMPONENT,
    MODAL_SUBMIT,
    PERMISSIONS,
    Interaction,
    Upload,
)
from tests.standin.validate import Json, components_of


class Users(Gateway):
    async def slash(self, user: int, channel: int, name: str, /, **options: Any) -> Interaction:
        """`name` may include subcommands. Pass ids for users and channels, an Upload for a file."""
        return await self._interact(COMMAND, user, channel, self._command_data(name, options, None))

    async def autocomplete(
        self, user: int, channel: int, name: str, option: str, typed: str, /, **filled: Any
    ) -> Interaction:
        data = self._command_data(name, {**filled, option: typed}, option)
        return await self._interact(AUTOCOMPLETE, user, channel, data)

    async def click(self, user: int, message: Json, target: str, values: Sequence[Any] = ()) -> Interaction:
        """Press a button, or pick `values` in a select. `target` is a custom_id or a label.

        `message` is used as given, so an old snapshot acts like a stale client.
        """
        if self._viewer.get(int(message["id"]), user) != user:
            raise ValueError("that user cannot see this ephemeral message")
        found = [c for c in components_of(message) if target in (c.get("custom_id"), c.get("label"))]
        if len(found) != 1 or found[0].get("disabled") or "custom_id" not in found[0]:
            raise ValueError(f"no single enabled component {target!r}")
        data: Json = {"custom_id": found[0]["custom_id"], "component_type": found[0]["type"], "resolved": {}}
        if found[0]["type"] != 2:
            data["values"] = self._picked(found[0], values, data["resolved"])
        return await self._interact(COMPONENT, user, int(message["channel_id"]), data, message)

    async def submit(self, shown: Interaction, values: Mapping[str, Any]) -> Interaction:
        """Submit the modal that answered `shown`; `values` is keyed by custom_id."""
        await shown.reply()
        if shown.modal is None:
            raise ValueError("the bot did not answer with a modal")
        if unknown := set(values) - {c.get("custom_id") for c in components_of(shown.modal)}:
            raise ValueError(f"no such inputs: {unknown}")
        resolved: Json = {}

        def fill(c: Json) -> Json:
            out: Json = {key: c[key] for key in ("type", "id", "custom_id") if key in c}
            if c["type"] == 1:
                return {**out, "components": [fill(child) for child in c["components"]]}
            if c["type"] == 18:
                return {**out, "component": fill(c["component"])}
            if c["type"] == 10:
                return out
            value = values.get(c["custom_id"], c.get("value"))
            if c["type"] == 23:
                return {**out, "value": bool(value)}
            if not value and c.get("required", True):
                raise ValueError(f"{c['custom_id']} is required")
            if c["type"] == 4:
                if value and not (c.get("min_length") or 0) <= len(value) <= (c.get("max_length") or 4000):
                    raise ValueError(f"{c['custom_id']}: wrong length")
                return {**out, "value": value or ""}
            if c["type"] == 21:
                return {**out, "value": self._picked(c, [value], resolved)[0] if value else None}
            return {**out, "values": self._picked(c, value, resolved) if value else []}

        components = [fill(c) for c in shown.modal["components"]]
        data = {"custom_id": shown.modal["custom_id"], "components": components, "resolved": resolved}
        return await self._interact(
            MODAL_SUBMIT, shown.user, shown.channel, data, shown.payload.get("message")
        )

    def _resolve(self, value: int | Upload, resolved: Json) -> str:
        if isinstance(value, Upload):
            attachment = self._attach(value)
            resolved.setdefault("attachments", {})[attachment["id"]] = attachment
            return str(attachment["id"])
        if value in self.users:
            member = self._member(value)
            resolved.setdefault("users", {})[str(value)] = member.pop("user")
            resolved.setdefault("members", {})[str(value)] = member
        else:
            resolved.setdefault("channels", {})[str(value)] = {
                **self.channels[value],
                "permissions": str(PERMISSIONS),
            }
        return str(value)

    def _picked(self, component: Json, values: Sequence[Any], resolved: Json) -> list[str]:
        most = component.get("max_values") or (len(component["options"]) if component["type"] == 22 else 1)
        fewest = component.get("min_values")
        if not (1 if fewest is None else fewest) <= len(values) <= most:
            raise ValueError("wrong number of values")
        if "options" not in component:
            return [self._resolve(value, resolved) for value in values]
        if not set(values) <= {option["value"] for option in component["options"]}:
            raise ValueError(f"not offered: {values}")
        return list(values)

    def _command_data(self, name: str, given: Json, focused: str | None) -> Json:
        root, *path = name.split()
        if root not in self.commands:
            raise ValueError(f"/{root} is not registered")
        node = self.commands[root]
        data: Json = {"id": node["id"], "name": root, "type": 1, "options": [], "resolved": {}}
        if "guild_id" in node:
            data["guild_id"] = node["guild_id"]
        options = data["options"]
        for part in path:
            subcommands = {o["name"]: o for o in node.get("options") or [] if o["type"] <= 2}
            if part not in subcommands:
                raise ValueError(f"/{name} is not registered")
            node = subcommands[part]
            options.append({"name": part, "type": node["type"], "options": []})
            options = options[0]["options"]
        declared = {o["name"]: o for o in node.get("options") or []}
        missing = {
            key for key, o in declared.items() if o["type"] <= 2 or (o.get("required") and not focused)
        }
        if wrong := (missing - set(given)) | (set(given) - set(declared)):
            raise ValueError(f"/{name}: missing or unknown: {sorted(wrong)}")
        for key, value in given.items():
            option = declared[key]
            entry = {"name": key, "type": option["type"], "value": value}
            if key == focused:
                if not option.get("autocomplete"):
                    raise ValueError(f"{key} has no autocomplete")
                entry["focused"] = True
            elif option["type"] in (6, 7, 8, 9, 11):
                entry["value"] = self._resolve(value, data["resolved"])
            elif not _client_accepts(option, value):
                raise ValueError(f"a client would refuse {key}={value!r}")
            options.append(entry)
        return data

    async def _interact(
        self, kind: int, user: int, channel: int, data: Json, message: Json | None = None
    ) -> Interaction:
        if not data["resolved"]:
            del data["resolved"]  # given an empty one, discord.py drops a string select's values
        payload: Json = {
            "id": str(self._id()), "application_id": str(self.bot_id), "type": kind, "data": data,
            "token": secrets.token_hex(16), "version": 1, "locale": "en-US", "entitlements": [],
            "channel": self.channels[channel], "channel_id": str(channel),
            "app_permissions": str(PERMISSIONS), "attachment_size_limit": self.file_limit,
        }  # fmt: skip
        if guild := self.channels[channel].get("guild_id"):
            payload |= {"guild_id": guild, "member": self._member(user), "context": 0}
        else:
            payload |= {"user": self.users[user], "context": 1}
        payload["authorizing_integration_owners"] = {"0": guild or "0"}
        if message is not None:
            payload["message"] = copy.deepcopy(message)
        interaction = self._interactions[payload["token"]] = Interaction(
            payload, user, channel, time.monotonic()
        )
        await self.dispatch("INTERACTION_CREATE", payload)
        return interaction


def _client_accepts(option: Json, value: Any) -> bool:
    kinds: dict[int, tuple[type, ...]] = {3: (str,), 4: (int,), 5: (bool,), 10: (int, float)}
    if type(value) not in kinds[option["type"]]:
        return False
    if option.get("choices"):
        return value in [choice["value"] for choice in option["choices"]]
    if isinstance(value, str):
        return bool(option.get("min_length", 0) <= len(value) <= option.get("max_length", 6000))
    return bool(option.get("min_value", value) <= value <= option.get("max_value", value))
