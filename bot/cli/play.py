"""`highfrontier play`."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from bot.cli.position_file import read_position
from rules.engine import Refusal


def play(
    seed: Annotated[int | None, typer.Option(help="Make the dice and shuffles repeatable.")] = None,
    position: Annotated[Path | None, typer.Option(metavar="FILE", help="Start from this position.")] = None,
    dice: Annotated[str, typer.Option(metavar="3,1,6", help="The first dice to be rolled.")] = "",
    pictures: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Save pictures and files here.")
    ] = None,
    computers: Annotated[int, typer.Option(min=0, help="Start a game against this many computers.")] = 0,
    manager: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Who manages the server, if not the first speaker."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print a line of JSON for each input.")] = False,
) -> None:
    """Play at a table in the terminal.

    Reads lines like "ann: /research deck:thruster bid:1" and "ann: !2". Games are kept only if
    DATABASE_URL is set. In a position, a speaker named after a colour holds that seat, and any other
    new speaker takes the next free one.
    """
    loaded = _read_dice(dice)
    if position and computers:
        raise Refusal("Give --position or --computers, not both.")
    position_text = read_position(position) if position else None
    if pictures:
        _make_folder(pictures)

    from bot.app import App
    from bot.cli.hosting import host_settings
    from bot.terminal.sitting import sit

    sys.stdin.reconfigure(errors="replace")  # type: ignore[union-attr]
    with host_settings() as settings, TemporaryDirectory(prefix="highfrontier-") as scratch:
        # One input is dealt with at a time, so worker processes would only add their start-up.
        settings.worker_processes = 0
        if "database_url" not in settings.model_fields_set:
            settings.database_url = f"sqlite+aiosqlite:///{scratch}/table.db"
            if sys.stdin.isatty():
                print("Nothing is kept when you leave. Set DATABASE_URL to keep games.", file=sys.stderr)
        sit(
            App(settings, seed=seed, dice=loaded),
            position=position_text,
            computers=computers,
            managers=manager or (),
            pictures=pictures,
            as_json=as_json,
        )


def _read_dice(typed: str) -> list[int]:
    faces = typed.replace(",", " ").split()
    if not set(faces) <= set("123456"):
        raise Refusal("--dice takes numbers from 1 to 6 with commas between, such as 3,1,6.")
    return [int(face) for face in faces]


def _make_folder(path: Path) -> None:
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Refusal(f"Cannot save pictures in {path}: {error.strerror}.") from None
