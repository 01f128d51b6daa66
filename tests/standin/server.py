"""A little of Discord, served on 127.0.0.1 to a real bot process."""

from __future__ import annotations

import asyncio
import os
import sys
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

from aiohttp import web

from tests.standin.records import (
    HOST,
    BotProcess,
    Interaction,
    until,
)
from tests.standin.rest import Rest
from tests.standin.users import Users
from tests.standin.validate import MIB


async def start() -> StandIn:
    """Start on a free loopback port, checking against the file that DISCORD_OPENAPI_SPEC names, if any."""
    standin = StandIn(os.environ.get("DISCORD_OPENAPI_SPEC") or None)
    await standin.start()
    return standin


class StandIn(Users, Rest):
    until = staticmethod(until)

    async def start(self) -> None:
        app = web.Application(client_max_size=200 * MIB)
        app.router.add_get("/ws", self._gateway)
        app.router.add_get("/cdn/{id}/{name}", self._cdn)
        app.router.add_route("*", "/api/v10{path:/.*}", self._rest)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await self._runner.setup()
        await web.TCPSite(self._runner, HOST, 0).start()
        self.port = self._runner.addresses[0][1]

    async def close(self) -> None:
        for bot in self._bots:
            await bot.stop()
        await self._runner.cleanup()
        self._temp.cleanup()

    async def __aenter__(self) -> StandIn:
        if not self.port:
            await self.start()
        return self

    async def __aexit__(self, *exc: object) -> None:
        await self.close()

    async def launch(
        self,
        entry: str,
        *args: str,
        env: Mapping[str, str] | None = None,
        cwd: str | Path | None = None,
        python: str = sys.executable,
        allow_ports: Sequence[int] = (),
        seconds: float | None = 30,
    ) -> BotProcess:
        """Start the bot (see _run.py for `entry`) and wait so many `seconds` for it to identify."""
        folder = Path(tempfile.mkdtemp(dir=self._temp.name))
        (folder / "network").touch()
        variables = {
            **os.environ,
            **(env or {}),
            "STANDIN_PORT": str(self.port),
            "STANDIN_ALLOW_PORTS": " ".join(map(str, allow_ports)),
            "STANDIN_NET_LOG": str(folder / "network"),
        }
        before, runner = len(self.identifies), Path(__file__).with_name("_run.py")
        with (folder / "output").open("wb") as log:
            process = await asyncio.create_subprocess_exec(
                python, "-u", runner, entry, *args,
                env=variables, cwd=cwd, stdin=asyncio.subprocess.DEVNULL, stdout=log, stderr=log,
            )  # fmt: skip
        bot = BotProcess(process, folder)
        self._bots.append(bot)
        if seconds is None:
            return bot
        try:
            await until(lambda: len(self.identifies) > before or process.returncode is not None, seconds)
        except TimeoutError:
            await bot.stop()
        if process.returncode is not None:
            raise RuntimeError(f"the bot did not connect: {self.problems}\n{bot.output}")
        return bot

    @property
    def interactions(self) -> list[Interaction]:
        return list(self._interactions.values())

    def assert_clean(self) -> None:
        """Fail on any invalid request, unanswered interaction or blocked connection."""
        found = list(self.problems)
        found += [
            f"never acknowledged: {i.payload['data']}" for i in self._interactions.values() if not i.replies
        ]
        found += [line for bot in self._bots for line in bot.network if line.startswith("blocked")]
        if found:
            raise AssertionError("\n".join(found))
