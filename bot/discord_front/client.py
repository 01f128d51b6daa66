"""The Discord client: it turns interactions into calls."""

import asyncio
import logging
from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import discord
from discord import app_commands

from bot.app import App
from bot.commands import MODULES
from bot.discord_front.messenger import PERMISSIONS, DiscordMessenger
from bot.discord_front.responding import Response, Work
from bot.discord_front.slash import add_commands, as_user
from bot.ui import Call, Context, Item, Reply
from bot.ui.dispatcher import STALE, Dispatcher
from bot.ui.registry import load_commands
from bot.ui.tickets import Ticket
from rules.engine import Refusal

log = logging.getLogger(__name__)

SUGGESTION_PATIENCE = 2.0
"""Seconds. Autocomplete cannot be deferred, and no suggestions look better than an error."""
SHUTDOWN_PATIENCE = 4.0
_REMEMBERED_INTERACTIONS = 2000
_LONGEST_RATE_LIMIT_WAIT = 30.0


class Referee(discord.AutoShardedClient):
    def __init__(self, app: App, dispatcher: Dispatcher) -> None:
        super().__init__(
            shard_count=app.settings.shards.total,
            shard_ids=list(app.settings.shards.ids),
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            max_ratelimit_timeout=_LONGEST_RATE_LIMIT_WAIT,
        )
        self.app = app
        self.dispatcher = dispatcher
        self.messenger = DiscordMessenger(self, dispatcher)
        self.tree = app_commands.CommandTree(self)
        self.tree.error(self._on_command_error)
        add_commands(self.tree, dispatcher.registry, self)
        self._seen: deque[int] = deque(maxlen=_REMEMBERED_INTERACTIONS)
        self._cut_off: set[int] = set()
        self._answering: set[asyncio.Task[None]] = set()

    @property
    def invite_link(self) -> str:
        permissions = discord.Permissions(**dict.fromkeys(PERMISSIONS, True))
        return discord.utils.oauth_url(self.application_id or 0, permissions=permissions)

    async def setup_hook(self) -> None:
        if self.app.settings.shards.serve(None):  # The commands are global, so one process declares them.
            await self.tree.sync()
        self.app.connect(self.messenger)

    async def on_shard_disconnect(self, shard: int) -> None:
        self._cut_off.add(shard)
        self.app.timekeeper.hears_players = False

    async def on_shard_connect(self, shard: int) -> None:
        self._cut_off.discard(shard)
        self.app.timekeeper.hears_players = not self._cut_off

    on_shard_resumed = on_shard_connect

    async def finish_answering(self) -> None:
        """Give the answers under way a moment, so that a restart leaves nobody looking at "thinking…"."""
        if self._answering:
            await asyncio.wait(self._answering, timeout=SHUTDOWN_PATIENCE)

    async def run_command(self, interaction: discord.Interaction, call: Call) -> None:
        opens_form = self.dispatcher.registry[call.name].opens_form
        ctx = self._context(interaction)
        await self._respond(interaction, lambda: self.dispatcher.run(ctx, call), opens_form)

    async def suggest(
        self, interaction: discord.Interaction, name: str, keyword: str, typed: str
    ) -> list[Item]:
        given = dict(iter(interaction.namespace))
        parameters = self.dispatcher.registry[name].parameters.values()
        entered = {p.keyword: given[p.name] for p in parameters if p.name in given and p.keyword != keyword}
        ctx = replace(self._context(interaction), entered=entered)
        try:
            async with asyncio.timeout(SUGGESTION_PATIENCE):
                return await self.dispatcher.suggest(ctx, name, keyword, typed)
        except TimeoutError:
            return []

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """Buttons, menus and forms. Slash commands arrive through the tree."""
        if interaction.type not in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            return
        data: dict[str, Any] = dict(interaction.data or {})
        text, picked = data["custom_id"], data.get("values") or ()
        boxes = [label["component"] for label in data.get("components", ()) if "component" in label]
        typed = {box["custom_id"]: box.get("value") or "" for box in boxes}
        ticket, ctx = Ticket.parse(text), self._context(interaction)
        opens_form = ticket is not None and ticket.opens_form
        await self._respond(interaction, lambda: self.dispatcher.press(ctx, text, picked, typed), opens_form)

    async def _on_command_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        """The dispatcher answers for the commands, so what gets here was sent from an outdated list."""
        # The error's own text may quote an option.
        log.warning("Could not take interaction %s: %s", interaction.id, type(error).__name__)

        async def out_of_date() -> Reply:
            return self.dispatcher.refuse(Refusal(STALE))

        if interaction.type is discord.InteractionType.application_command:
            await self._respond(interaction, out_of_date, opens_form=False)

    async def _respond(self, interaction: discord.Interaction, work: Work, opens_form: bool) -> None:
        if interaction.id in self._seen:
            return  # The gateway may deliver an event twice.
        self._seen.append(interaction.id)
        answer = asyncio.create_task(
            Response(interaction, self.dispatcher).give(work, may_open_form=opens_form)
        )
        self._answering.add(answer)
        answer.add_done_callback(self._answering.discard)
        await answer

    def _context(self, interaction: discord.Interaction) -> Context:
        permissions = interaction.permissions
        return Context(
            self.app,
            as_user(interaction.user),
            interaction.guild_id,
            interaction.channel_id or 0,
            is_manager=permissions.manage_guild or permissions.administrator,
            key=str(interaction.id),
        )


def create_bot(app: App, modules: Sequence[str] = MODULES) -> Referee:
    """The caller starts the app and runs its background work."""
    return Referee(app, Dispatcher(load_commands(modules), app.calls))
