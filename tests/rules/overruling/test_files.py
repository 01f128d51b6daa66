import json
from pathlib import Path

import pytest

from rules.engine import Chance, Refusal
from rules.overruling.exporting import export_game
from rules.overruling.importing import read_export, start_import
from rules.positions.exporting import write_position
from rules.solar.operations.research import Research
from rules.solar.scoring import score
from tests.support.game import Play

RICH = """
decks.thruster = ["Dumbo", "Hall Effect"]
decks.robonaut = ["Neutral Beam"]
decks.refinery = ["Carbo-Chlorination"]
[seats.red]
wts = 99
rocket = { at = "Ceres", cards = ["crew"] }
[seats.green]
wts = 99
[seats.white]
wts = 99
"""


def imported(play):
    play.state = start_import(read_export(export_game(play.state)), Chance.from_number(9)).state
    return play


@pytest.mark.parametrize("others", [[], ["white"]])
def test_an_export_is_the_same_whatever_the_secrets_and_asks_for_them_again(others):
    def auction(seed, limit):
        play = Play(RICH, seed=seed).do(Research("thruster", 2)).answer("green", "bid", limit)
        for seat in others:
            play.answer(seat, "bid", 10)
        return play

    assert export_game(auction(1, 77).state) == export_game(auction(2, 55).state)
    play = imported(auction(1, 77)).answer("green", "bid", 5).answer("white", "pass")
    assert "Green wins Dumbo, paying Red 3 WT" in play.answer("red", "sell-to-green").text


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        ("wts red", -1, "negative WTs"),
        ("wts red", 10**12, "number over"),
        ("active", "purple", "no seat"),
        ("preset", "chess", "no preset"),
        ("modules", ["basic"], "modules"),
        ("hands green", ["crew-green", "dumbo"], "duplicated"),
        ("parts stacks all 0 at", "narnia", "not on the map"),
        ("parts stacks all 0 tank position", 900, "Fuel Strip"),
        ("parts stacks all 0 cards 0 side", "pink", "side"),
        ("decisions 0 frame", 7, "do not fit"),
        ("decisions 0 rule", "<@1>", "malformed"),
        ("frames 1 auctioneer", "purple", "not a possible game"),
        ("frames 0 name", "nothing", "cannot be loaded"),
        ("settings", json.loads("[" * 30 + "]" * 30), "nested too deeply"),
    ],
)
def test_an_edited_export_is_refused_with_the_cause(path, value, cause):
    document = json.loads(export_game(Play(RICH).do(Research("thruster")).state))
    *way, last = [int(step) if step.isdigit() else step for step in path.split()]
    inner = document["saved"]["game"]
    for step in way:
        inner = inner[step]
    inner[last] = value
    with pytest.raises(Refusal, match=cause):
        read_export(json.dumps(document).encode())


@pytest.mark.parametrize(
    "data", [b"{", b"{}", b'{"saved": {"a":' + b"[" * 99999, b" " * 1_000_001], ids=range(4)
)
def test_other_files_are_refused(data):
    with pytest.raises(Refusal):
        read_export(data)


def test_the_manuals_position_is_written_back_as_it_was_read():
    manual = (Path(__file__).parents[3] / "docs/positions.md").read_text("utf-8")
    play = Play(manual.split("```toml")[1].split("```")[0])
    again = Play(write_position(play.view), seed=2)
    assert again.game.parts == play.game.parts
    assert (again.game.year, again.game.active, again.game.wts) == (12, "green", play.game.wts)
    assert score(again.view, "red") == score(play.view, "red") != []
