"""`highfrontier run`."""

from typing import Annotated

import typer

from bot.cli.play import play
from rules.engine import Refusal

NO_TOKEN = (
    "DISCORD_TOKEN is not set: create an application at https://discord.com/developers/applications, "
    "press Reset Token on its Bot page, and put DISCORD_TOKEN=<the token> in a file named .env."
)


def run(
    or_play: Annotated[
        bool, typer.Option("--or-play", help="With no token, play in the terminal against a computer.")
    ] = False,
) -> None:
    """Run the Discord bot, and print its invite link."""
    import asyncio

    from bot.cli.hosting import host_settings

    with host_settings() as settings:
        if settings.token:
            from bot.discord_front.process import serve

            asyncio.run(serve(settings))
        elif or_play:
            print(f"{NO_TOKEN}\nMeanwhile, here is a game against a computer player.\n")
            play(computers=1)
        else:
            raise Refusal(NO_TOKEN)
