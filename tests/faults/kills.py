"""Kill the bot at random moments, then audit its games: `python -m tests.faults.kills KILLS [SEED]`."""

import asyncio
import sys
from random import Random
from tempfile import TemporaryDirectory

from tests import standin
from tests.faults.rig import PATIENCE, Rig

_MOST_MOVES_A_LIFE = 16
_SHARE_KILLED_STARTING = 0.1


async def survive_kills(rig, kills, rng):
    """Lives are measured in moves, so that a busy machine tests as much as an idle one."""
    tables = [await rig.table(maps=maps) for maps in ("never", "never", "never", "people")]
    for _ in range(kills):
        playing = []
        if rng.random() < _SHARE_KILLED_STARTING:
            bot = await rig.launch(wait=False)
            await asyncio.sleep(rng.uniform(0, 2))
        else:
            bot = await rig.launch()
            playing = [asyncio.create_task(_play_on(table, rng)) for table in tables]
            await _after_moves(tables, rng.randint(0, _MOST_MOVES_A_LIFE))
            await asyncio.sleep(rng.uniform(0, 0.2))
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


async def _after_moves(tables, more):
    wanted = sum(table.moves for table in tables) + more
    await standin.StandIn.until(lambda: sum(table.moves for table in tables) >= wanted, PATIENCE)


async def _play_on(table, rng):
    while True:
        await table.move()
        await asyncio.sleep(rng.uniform(0, 0.3))


async def _main(kills, seed=1):
    with TemporaryDirectory() as folder:
        async with (
            await standin.start() as discord,
            Rig(discord, f"sqlite:///{folder}/games.db", folder) as rig,
        ):
            print(await survive_kills(rig, kills, Random(seed)))


if __name__ == "__main__":
    asyncio.run(_main(*map(int, sys.argv[1:])))
