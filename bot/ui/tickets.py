"""The short text that a button, menu or form carries, from which its call is recovered after any restart."""

import hashlib
import re
import secrets
from dataclasses import dataclass

import msgspec
from msgspec import Struct

from bot.ui.calls import Call, CallStore
from bot.ui.registry import Registry
from bot.ui.replies import Button, Form, Select

LONGEST_TICKET = 100
LONGEST_VALUE = 100
_TICKET = re.compile(r"\d+:(?P<flags>f?o?):(?P<owner>\d{0,20}):(?P<body>.+)", re.ASCII)


class Target(Struct, frozen=True, array_like=True, omit_defaults=True):
    """A call; for a menu also the option that it fills, and its values if they travel as positions."""

    call: Call
    option: str = ""
    values: list[str] = []


@dataclass(frozen=True)
class Ticket:
    """`opens_form` can be read without the database, as it must: it decides the first response."""

    opens_form: bool
    once: bool
    owner: int | None
    body: str

    @classmethod
    def parse(cls, text: str) -> "Ticket | None":
        found = _TICKET.fullmatch(text)
        if found is None:
            return None
        owner = int(found["owner"]) if found["owner"] else None
        return cls("f" in found["flags"], "o" in found["flags"], owner, found["body"])

    @property
    def is_stored(self) -> bool:
        return not self.body.startswith("[")


def travels_by_position(select: Select) -> bool:
    """Discord takes only short, distinct values."""
    values = [item.value for item in select.items]
    return len(set(values)) < len(values) or not all(0 < len(value) <= LONGEST_VALUE for value in values)


class TicketIssuer:
    """Issues the tickets of one message. The same `salt` gives a single-use button the same one again."""

    def __init__(self, registry: Registry, viewer: int | None, salt: str | None = None) -> None:
        self.salt = salt or secrets.token_hex(8)
        self._registry = registry
        self.viewer = viewer
        self._issued = 0
        self._to_keep: dict[str, bytes] = {}

    def issue(self, control: Button | Select | Form) -> str:
        target = Target(control.call)
        if isinstance(control, Select):
            values = [item.value for item in control.items] if travels_by_position(control) else []
            target = Target(control.call, control.option, values)
        public, once = (False, False) if isinstance(control, Form) else (control.public, control.once)
        command = self._registry.get(control.call.name)
        opens_form = command is not None and command.opens_form and not isinstance(control, Form)
        owner = "" if public or self.viewer is None else self.viewer
        self._issued += 1
        head = f"{self._issued}:{'f' * opens_form}{'o' * once}:{owner}:"
        payload = msgspec.json.encode(target)
        if not once and len(head) + len(payload) <= LONGEST_TICKET:
            return head + payload.decode()
        call_id = hashlib.sha256(payload + (self.salt.encode() if once else b"")).hexdigest()[:32]
        self._to_keep[call_id] = payload
        return head + call_id

    async def save(self, store: CallStore) -> None:
        if self._to_keep:
            await store.keep(self._to_keep)
