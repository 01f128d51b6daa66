"""The exomigration and simulation modules all at once, under the invariants."""

from collections import Counter

from rules.computer import choose
from rules.modules.exomigration.shelf import EXOMIGRATION_SHELF
from rules.modules.realism.shelf import REALISM_SHELF
from rules.modules.shelves import names
from rules.simulation.playout import play_out
from rules.solar.operations.boost import Boost
from tests.rules.solar.scenes import stack
from tests.support.expansions import EVERY_MODULE, game

EVERYTHING = " ".join((EVERY_MODULE, *names(*EXOMIGRATION_SHELF.options, *REALISM_SHELF.options)))
TOO_HOT = ("Flywheel Tractor", "Cascade Thermoacoustic", "Pebble Bed Fission", "Bubble Membrane")
SECEDED = {"wts": 0, "claims": ["nyx"], "colonies": ["eros"], "independent": ["eros"]}
SECEDED["outposts"] = [stack("eros", "Malcolm")]


def late_game():
    red = {**SECEDED, "wts": 20, "rocket": stack("ceres", *TOO_HOT, tanks=3)}
    green = {
        "wts": 20,
        "factories": ["toro"],
        "outposts": [stack("toro", "Biomechs")],
        "rocket": stack("2621a", "Cermet NERVA", "H-6Li Fusor", tanks=5),
    }
    return game(EVERYTHING, (), red=red, green=green, year=14)


def test_random_players_reach_every_action_and_decision():
    seen = Counter()
    for seed in range(6):
        report = play_out(late_game().state, seed, ("red", "green"), max_years=2, menus_every=10)
        seen += report.actions + report.decisions
    seceded = game("colonist interplanetary-council", (), red=SECEDED, green={}).state
    for seed in range(20):
        seen += play_out(seceded, seed, ("red", "green"), max_years=1, menus_every=10).decisions
    assert {"flush", "boost-mercenaries", "independence", "council-disc"} <= set(seen)


def test_a_computer_with_wts_to_spare_boosts_its_bernal():
    play = game("bernal ground-start", red={"wts": 30})
    assert choose(play.view, "red") == Boost(("bernal-red",))
