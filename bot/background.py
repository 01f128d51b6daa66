"""Running the work that the database says is due, with a lane for each game so that none waits on another."""

import asyncio
import logging
from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import count
from typing import NamedTuple, Protocol

from sqlmodel import col, select

from bot.clock import Clock
from bot.shards import Shards
from bot.storage import Database
from bot.storage.tables.games import GameRow
from bot.ui import TryLater

log = logging.getLogger(__name__)

POLL_SECONDS = 0.2
_LONGEST_BACK_OFF = 600
_LONGEST_BLIND_SPELL = 10
_STEPS_A_ROUND = 10


class Worker(Protocol):
    """Keeps its to-do list in the database, so a restart loses nothing."""

    async def due(self) -> Sequence[int]:
        """The games that have work waiting."""

    async def step(self, game_id: int) -> bool:
        """Do one piece of it. False if nothing can be done now; after an exception the game is rested."""


class _Rest(NamedTuple):
    failures: int
    until: datetime


class Background:
    """It works only on games whose servers are on this process's shards."""

    def __init__(self, database: Database, clock: Clock, shards: Shards, workers: list[Worker]) -> None:
        self.workers = workers
        self._database = database
        self._shards = shards
        self._clock = clock
        self._lanes: dict[tuple[Worker, int], asyncio.Task[bool]] = {}
        self._rests: dict[tuple[Worker, int | None], _Rest] = {}
        self._winding_down = False

    async def poll(self, seconds: float = POLL_SECONDS) -> None:
        """Until wound down. It sleeps rather than waits on an event, which simcord could not settle."""
        while not self._winding_down:
            await self.tick()
            await asyncio.sleep(seconds)

    async def tick(self) -> None:
        """Start whatever is due, without waiting for it."""
        for worker in self.workers:
            if self._is_resting(worker, None):
                continue
            try:
                await self._launch(worker, None)
                self._rests.pop((worker, None), None)
            except Exception:
                log.exception("%s could not look for work", type(worker).__name__)
                self._rest(worker, None, 0)

    async def drain(self) -> None:
        """Return once nothing more can be done without a player or the passing of time."""
        progressed = True
        while progressed:
            progressed = False
            for worker in self.workers:
                lanes = await self._launch(worker, _STEPS_A_ROUND)
                progressed |= any(await asyncio.gather(*lanes))

    async def wind_down(self, polling: asyncio.Task[None], patience: float) -> None:
        """Let the steps under way finish. One cancelled in mid-query loses nothing, but logs an error."""
        self._winding_down = True
        await asyncio.wait([polling, *self._lanes.values()], timeout=patience)
        polling.cancel()
        await self.stop()

    async def stop(self) -> None:
        lanes = list(self._lanes.values())
        for lane in lanes:
            lane.cancel()
        await asyncio.gather(*lanes, return_exceptions=True)

    async def _launch(self, worker: Worker, most_steps: int | None) -> list[asyncio.Task[bool]]:
        for game_id in await self._ours(await worker.due()):
            if (worker, game_id) not in self._lanes and not self._is_resting(worker, game_id):
                self._lanes[worker, game_id] = asyncio.create_task(self._run(worker, game_id, most_steps))
        return [lane for (owner, _), lane in self._lanes.items() if owner is worker]

    async def _ours(self, game_ids: Sequence[int]) -> Sequence[int]:
        """Work that belongs to no game goes with the direct messages."""
        if self._shards.are_all or not game_ids:
            return game_ids
        async with self._database.read() as session:
            found = await session.exec(
                select(GameRow.id, GameRow.server_id).where(col(GameRow.id).in_(game_ids))
            )
            servers = dict(found.all())
        return [game_id for game_id in game_ids if self._shards.serve(servers.get(game_id))]

    async def _run(self, worker: Worker, game_id: int, most_steps: int | None) -> bool:
        progressed = False
        try:
            for _ in range(most_steps) if most_steps else count():
                more = not self._winding_down and await worker.step(game_id)
                self._rests.pop((worker, game_id), None)
                if not more:
                    break
                progressed = True
        except TryLater as delay:
            log.warning("Game %d: %s", game_id, delay)
            self._rest(worker, game_id, delay.seconds or 0)
        except Exception:
            log.exception("Game %d: %s failed", game_id, type(worker).__name__)
            self._rest(worker, game_id, 0)
        finally:
            del self._lanes[worker, game_id]
        return progressed

    def _is_resting(self, worker: Worker, game_id: int | None) -> bool:
        rest = self._rests.get((worker, game_id))
        return rest is not None and rest.until > self._clock()

    def _rest(self, worker: Worker, game_id: int | None, least_seconds: float) -> None:
        last = self._rests.get((worker, game_id))
        failures = last.failures + 1 if last else 1
        longest = _LONGEST_BACK_OFF if game_id is not None else _LONGEST_BLIND_SPELL
        seconds = max(least_seconds, min(2**failures, longest))
        self._rests[worker, game_id] = _Rest(failures, self._clock() + timedelta(seconds=seconds))
