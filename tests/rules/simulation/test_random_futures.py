from pathlib import Path

from rules.catalogue import MODULES
from rules.simulation import Series

BRINK = (Path(__file__).parent / "positions/futures/brink.toml").read_text()


def test_random_play_on_the_brink_of_futures_breaks_nothing():
    assert Series(position=BRINK, random_seats=None, max_years=2, menus_every=10).play(1).actions["end-turn"]


def test_random_play_reaches_every_action_and_decision_of_the_endgame():
    kinds = {kind.kind() for name in ("endgame", "endgame-conditions") for kind in MODULES[name].actions}
    missing = kinds | {"star-disc", "change-spectral"}
    for seed in range(100):
        report = Series(position=BRINK, random_seats=None, max_years=1, checks=False).play(seed)
        missing -= set(report.actions + report.decisions)
        if not missing:
            break
    assert not missing
