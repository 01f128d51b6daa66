"""Declared commands as discord.py's application commands."""

import inspect
from collections.abc import Callable, Coroutine
from typing import Any, Protocol

import discord
from discord import app_commands

from bot.discord_front.fitting import shorten
from bot.ui import Call, Command, File, Item, User
from bot.ui.options import Parameter, Upload
from bot.ui.registry import Registry, slash_commands
from bot.ui.tickets import LONGEST_VALUE

_DISCORD_TYPES: dict[object, object] = {int: int, bool: bool, User: discord.User, File: discord.Attachment}


class Receiver(Protocol):
    async def run_command(self, interaction: discord.Interaction, call: Call) -> None: ...

    async def suggest(
        self, interaction: discord.Interaction, name: str, keyword: str, typed: str
    ) -> list[Item]: ...


def add_commands(tree: app_commands.CommandTree[Any], registry: Registry, receiver: Receiver) -> None:
    groups: dict[str, app_commands.Group] = {}
    for command in slash_commands(registry).values():
        slash = _slash_command(command, receiver)
        if command.group is None:
            slash.allowed_contexts = _contexts(command.works_in_dms or command.can_be_practised)
            tree.add_command(slash)
            continue
        name = command.group.name
        if name not in groups:
            in_dms = any(each.works_in_dms for each in registry.values() if each.group == command.group)
            groups[name] = app_commands.Group(
                name=name, description=command.group.description, allowed_contexts=_contexts(in_dms)
            )
            tree.add_command(groups[name])
        groups[name].add_command(slash)


def as_user(user: discord.User | discord.Member) -> User:
    return User(user.id, user.display_name, user.bot)


def _contexts(in_dms: bool) -> app_commands.AppCommandContext:
    return app_commands.AppCommandContext(guild=True, dm_channel=in_dms)


def _slash_command(command: Command[Any], receiver: Receiver) -> app_commands.Command[Any, ..., None]:
    async def callback(interaction: discord.Interaction, **given: object) -> None:
        options = {keyword: _neutral(value) for keyword, value in given.items() if value is not None}
        await receiver.run_command(interaction, Call(command.name, options))

    # discord.py learns a command's options from its callback's signature and decorators.
    parameters = command.parameters
    first = inspect.Parameter("interaction", inspect.Parameter.POSITIONAL_ONLY)
    callback.__signature__ = inspect.Signature([first, *map(_declared, parameters.values())])  # type: ignore[attr-defined]
    for keyword, parameter in parameters.items():
        app_commands.describe(**{keyword: parameter.option.description})(callback)
        app_commands.rename(**{keyword: parameter.name})(callback)
        if parameter.option.suggest:
            app_commands.autocomplete(**{keyword: _completer(command, keyword, receiver)})(callback)
        elif parameter.choices:
            listed = [app_commands.Choice(name=label, value=key) for key, label in parameter.choices.items()]
            app_commands.choices(**{keyword: listed})(callback)
    name = command.name.split()[-1]
    return app_commands.Command(name=name, description=command.description or "", callback=callback)


def _declared(parameter: Parameter) -> inspect.Parameter:
    option, ranged = parameter.option, app_commands.Range
    if parameter.kind is int and (option.least, option.most) != (None, None):
        kind: object = ranged[int, option.least, option.most]
    elif parameter.choices:
        kind = str
    elif parameter.kind is str:
        kind = ranged[str, None, option.max_length]
    else:
        kind = _DISCORD_TYPES[parameter.kind]
    default = inspect.Parameter.empty if parameter.required else None
    return inspect.Parameter(
        parameter.keyword, inspect.Parameter.KEYWORD_ONLY, annotation=kind, default=default
    )


def _completer(
    command: Command[Any], keyword: str, receiver: Receiver
) -> Callable[[discord.Interaction, str], Coroutine[Any, Any, list[app_commands.Choice[Any]]]]:
    numeric = command.parameters[keyword].kind is int

    async def complete(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[Any]]:
        return [
            app_commands.Choice(
                name=shorten(" · ".join(filter(None, [item.label, item.description])), 100),
                value=int(item.value) if numeric else item.value,
            )
            for item in await receiver.suggest(interaction, command.name, keyword, str(typed))
            if len(item.value) <= LONGEST_VALUE
        ]

    return complete


def _neutral(value: object) -> object:
    if isinstance(value, discord.Attachment):
        return Upload(value.filename, value.size, value.read)
    return as_user(value) if isinstance(value, discord.User | discord.Member) else value
