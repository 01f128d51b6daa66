"""Worker processes for whatever would hold up the event loop."""

import asyncio
import multiprocessing
from collections.abc import Callable
from typing import ParamSpec, TypeVar

from pebble import ProcessPool

from bot.throttle import askers_turn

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
        self._pool = ProcessPool(processes, context=spawn) if processes else None

    async def run(self, job: Callable[P, R], /, *args: P.args, **kwargs: P.kwargs) -> R:
        """The job must be a module-level function, and its arguments and result must pickle."""
        if self._pool is None:
            return job(*args, **kwargs)
        async with askers_turn():
            return await asyncio.wrap_future(self._pool.submit(job, self._time_limit, *args, **kwargs))

    def close(self) -> None:
        if self._pool is not None:
            self._pool.stop()  # type: ignore[no-untyped-call]
            self._pool.join()
