import asyncio
import os
import signal
import time

import pytest
from pebble import ProcessExpired

from bot.pool import Pool


async def test_with_no_processes_jobs_run_inline():
    assert await Pool(0).run(lambda: os.getpid()) == os.getpid()


async def test_a_job_that_overruns_or_dies_fails_alone():
    pool = Pool(1, time_limit=0.5)
    try:
        with pytest.raises(TimeoutError):
            await pool.run(time.sleep, 60)
        with pytest.raises(ProcessExpired):
            await pool.run(os._exit, 1)
        assert await pool.run(os.getpid) != os.getpid()
    finally:
        pool.close()


async def test_jobs_still_run_after_an_idle_worker_is_killed():
    pool = Pool(1)
    try:
        worker = await pool.run(os.getpid)
        os.kill(worker, signal.SIGKILL)
        await asyncio.sleep(0.5)
        assert await pool.run(os.getpid) != worker
    finally:
        pool.close()
