"""Keeping one user's flood of requests from slowing anybody else."""

import asyncio
from collections.abc import AsyncIterator, Hashable, Iterator
from contextlib import asynccontextmanager, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from time import monotonic

from cachetools import LRUCache

from rules.engine import Refusal

MOST_AT_ONCE = 5
_BURST_SECONDS = 20
_SHARE_OF_A_WORKER = 0.25
_REMEMBERED_USERS = 5000


@dataclass
class _Account:
    """`repaid_at` is when the worker time used so far will have been earned, at a user's share."""

    under_way: int = 0
    repaid_at: float = 0
    working: asyncio.Lock = field(default_factory=asyncio.Lock)


_asking: ContextVar[_Account | None] = ContextVar("asking", default=None)


class Throttle:
    def __init__(self) -> None:
        self._accounts: LRUCache[Hashable, _Account] = LRUCache(_REMEMBERED_USERS)

    @contextmanager
    def admitting(self, user: Hashable) -> Iterator[None]:
        """Refuses before anything is done. Jobs begun inside are charged to the user."""
        account = self._accounts.setdefault(user, _Account())
        if account.under_way >= MOST_AT_ONCE:
            raise Refusal(
                f"I am still working on {MOST_AT_ONCE} of your requests. Try again when they are done."
            )
        account.under_way += 1
        charging = _asking.set(account)
        try:
            yield
        finally:
            _asking.reset(charging)
            account.under_way -= 1


@asynccontextmanager
async def askers_turn() -> AsyncIterator[None]:
    """A user has one worker at a time, and after a burst only a share of it.

    It waits rather than refuses, because a command may draw its picture after it has changed the game.
    """
    account = _asking.get() or _Account()
    async with account.working:
        await asyncio.sleep(account.repaid_at - monotonic() - _BURST_SECONDS / _SHARE_OF_A_WORKER)
        began = monotonic()
        try:
            yield
        finally:
            account.repaid_at = max(account.repaid_at, began) + (monotonic() - began) / _SHARE_OF_A_WORKER
