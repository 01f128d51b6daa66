"""Request checks: Discord's OpenAPI spec, plus the documented limits that it leaves out."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from jsonschema import Draft202012Validator, ValidationError

Json = dict[str, Any]

EPHEMERAL = 1 << 6
LOADING = 1 << 7
COMPONENTS_V2 = 1 << 15
MIB = 1 << 20


class Spec:
    """Validates JSON bodies against openapi.json from discord/discord-api-spec."""

    def __init__(self, path: str | Path, *, integer_ids: bool = True) -> None:
        doc = json.loads(Path(path).read_text(encoding="utf-8"))
        if integer_ids:  # the spec wants strings; discord.py sends some ids as numbers
            doc["components"]["schemas"]["SnowflakeType"]["type"] = ["string", "integer"]
        self._operations: list[tuple[str, re.Pattern[str], Draft202012Validator | None]] = []
        # Fewest placeholders first, so ".../messages/pins" beats ".../messages/{message_id}".
        for template in sorted(doc["paths"], key=lambda p: p.count("{")):
            pattern = re.compile(re.sub(r"\{\w+\}", "[^/]+", template))
            for method, operation in doc["paths"][template].items():
                if method == "parameters":
                    continue
                content = operation.get("requestBody", {}).get("content", {})
                # The JSON schema also describes the payload_json part of an upload.
                schema = content.get("application/json", {}).get("schema")
                validator = (
                    Draft202012Validator({**schema, "components": doc["components"]}) if schema else None
                )
                self._operations.append((method.upper(), pattern, validator))

    def check(self, method: str, path: str, body: Any) -> list[str]:
        for known, pattern, validator in self._operations:
            if known == method and pattern.fullmatch(path):
                if validator is None or body is None:
                    return []
                causes = (_cause(error) for error in validator.iter_errors(body))
                return [f"spec: {e.json_path} fails {e.validator}={e.validator_value!r:.80}" for e in causes]
        return ["spec: no such operation"]


def _cause(error: ValidationError) -> ValidationError:
    """Descend through unions to the closest branch, ignoring those for null or another "type"."""
    branches: dict[Any, list[ValidationError]] = {}
    for child in error.context or ():
        branches.setdefault(child.relative_schema_path[0], []).append(child)
    plausible = [
        branch
        for branch in branches.values()
        if not any(list(e.relative_path) == ["type"] or e.validator_value == "null" for e in branch)
    ]
    causes = [_cause(branch[0]) for branch in sorted(plausible, key=len)]
    return causes[0] if causes else error


def components_of(node: Json) -> Iterator[Json]:
    """Every component of a message or modal, however deeply nested."""
    children = [*(node.get("components") or []), node.get("accessory"), node.get("component")]
    for child in filter(None, children):
        yield child
        yield from components_of(child)


def _embed_texts(message: Json) -> Iterator[str]:
    for embed in message.get("embeds") or []:
        texts = [embed.get("title"), embed.get("description")]
        texts += [(embed.get("author") or {}).get("name"), (embed.get("footer") or {}).get("text")]
        texts += [field.get(key) for field in embed.get("fields") or [] for key in ("name", "value")]
        yield from (text.strip() for text in texts if text)


def _display_texts(message: Json) -> list[str]:
    return [c["content"] for c in components_of(message) if c["type"] == 10]


def text_of(message: Json) -> str:
    """What a reader sees: content, embed text and text displays."""
    return "\n".join(filter(None, [message.get("content"), *_embed_texts(message), *_display_texts(message)]))


def _check_components(node: Json) -> Iterator[str]:
    components = list(components_of(node))
    ids = [c["custom_id"] for c in components if c.get("custom_id")]
    if len(ids) != len(set(ids)):
        yield "duplicate custom_id"
    for c in components:
        if c["type"] == 1 and len(c["components"]) > 1 and any(x["type"] != 2 for x in c["components"]):
            yield "a row holds up to 5 buttons or one other component"
        if c["type"] == 2 and c["style"] <= 4 and (c.get("url") or not c.get("custom_id")):
            yield "an ordinary button needs a custom_id and no url"
        if c["type"] == 3:
            values = [option["value"] for option in c["options"]]
            if len(values) != len(set(values)):
                yield "duplicate select option value"
            if (c.get("max_values") or 1) > len(values):
                yield "max_values exceeds the number of options"


def check_message(message: Json) -> Iterator[str]:
    """Check a message as it would stand after a create or an edit."""
    components = list(components_of(message))
    yield from _check_components(message)
    if len(message.get("content") or "") > 2000:
        yield "content over 2000 characters"
    if sum(map(len, _embed_texts(message))) > 6000:
        yield "embeds over 6000 characters in total"
    if not any(message.get(key) for key in ("content", "embeds", "components", "attachments")):
        yield "empty message"
    if message["flags"] & COMPONENTS_V2:
        if message.get("content") or message.get("embeds"):
            yield "Components V2 excludes content and embeds"
        if len(components) > 40:
            yield "over 40 components"
        if sum(map(len, _display_texts(message))) > 4000:
            yield "text displays over 4000 characters in total"
    elif len(rows := message.get("components") or []) > 5 or any(row["type"] != 1 for row in rows):
        yield "without Components V2 only up to 5 action rows are allowed"
    names = {a["filename"] for a in message["attachments"]}
    shown = json.dumps([message.get("embeds"), message.get("components")], ensure_ascii=False)
    for name in set(re.findall(r'"url": "attachment://([^"]+)"', shown)) - names:
        yield f"attachment://{name} is not attached"


def check_mentions(body: Json) -> Iterator[str]:
    allowed = body.get("allowed_mentions") or {}
    for kind in ("users", "roles"):
        if allowed.get(kind) and kind in (allowed.get("parse") or []):
            yield f"allowed_mentions both parses and lists {kind}"


def check_modal(modal: Json) -> Iterator[str]:
    yield from _check_components(modal)
    if not 1 <= len(modal["components"]) <= 5:
        yield "a modal holds 1 to 5 components"
    if any(c.get("disabled") for c in components_of(modal)):
        yield "a modal cannot hold disabled components"


def _command_size(node: Json) -> int:
    size = len(str(node.get("value", "")))
    for key in ("name", "description"):
        size += max(map(len, [node.get(key) or "", *(node.get(f"{key}_localizations") or {}).values()]))
    return size + sum(map(_command_size, (node.get("options") or []) + (node.get("choices") or [])))


def _check_command_node(node: Json) -> Iterator[str]:
    name, options = node["name"], node.get("options") or []
    if name != name.lower() or not re.fullmatch(r"[-_'\w\u0900-\u097f\u0e00-\u0e7f]{1,32}", name):
        yield f"bad name {name!r}"
    if not node.get("description"):
        yield f"{name}: no description"
    if node.get("autocomplete") and node.get("choices"):
        yield f"{name}: both choices and autocomplete"
    required = [bool(option.get("required")) for option in options]
    if required != sorted(required, reverse=True):
        yield f"{name}: a required option follows an optional one"
    if len({option["name"] for option in options}) != len(options):
        yield f"{name}: duplicate option name"
    for option in options:
        yield from _check_command_node(option)


def check_commands(commands: list[Json]) -> Iterator[str]:
    for kind, limit in ((1, 100), (2, 15), (3, 15)):
        if sum(c.get("type", 1) == kind for c in commands) > limit:
            yield f"over {limit} commands of type {kind}"
    for command in commands:
        if command.get("type", 1) == 1:
            yield from _check_command_node(command)
            if _command_size(command) > 8000:
                yield f"{command['name']}: over 8000 characters"
