"""Setting up a game (C)."""

import re
from pathlib import Path

import pytest

from rules.catalogue import MODULES, PRESETS, Setup, new_game
from rules.components import shipped_sheets
from rules.engine import Chance, Refusal
from rules.invariants import faults
from rules.simulation import Series
from rules.solar.factions import COLOURS

RULES = Path(__file__).parents[2] / "rules"
TWO = {"red": "legacy", "green": "legacy"}


def start(setup, seed=1):
    return new_game(setup, Chance.from_number(seed), shipped_sheets()).state


@pytest.mark.parametrize("side", ["legacy", "radical"])
def test_c_r18_each_seat_starts_with_four_wt_and_its_crew_in_hand(side):
    game = start(Setup(factions=dict.fromkeys(COLOURS, side), first="red")).game
    assert (game.seats, game.active, game.year) == (["red", "purple", "white", "orange", "green"], "red", 1)
    assert game.wts == dict.fromkeys(COLOURS, 4)
    assert game.hands == {colour: [f"crew-{colour}"] for colour in COLOURS}


def test_c_the_seed_fixes_the_decks_and_draws_the_first_player():
    games = [start(Setup(factions=TWO), seed).game for seed in range(8)]
    assert games[0] == start(Setup(factions=TWO), 0).game
    assert {game.active for game in games} == set(TWO)
    assert len({tuple(game.decks["thruster"]) for game in games}) == 8


def test_c_sides_may_be_mixed_and_all_options_played_together():
    offered = PRESETS["basic"].options
    options = tuple(name for name in offered if set(MODULES[name].clashes).isdisjoint(offered))
    assert faults(start(Setup(options=options, factions={**TWO, "purple": "radical"}))) == []


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        (Setup("chess", factions=TWO), 'no preset called "chess"'),
        (Setup(options=("warp",), factions=TWO), 'no option "warp"'),
        (Setup("exodus", ("endgame-conditions",), TWO), 'no option "endgame-conditions"'),
        (Setup("contracts", ("four-cycles", "five-cycles"), TWO), "Four cycles cannot be played with Five"),
        (Setup(factions={"red": "legacy"}), "2 to 5 players"),
        (Setup(factions=TWO, first="white"), "not at the table"),
        (Setup(factions={**TWO, "blue": "legacy"}), "legacy blue"),
        (Setup(factions={"red": "legacy", "green": "radical"}), "same privilege"),
        (Setup(factions={**dict.fromkeys(COLOURS, "legacy"), "red": "radical"}), "Five players"),
    ],
)
def test_c_r100_a_bad_set_up_is_refused(setup, cause):
    with pytest.raises(Refusal, match=cause):
        start(setup)


def test_the_core_never_asks_which_modules_are_on():
    core = [path for part in ("engine", "solar", "components") for path in (RULES / part).rglob("*.py")]
    asking = re.compile(
        r"game\.modules|\bin \w+\.game\.parts\b|\bin \w+\.rules\.(actions|parts|procedures)\b(?!\.)"
    )
    assert len(core) > 50 and [path.name for path in core if asking.search(path.read_text("utf-8"))] == []


def test_a_module_comes_after_those_that_it_needs():
    order = list(MODULES)
    assert [
        name for name in order if any(order.index(need) > order.index(name) for need in MODULES[name].needs)
    ] == []


@pytest.mark.parametrize("preset", PRESETS)
def test_every_preset_survives_random_play_with_a_mix_of_its_options(preset):
    report = Series(preset, mix=True, random_seats=None, max_years=1, menus_every=25).play(1)
    assert report.actions.total() > 0
