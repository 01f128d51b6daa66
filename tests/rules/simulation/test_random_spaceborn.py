from pathlib import Path

import pytest

from rules.catalogue import MODULES
from rules.positions.exporting import write_position
from rules.simulation import Series
from tests.support.game import Play
from tests.support.spaceborn import implant

POSITIONS = Path(__file__).parent / "positions/spaceborn"
UNION, ISOBANK = ((POSITIONS / name).read_text() for name in ("union.toml", "isobank.toml"))
ACTIONS = {kind.kind() for kind in MODULES["spaceborn"].actions}
AT_THE_ISOBANK = {"beam-isotope", "make-way", "queue", "future-sacrifice"}
IN_THE_UNION = {"wunderkind", "keep-robot", "terawatt-trial", "casus-belli", "research-grant"}


@pytest.mark.parametrize("position", [UNION, ISOBANK], ids=["union", "isobank"])
def test_random_play_with_spaceborn_breaks_nothing(position):
    report = Series(position=position, random_seats=None, max_years=2, menus_every=10).play(1)
    assert report.actions["end-turn"]


@pytest.mark.parametrize(
    ("position", "wanted"),
    [(UNION, IN_THE_UNION | (ACTIONS - AT_THE_ISOBANK)), (ISOBANK, AT_THE_ISOBANK)],
    ids=["union", "isobank"],
)
def test_random_play_reaches_the_actions_and_decisions_of_the_spaceborn(position, wanted):
    missing = set(wanted)
    for seed in range(100):
        report = Series(position=position, random_seats=None, max_years=2, checks=False).play(seed)
        missing -= set(report.actions + report.decisions)
        if not missing:
            break
    assert not missing


def test_a_position_written_in_mid_turn_keeps_the_chits_and_children():
    play = Play(f'turn = "green"\n{UNION}').do(implant("Drone Queen", "battery"))
    assert Play(write_position(play.view)).game.parts["augmentations"] == play.game.parts["augmentations"]
