"""Mangled input to every parser that the project wrote: it is read, or refused with a reason.

FUZZ_ROUNDS sets how many inputs each parser gets. Exports, which are slow to read, get a fifth as many.
"""

import os
import re
from contextlib import suppress
from random import Random

import pytest

from bot.commands import MODULES
from bot.terminal.lines import read_command, read_line
from bot.ui.registry import load_commands
from rules.components import Board, Cards, shipped_sheets
from rules.corrections import TITLES, download, read_upload
from rules.engine import Chance, Refusal
from rules.invariants import faults
from rules.overruling.exporting import export_game
from rules.overruling.importing import read_export
from rules.positions import start_from
from rules.queries import card_language, site_language
from rules.solar.sites.claims import Claims

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", 100))
ODDITIES = [
    *("", " ", "\n", "\r\n", "\0", "\ufeff", "é", "💥", "²", "٣"),
    *('"', "'", ",", ";", ":", "=", "\\", "[", "{", "]"),
    *("0", "-1", "1.5", "1/0", "1e999", "nan", "9" * 30, "9" * 5000, "true", "null", "[]", "{}", "[" * 2000),
    *("red", "blue", "crew", "LEO", "Luna", "bernal", "Hall Effect", "=1+1", "@everyone", "x" * 3000),
]  # fmt: skip

POSITION = """
preset = "colonization"
options = ["freighter", "bernal", "colonist", "gw-thruster"]
year = 20
decks.thruster = ["Mirror Steamer"]
[seats.red]
wts = 10
hand = ["Ablative Plate"]
factories = ["Hygiea", "Lutetia"]
claims = ["Deimos"]
rocket = { at = "Deimos", cards = ["Kuck Mosquito", "CVD Molding"] }
[seats.green]
colonies = ["Ceres"]
rocket = { at = "LEO", cards = ["crew", "Hall Effect"], tanks = 4 }
"""


def mangled(text, rng):
    pieces = re.findall(r"\w+|\W", text)
    for _ in range(rng.randint(1, 3)):
        words = [place for place, piece in enumerate(pieces) if piece.isalnum()]
        place = rng.choice(words) if words and rng.random() < 0.7 else rng.randrange(len(pieces))
        pieces[place] = rng.choice([rng.choice(ODDITIES), rng.choice(pieces), pieces[place] * 2])
    return "".join(pieces)


def start(position):
    return start_from(position, Chance.from_number(1), shipped_sheets()).state


def commands():
    registry = load_commands(MODULES)
    samples = ['ann#side: /fly to:"Mars North Pole" via:GEO', "bob: /game join faction:red extra:true"]
    return samples, lambda text: read_command(read_line(text).said, registry)


def positions():
    def read(text):
        assert faults(start(text)) == []

    return [POSITION], read


def exports():
    def read(text):
        assert faults(read_export(text.encode())) == []

    return [export_game(start(POSITION)).decode()], read


def card_files():
    sheets = [download(shipped_sheets(), sheet).decode() for sheet in TITLES]
    samples = ["\n".join(sheet.splitlines()[:3]) for sheet in sheets]
    return samples, lambda text: read_upload(text.encode(), shipped_sheets())


def card_filters():
    return ["robonauts with ISRU 1 or less and mass < 4"], card_language(Cards.of(shipped_sheets())).read


def site_filters():
    return ["M sites with size 3 and hydration at least 2"], site_language(
        Board.of(shipped_sheets()), Claims()
    ).read


@pytest.mark.parametrize("parser", [commands, positions, exports, card_files, card_filters, site_filters])
def test_mangled_input_is_read_or_refused(parser):
    (samples, read), rng, accepted = parser(), Random(1), 0
    for _ in range(ROUNDS // 5 if parser is exports else ROUNDS):
        text = mangled(rng.choice(samples), rng)
        with suppress(Refusal):
            try:
                read(text)
            except Exception as error:
                error.add_note(f"Input: {text[:3000]!r}")
                raise
            accepted += 1
    assert accepted, "The mangling is too rough to get past the first check"
