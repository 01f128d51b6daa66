"""The real Discord front end under simcord. The member named `host` manages the server."""

import discord

from bot.discord_front.client import create_bot
from bot.ui import User


def answer_to(result):
    """The last message that an interaction made or updated."""
    return (result.followups or [result.response])[-1]


def components(message):
    """A message's buttons and menus, as Discord's JSON."""
    rows = [row if isinstance(row, dict) else row.to_dict() for row in message.components]
    return [component for row in rows for component in row["components"]]


class DiscordServer:
    """Each act lets the background work finish, then returns the bot's answer to it."""

    def __init__(self, env, host, modules):
        self.env = env
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("high-frontier")
        self._host = host
        self._modules = modules
        self._members = {}

    @property
    def bot(self):
        return self.env.bot

    @property
    def app(self):
        return self._host.app

    def member(self, name):
        """simcord's actor, for what this class does not cover: autocomplete, DMs, a form's first step."""
        if name not in self._members:
            manages = discord.Permissions(manage_guild=True)
            roles = [self.guild.create_role("Manager", permissions=manages)] if name == "host" else []
            self._members[name] = self.guild.add_member(self.env.create_user(name), roles=roles)
        return self._members[name]

    def seen_by(self, name):
        """The channel's public messages and this member's private ones, oldest first."""
        return self.channel.history(viewer=self.member(name))

    async def open_position(self, position, **players):
        """Give each colour its member's name."""
        users = {colour: User(self.member(name).id, name) for colour, name in players.items()}
        host = next(iter(users.values()))
        await self.app.lobby.open_position(self.guild.id, self.channel.id, host, position, users)
        await self.catch_up()

    async def slash(self, who, command, /, **options):
        """Give a member for a user, and `(filename, data)` for a file."""
        return await self._answer(self.member(who).slash(self.channel, command, **options))

    async def click(self, who, message, label):
        return await self._answer(self.member(who).click(message, label=label))

    async def select(self, who, message, *values, placeholder=None):
        (menu,) = [
            c for c in components(message) if "options" in c and placeholder in (None, c["placeholder"])
        ]
        return await self._answer(self.member(who).select(message, values, custom_id=menu["custom_id"]))

    async def submit(self, who, opened, /, **typed):
        return await self._answer(self.member(who).submit_modal(opened, typed))

    async def catch_up(self):
        await self.app.background.drain()
        await self.env.settle()

    async def restart(self):
        await self.env.restart_bot(create_bot(await self._host.start(), self._modules))

    async def _answer(self, act):
        result = await act
        await self.catch_up()
        return answer_to(result)
