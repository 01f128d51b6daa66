"""Saving and loading games and actions."""

import json

import pytest

from rules.catalogue import load_state
from rules.components import shipped_sheets
from rules.engine import Chance, Refusal, save_game, saves
from rules.solar.operations.research import Research
from tests.rules.solar.scenes import CREW, fly, rocket, rolled, scene


def reload(play):
    play.state = load_state(save_game(play.game), play.state.chance, shipped_sheets())
    return play


def load(document):
    saved = document if isinstance(document, bytes) else json.dumps(document).encode()
    return load_state(saved, Chance.from_number(1), shipped_sheets())


def test_a_sealed_limit_survives_a_save_in_mid_auction():
    play = reload(scene(red={}, green={}, white={}).do(Research("thruster")).answer("green", "bid", 3))
    reload(play.answer("white", "pass")).answer("red", "bid", 2)
    assert play.game.wts == {"red": 7, "green": 1, "white": 4}


def test_a_move_goes_on_after_a_save_between_two_hazard_rolls():
    play = rocket("sol-mars-l2", "crew", tanks=2, dice=[2, 5])
    play.do(fly("mars-heo mars-lmo 3413b mars-dust-storm mars-hellas-glaciers", CREW, hazards="ask"))
    assert rolled(reload(play.answer("red", "roll")).answer("red", "roll")) == [5]
    assert (play.stack().at, play.wet_mass()) == ("mars-hellas-glaciers", "1 5/7")


@pytest.mark.parametrize("saved", [b"", b"\xff\xfe", b"[]", b"{}", b'{"version": "1", "game": 3}'])
def test_bytes_that_are_no_save_are_called_damaged(saved):
    with pytest.raises(ValueError, match="damaged"):
        load(saved)


@pytest.mark.parametrize(
    ("field", "value", "cause"),
    [
        ("year", "soon", "damaged"),
        ("parts", {}, "damaged"),
        ("frames", [{"name": "seance"}], "damaged"),
        ("modules", ["basic", "warp-drive"], 'no module called "warp-drive"'),
    ],
)
def test_a_damaged_field_is_reported(field, value, cause):
    document = json.loads(save_game(scene().game))
    document["game"][field] = value
    with pytest.raises(ValueError, match=cause):
        load(document)


def test_a_save_from_a_later_release_is_refused():
    with pytest.raises(ValueError, match="format 99"):
        load({**json.loads(save_game(scene().game)), "version": 99})


def test_an_older_save_is_upgraded(monkeypatch):
    old = save_game(scene().game)
    monkeypatch.setattr(saves, "UPGRADES", [*saves.UPGRADES, lambda document: document.update(year=7)])
    assert load(old).game.year == 7


@pytest.mark.parametrize(
    "fields", [{}, {"kind": "warp"}, {"kind": "load-fuel", "tanks": "many"}, {"kind": "income", "wts": 99}]
)
def test_a_malformed_action_is_refused(fields):
    with pytest.raises(Refusal, match=r"no action|not a well-formed"):
        scene().state.rules.action_from(fields)
