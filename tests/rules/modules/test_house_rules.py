"""The house rules. Open bidding is tested with the other auctions."""

import pytest

from rules.solar.achievements import unclaimed
from rules.solar.operations.produce import Produce
from rules.solar.sites.claims import exploitation_value
from tests.rules.solar.scenes import fly, rolled, scene

LUNA = "luna-shackleton"


@pytest.mark.parametrize(("built", "value"), list(enumerate([10, 10, 8, 6, 6])))
def test_r45_slow_exploitation_runs_ten_ten_eight_six(built, value):
    play = scene(options=["slow-exploitation"], red={"factories": ["eros", "toro", "ivar", "yorp"][:built]})
    assert exploitation_value(play.view, "S") == value


def test_r57_lander_assist_ships_a_product_from_luna_with_one_roll():
    play = scene([2], options=["lander-assist"], red={"factories": [LUNA], "hand": ["Dumbo"]})
    assert Produce("dumbo", LUNA).warnings(play.view, "red") == []
    play.do(Produce("dumbo", LUNA))
    assert play.refused(fly("3218a", craft="freighter")).rule == "G4"
    play.do(fly("3218a van-allen-belt", craft="freighter"))
    assert (play.stack("freighter").at, rolled(play)) == ("van-allen-belt", [2])


def test_r70_five_glories_leaves_out_only_heroism():
    five, six = (
        {face.name for face in unclaimed(scene(options=options).view, "glory")}
        for options in (["five-glories"], [])
    )
    assert (len(five), six - five) == (5, {"Heroism"})
