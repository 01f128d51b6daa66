"""Everything that a command or a front end needs, put together once."""

from collections.abc import Sequence
from typing import Self

from bot.background import Background
from bot.campaigns.drafts import Drafts, guard_picks
from bot.campaigns.onward import Launchpad, StarsBeckon, offer_voyage
from bot.campaigns.posts import PickWanted, TableEnded
from bot.campaigns.rounds import Rounds, close_table
from bot.campaigns.service import Campaigns
from bot.chronicle.post import Chronicle
from bot.chronicle.recording import record_result
from bot.clock import Clock, system_clock
from bot.games import Games
from bot.games.autopilot import Autopilot
from bot.games.computers import Chooser, ComputerPlayers, GivingWay, standard_chooser
from bot.games.lobby import Lobby, secret_chance
from bot.motions import posts as motion_posts
from bot.motions.service import Motions
from bot.orders.books import OrderBooks, follow_play
from bot.pace.availability import Hush
from bot.pace.deadlines import keep_deadlines
from bot.pace.downtime import Pulse
from bot.pace.expiry import TimeOuts
from bot.pace.reminders import Reminder, StandingIn
from bot.pace.timekeeper import Timekeeper
from bot.plans import Plans
from bot.plans.designs import Designs
from bot.pool import Pool
from bot.posts import announcer
from bot.posts.outbox import Outbox
from bot.posts.pictures import Pictures
from bot.settings import Settings
from bot.storage import Database
from bot.storage.calls import StoredCalls
from bot.storage.sweeping import Sweeper
from bot.tutorial.coach import Coach
from bot.tutorial.practice import Practice
from bot.ui import Messenger
from rules.engine import Chance


class App:
    """`async with App(settings) as app`, or `start` and `stop`. A bad database raises `StorageError`.

    Background work runs only when a front end asks: `background.poll()` for ever, or `background.drain()`
    after each input. `seed` and `dice` make every new game repeatable. Without `pictures`, posts are text.
    """

    def __init__(
        self,
        settings: Settings,
        *,
        clock: Clock = system_clock,
        seed: int | None = None,
        dice: Sequence[int] = (),
        chooser: Chooser = standard_chooser,
        pictures: bool = True,
    ) -> None:
        self.settings = settings
        self.clock = clock
        self._seed = seed
        self._dice = tuple(dice)
        self.database = Database(settings.database_url)
        self.pool = Pool(settings.worker_processes)
        self.calls = StoredCalls(self.database, clock)
        self.games = Games(self.database, clock)
        self.plans = Plans(self.database)
        self.designs = Designs(self.database)
        self.lobby = Lobby(self.database, self.games, clock, self._new_chance)
        self.practice = Practice(self.database, self.games, self.lobby)
        self.coach = Coach(self.practice)
        self.autopilot = Autopilot(
            self.database, self.games, [ComputerPlayers(self.pool, chooser), GivingWay()]
        )
        self.pictures = Pictures(self.pool, enabled=pictures)
        self.outbox = Outbox(self.database, self.games, clock, self.pictures, announcer.KINDS)
        self.background = Background(self.database, clock, settings.shards, [self.autopilot, self.outbox])
        self.games.listeners.append(announcer.announce)
        self.motions = Motions(self.database, self.games, clock)
        self.outbox.kinds += motion_posts.KINDS
        self.orders = OrderBooks(self.database, self.games)
        self.pulse = Pulse(self.database, clock, settings.shards)
        self.timekeeper = Timekeeper(self.database, self.games, clock, self.outbox, self.orders, self.pulse)
        self.autopilot.sources[:0] = [self.orders, TimeOuts(self.database)]
        self.games.listeners += [follow_play, keep_deadlines]
        self.outbox.kinds += [Reminder, StandingIn]
        self.outbox.filters.append(Hush(self.database, clock))
        self.background.workers.append(self.timekeeper)
        self.campaigns = Campaigns(self.database, self.games)
        self.drafts = Drafts(self.database, self.games, self.lobby, clock)
        self.launchpad = Launchpad(self.games, self.lobby)
        self.rounds = Rounds(self.database, self.games, self.launchpad, self.outbox, clock)
        self.games.listeners += [guard_picks, record_result, offer_voyage, close_table]
        self.outbox.kinds += [Chronicle, StarsBeckon, PickWanted, TableEnded]
        self.background.workers += [self.drafts, self.rounds, Sweeper(self.database, clock)]

    async def start(self) -> None:
        await self.database.open()
        await self.pulse.start()

    def connect(self, messenger: Messenger) -> None:
        """Posts wait in the outbox until a front end gives the means to send them."""
        self.outbox.messenger = messenger

    async def stop(self) -> None:
        await self.background.stop()
        self.pool.close()
        await self.database.close()

    async def __aenter__(self) -> Self:
        await self.start()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.stop()

    def _new_chance(self) -> Chance:
        chance = secret_chance() if self._seed is None else Chance.from_number(self._seed)
        chance.loaded = self._dice
        return chance
