"""The process ends, kindly or not."""

from random import Random

import psutil
import pytest

from tests.faults.kills import survive_kills
from tests.faults.rig import PATIENCE


async def test_kills_at_random_moments_lose_no_action_and_no_post(rig):
    assert (await survive_kills(rig, 2, Random(2)))["actions"] > 8


async def test_a_post_that_was_sent_but_not_recorded_before_a_kill_is_not_repeated(rig):
    table, bot = await rig.table(), await rig.launch()
    await rig.all_posted(table)
    rig.discord.fail("POST", f"/channels/{table.channel}/messages", 503, after_commit=True)
    await table.play_turn()
    await rig.discord.until(table.turns_posted, PATIENCE)
    await bot.stop(kill=True)
    await rig.launch()
    assert await rig.audit(table) == 2 and rig.discord.repeats_dropped == 1


async def test_sigterm_answers_what_is_under_way_and_a_kill_leaves_no_worker_behind(rig):
    table = await rig.table()
    bot = await rig.launch()
    with pytest.raises(RuntimeError, match="Another bot is already running"):
        await rig.launch()
    under_way = await table.try_move()
    await under_way.reply(0, PATIENCE)
    assert await bot.stop() == 0
    assert "of income" in under_way.replies[-1].text
    assert "Traceback" not in bot.output

    bot = await rig.launch()
    await table.slash(table.mover, "market")
    workers = psutil.Process(bot.process.pid).children()
    await bot.stop(kill=True)
    assert workers
    await rig.discord.until(lambda: not any(map(is_alive, workers)), PATIENCE)


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
