import re
from collections import Counter
from itertools import cycle
from pathlib import Path

import pytest

from rules.catalogue import MODULES
from rules.components import Government, shipped_sheets
from rules.engine import Timing, save_game
from rules.simulation import Series
from rules.solar.module import BASIC

POSITIONS = {
    path.stem: path.read_text() for path in sorted((Path(__file__).parent / "positions").glob("*.toml"))
}
DECISIONS = {
    "bid",
    "last-word",
    "deal",
    "favour",
    "favour-price",
    "felony",
    "hazard",
    "reroll",
    "withdraw-claim",
}
COLONIES = [path.read_text() for path in sorted(Path(__file__).parent.glob("positions/colonization/*.toml"))]
COLONIZATION_DECISIONS = {
    *("lose-card", "discard-card", "steer", "election-tie", "move-politics", "declare-war", "anti-trust"),
    *("recruit", "opening-bid", "deck-search", "succession"),
}


@pytest.mark.parametrize("name", POSITIONS)
def test_random_play_from_a_crowded_position_breaks_nothing(name):
    report = Series(position=POSITIONS[name], random_seats=None, max_years=4).play(1)
    assert report.actions["fly"] and report.years > 1


def test_random_play_from_a_quick_start_breaks_nothing():
    report = Series(players=3, options=("quick-start",), random_seats=None, max_years=10).play(1)
    assert report.decisions["idea"] and report.actions["end-turn"] > 20
    assert (report.finished, report.years) == (False, 10)


def test_random_play_reaches_every_kind_of_action_and_decision():
    missing = DECISIONS | {kind.kind() for kind in BASIC.actions if kind.timing is not Timing.OVERRULING}
    for seed in range(200):
        for position in POSITIONS.values():
            report = Series(position=position, random_seats=None, max_years=2, checks=False).play(seed)
            missing -= set(report.actions + report.decisions)
        if not missing:
            break
    assert not missing


def test_a_seed_fixes_the_game_whether_or_not_it_is_checked():
    def play(seed, checks):
        series = Series(position=POSITIONS["felons"], random_seats=None, max_years=3, checks=checks)
        return save_game(series.play(seed).state.game)

    assert play(5, checks=True) == play(5, checks=False) != play(6, checks=False)


def test_factions_and_random_seats_are_drawn_for_each_game():
    series = Series(players=2, random_seats=1, max_years=0)
    drawn = Counter(seat for seed in range(12) for seat in series.play(seed).random_seats)
    assert drawn.total() == 12 and len(drawn) > 2


def test_random_play_with_every_module_breaks_nothing_under_any_policy():
    spots = {spot.policy: spot.id for spot in Government.of(shipped_sheets()).spots.values()}
    for spot, position in zip(spots.values(), cycle(COLONIES)):
        governed = re.sub('politics = ".*"', f'politics = "{spot}"', position)
        series = Series(position=governed, random_seats=None, max_years=1, menus_every=10)
        assert series.play(1).actions["end-turn"]


def test_random_play_reaches_every_kind_of_action_and_decision_of_colonization():
    modules = ("colonization", "support", "freighter", "bernal", "colonist", "gw-thruster")
    missing = COLONIZATION_DECISIONS | {kind.kind() for name in modules for kind in MODULES[name].actions}
    for seed, position in zip(range(300), cycle(COLONIES)):
        report = Series(position=position, random_seats=None, max_years=2, checks=False).play(seed)
        missing -= set(report.actions + report.decisions)
        if not missing:
            break
    assert not missing


def test_mixes_are_legal_varied_and_keep_the_options_that_were_asked_for():
    series = Series(options=("open-bidding",), mix=True, max_years=0, checks=False)
    mixes = [set(series.play(seed).state.game.modules) for seed in range(40)]
    assert all("open-bidding" in mix for mix in mixes)
    assert set.union(*mixes) >= {"colonization", "freighter", "bernal", "colonist", "gw-thruster"}
    assert any("colonization" not in mix for mix in mixes)
