"""The real command line, with the sample commands in place of the game's."""

import bot.cli
from bot.commands import MODULES


def main():
    MODULES[:] = ["tests.support.sample_commands"]
    return bot.cli.main()
