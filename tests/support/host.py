"""An app on a scratch database that a test can stop and start again."""

from bot.app import App
from bot.settings import Settings


class Host:
    """`database` is a file or a URL. Jobs run inline. `options` go to `App` at the next start."""

    def __init__(self, database, clock, **options):
        self.database_url = str(database) if "://" in str(database) else f"sqlite:///{database}"
        self.clock = clock
        self.options = {"seed": 1, "pictures": False} | options
        self.app = None

    async def start(self):
        """A new app, which knows only what the last one stored."""
        await self.stop()
        settings = Settings(_env_file=None, database_url=self.database_url, worker_processes=0)
        self.app = App(settings, clock=self.clock, **self.options)
        await self.app.start()
        return self.app

    async def stop(self):
        if self.app:
            await self.app.stop()
            self.app = None
