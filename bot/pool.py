"""Worker processes for whatever would hold up the event loop."""

import asyncio
import logging
import multiprocessing
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from typing import ParamSpec, TypeVar

from pebble import ProcessPool

from bot.throttle import askers_turn

log = logging.getLogger(__name__)

_WATCH_SECONDS = 1

P = ParamSpec("P")
R = TypeVar("R")


class Pool:
    """First come, first served. A job that overruns or kills its process fails alone.

    With no processes, jobs run inline and need not pickle.
    """

    def __init__(self, processes: int, time_limit: float = 60) -> None:
        self._time_limit = time_limit
        # A forked worker would inherit the database's threads and locks in whatever state they were in.
        spawn = multiprocessing.get_context("spawn")
        self._new_pool = partial(ProcessPool, processes, context=spawn)
        self._pool = self._new_pool() if processes else None
        self._closed = False

    async def run(self, job: Callable[P, R], /, *args: P.args, **kwargs: P.kwargs) -> R:
        """The job must be a module-level function, and its arguments and result must pickle."""
        if self._pool is None:
            return job(*args, **kwargs)
        async with askers_turn():
            try:
                return await self._try(partial(job, *args, **kwargs))
            except BrokenProcessPool:
                return await self._try(partial(job, *args, **kwargs))

    def close(self) -> None:
        self._closed = True
        if self._pool is not None:
            _shut(self._pool)

    async def _try(self, job: Callable[[], R]) -> R:
        """Pebble gives up for good if an idle worker is killed, and may leave queued jobs unanswered."""
        assert self._pool
        if not (self._pool.active or self._closed):
            log.warning("The worker processes have died. Starting new ones.")
            broken, self._pool = self._pool, self._new_pool()
            await asyncio.to_thread(_shut, broken)
        pool = self._pool
        result = asyncio.wrap_future(pool.submit(job, self._time_limit))
        try:
            while not result.done():
                if not pool.active:
                    raise BrokenProcessPool
                await asyncio.wait([result], timeout=_WATCH_SECONDS)
            return result.result()
        finally:
            result.cancel()


def _shut(pool: ProcessPool) -> None:
    pool.stop()  # type: ignore[no-untyped-call]
    pool.join()
