"""The list of a game's rolls, and checking it against the seed."""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from rules.engine import Refusal, die, seed_fingerprint

LARGEST_FILE = 10_000_000


class LoggedRoll(Struct, frozen=True, omit_defaults=True):
    """`draw` is None for a die that was loaded by hand. Shuffles use up draws too, so there are gaps."""

    draw: int | None
    value: int
    year: int
    purpose: str
    taken_back: bool = False


class DiceRecord(Struct, frozen=True):
    game: int
    seed: Annotated[str, Meta(pattern=r"\A[0-9a-fA-F]{64}\Z")]
    fingerprint: str
    rolls: list[LoggedRoll]

    def as_file(self) -> bytes:
        return msgspec.json.format(msgspec.json.encode(self))


def read_record(data: bytes) -> DiceRecord:
    if len(data) > LARGEST_FILE:
        raise Refusal(f"That file is too large for a list of rolls: the limit is {LARGEST_FILE:,} bytes.")
    try:
        return msgspec.json.decode(data, type=DiceRecord)
    except (ValueError, RecursionError) as error:
        raise Refusal(f"That is not a chronicle's list of rolls: {error}.") from error


def check_record(record: DiceRecord, posted_fingerprint: str | None = None) -> None:
    """Refuses at the first thing that the seed does not explain."""
    actual = seed_fingerprint(record.seed)
    for claimed in (record.fingerprint, posted_fingerprint):
        if claimed is not None and claimed.strip().lower() != actual:
            raise Refusal(f"The seed's fingerprint is {actual}, not {claimed}.")
    last_draw = 0
    for number, roll in enumerate(record.rolls, 1):
        which = f"Roll {number} (year {roll.year}, {roll.purpose})"
        if roll.draw is None:
            raise Refusal(f"{which} was a loaded die, which the seed does not explain.")
        if roll.draw <= last_draw:
            raise Refusal(f"{which} uses draw {roll.draw}, which does not come after draw {last_draw}.")
        if (expected := die(record.seed, roll.draw)) != roll.value:
            raise Refusal(f"{which} is listed as {roll.value}, but the seed gives {expected}.")
        last_draw = roll.draw
