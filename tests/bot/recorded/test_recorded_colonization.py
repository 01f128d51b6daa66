"""From set-up to every module's promotion, by commands.

To watch: `highfrontier play --seed 1 --position colonization.toml --dice 3,3,3,3,3,3,3,3,1,3,3,3,3,3`,
with colonization.play as its input. Each 3 is a harmless Glitch or belt roll, and the 1 claims the comet.
"""

from pathlib import Path

import pytest

from rules.modules.bernal.stations import dirtsides, is_promoted
from rules.modules.freighter.fleet import Fleet
from rules.solar.stacks import cargo
from tests.support.scenes import stack_of, view_of

HERE = Path(__file__).parent


@pytest.fixture
def app_options():
    return {"seed": 1}


async def test_a_bernal_settles_a_comet_and_promotes_everything(table):
    await table.start_from((HERE / "colonization.toml").read_text(), dice=[3] * 8 + [1] + [3] * 5)
    await table.play((HERE / "colonization.play").read_text())
    view, station = await view_of(table), await stack_of(table, "bernal")
    assert is_promoted(view, station) and [site.id for site in dirtsides(view, station)] == ["elst-pizarro"]
    purple = {cargo.face_of(view, p).kind for _, p in cargo.in_play(view, "red") if p.side == "purple"}
    assert purple == {"bernal", "colonist", "gw-thruster", "freighter", "cube"}
    assert list(view[Fleet].seated) == ["elst-pizarro"]
    assert (await stack_of(table)).tank.grade == "isotope"
