"""`highfrontier verify`."""

import json
from pathlib import Path
from typing import Annotated

import typer


def verify(
    file: Annotated[Path, typer.Argument(help="The list of rolls attached to a game's chronicle.")],
    fingerprint: Annotated[
        str | None, typer.Option(help="The fingerprint in the game's first post, to check the seed against.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the outcome as JSON.")] = False,
) -> None:
    """Check a finished game's dice against its seed."""
    from bot.chronicle.dice import LARGEST_FILE, check_record, read_record

    with file.open("rb") as opened:
        record = read_record(opened.read(LARGEST_FILE + 1))
    check_record(record, fingerprint)
    if as_json:
        print(
            json.dumps({"game": record.game, "rolls": len(record.rolls), "fingerprint": record.fingerprint})
        )
        return
    print(f"Game {record.game}: every roll follows from the seed ({len(record.rolls)} checked).")
    if fingerprint:
        print("The seed has the fingerprint that you gave.")
    else:
        print(f"Now check that the game's first post gave this fingerprint: {record.fingerprint}")
