import asyncio

from bot import throttle
from bot.throttle import Throttle, askers_turn


async def test_after_a_burst_a_user_gets_a_quarter_of_a_worker_and_others_do_not_wait(monkeypatch):
    now, limits = 1000.0, Throttle()

    async def sleep(seconds):
        nonlocal now
        now += max(0, seconds)

    async def wait_for_a_job(user, seconds):
        asked = now
        with limits.admitting(user):
            async with askers_turn():
                waited = now - asked
                await sleep(seconds)
        return waited

    monkeypatch.setattr(throttle, "monotonic", lambda: now)
    monkeypatch.setattr(asyncio, "sleep", sleep)
    waits = [await wait_for_a_job("flooder", 2) for _ in range(20)]
    assert waits[:13] == [0] * 13 and waits[-3:] == [6] * 3
    assert await wait_for_a_job("bystander", 2) == 0
