"""What a button, menu or form does, and where it is kept when a Discord component cannot hold it."""

from collections.abc import Mapping
from typing import Any, NamedTuple, Protocol

from msgspec import Struct


class Call(Struct, frozen=True, array_like=True):
    """A command ("game join") or internal handler, with options of any type that msgspec can encode."""

    name: str
    options: dict[str, Any] = {}


class StoredCall(NamedTuple):
    payload: bytes
    spent: bool


class CallStore(Protocol):
    """Keeps long and single-use calls across restarts. Ids are ASCII, at most 32 characters."""

    async def keep(self, payloads: Mapping[str, bytes]) -> None:
        """Store each payload under its id, in one transaction. An id already kept has the same payload."""

    async def find(self, call_id: str) -> StoredCall | None:
        """None if the call was never kept or has been cleared away."""

    async def spend(self, call_id: str) -> None:
        """Record that a single-use call has done its work."""
