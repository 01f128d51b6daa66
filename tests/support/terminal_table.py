"""The terminal table, for tests. The speaker named `host` manages the server."""

from bot.terminal.table import Table


class TerminalTable(Table):
    """Lines are as in `highfrontier play`: "ann: /income", "ann: !End turn", "!2=a,b", "?/fly to:Cer"."""

    def __init__(self, host, modules):
        super().__init__(host.app, ["host"], modules)
        self._host = host
        self._modules = modules
        self.posts = []
        """Every public message so far."""

    async def say(self, line):
        """Fails the test if the line is refused."""
        exchange = await self.attempt(line)
        assert exchange.ok, f"{line} -> {exchange.text}"
        return exchange

    async def refused(self, line):
        """Fails the test unless the line is refused."""
        exchange = await self.attempt(line)
        assert not exchange.ok, f"{line} -> {exchange.text}"
        return exchange

    async def attempt(self, line):
        return self._noted(await super().say(line))

    async def play(self, script):
        """Say each line, and return the last exchange."""
        return [await self.say(line) for line in script.splitlines() if line.strip()][-1]

    async def catch_up(self):
        return self._noted(await super().catch_up())

    async def wait(self, **duration):
        """Move the clock, as in `wait(hours=25)`, and return what the bot then posts."""
        self._host.clock.advance(**duration)
        return await self.catch_up()

    async def start_from(self, position, dice=()):
        """Open a position, in which speakers named after colours hold the seats."""
        self._host.options["dice"] = dice
        await self.restart()
        await self.open_position(position)
        return await self.catch_up()

    async def restart(self):
        """The buttons on the screen stay there."""
        self.attach(await self._host.start(), self._modules)

    async def match(self):
        """The game in the main channel, as stored."""
        return await self.app.games.in_channel(self.channel_id)

    def _noted(self, exchange):
        self.posts += exchange.posts
        return exchange
