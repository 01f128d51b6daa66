from pathlib import Path

from rules.catalogue import MODULES
from rules.positions.exporting import write_position
from rules.simulation import Series
from tests.support.game import Play
from tests.support.spaceborn import implant

UNION = (Path(__file__).parent / "positions/spaceborn/union.toml").read_text()


def test_random_play_with_spaceborn_breaks_nothing():
    assert Series(position=UNION, random_seats=None, max_years=2, menus_every=10).play(1).actions["end-turn"]


def test_random_play_reaches_the_actions_and_decisions_of_the_spaceborn():
    """Sending an isotope needs an isobank and a Future, which this position is far from."""
    missing = {kind.kind() for kind in MODULES["spaceborn"].actions} - {"beam-isotope"}
    missing |= {"wunderkind", "keep-robot", "terawatt-trial", "casus-belli", "research-grant"}
    for seed in range(100):
        report = Series(position=UNION, random_seats=None, max_years=2, checks=False).play(seed)
        missing -= set(report.actions + report.decisions)
        if not missing:
            break
    assert not missing


def test_a_position_written_in_mid_turn_keeps_the_chits_and_children():
    play = Play(f'turn = "green"\n{UNION}').do(implant("Drone Queen", "battery"))
    assert Play(write_position(play.view)).game.parts["augmentations"] == play.game.parts["augmentations"]
