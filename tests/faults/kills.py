"""Kill the bot at random moments in running games, then audit them: `python -m tests.faults.kills 200`."""

import asyncio
import sys
from random import Random
from tempfile import TemporaryDirectory

from tests import standin
from tests.faults.rig import Rig

_LONGEST_LIFE = 2.5
"""Seconds of play, after the bot has connected."""
_SHARE_KILLED_STARTING = 0.1


async def survive_kills(rig, kills, rng):
    tables = [await rig.table(maps=maps) for maps in ("never", "never", "never", "people")]
    for _ in range(kills):
        starting = rng.random() < _SHARE_KILLED_STARTING
        bot = await rig.launch(wait=not starting)
        playing = [] if starting else [asyncio.create_task(_play_on(table, rng)) for table in tables]
        await asyncio.sleep(rng.uniform(0, _LONGEST_LIFE))
        await bot.stop(kill=True)
        for task in playing:
            task.cancel()
        await asyncio.gather(*playing, return_exceptions=True)
    await rig.launch()
    for table in tables:
        await table.move()
    actions = [await rig.audit(table) for table in tables]
    rig.assert_no_secret_logged()
    return {
        "kills": kills,
        "actions": sum(actions),
        "confirmed to the player": sum(len(table.confirmed()) for table in tables),
        "turn posts": sum(len(table.turns_posted()) for table in tables),
        "posts sent again and dropped by their nonce": rig.discord.repeats_dropped,
    }


async def _play_on(table, rng):
    while True:
        await table.move()
        await asyncio.sleep(rng.uniform(0, 0.5))


async def _main(kills):
    with TemporaryDirectory() as folder:
        async with (
            await standin.start() as discord,
            Rig(discord, f"sqlite:///{folder}/games.db", folder) as rig,
        ):
            print(await survive_kills(rig, kills, Random(1)))


if __name__ == "__main__":
    asyncio.run(_main(int(sys.argv[1])))
