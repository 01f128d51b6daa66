"""Every command that is really registered."""

from types import SimpleNamespace

from bot.commands import MODULES
from bot.discord_front.client import create_bot
from bot.settings import Settings
from bot.ui.registry import load_commands, slash_commands
from tests.standin.validate import check_commands


def test_every_command_fits_discords_limits():
    tree = create_bot(SimpleNamespace(calls=None, settings=Settings(_env_file=None)), MODULES).tree
    declared = [command.to_dict(tree) for command in tree.get_commands()]
    assert declared and list(check_commands(declared)) == []


def test_every_description_is_present_and_whole():
    """discord.py would quietly shorten a long one and invent a missing one."""
    for name, command in slash_commands(load_commands(MODULES)).items():
        assert 0 < len(command.description) <= 100, name
        for parameter in command.parameters.values():
            assert 0 < len(parameter.option.description) <= 100, (name, parameter.name)
