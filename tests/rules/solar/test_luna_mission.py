"""H9, year by year."""

from rules.solar.flight.fly import Fly
from rules.solar.flight.launch import Launch
from rules.solar.operations.boost import Boost
from rules.solar.operations.prospect import Prospect
from rules.solar.operations.refuel import Refuel
from rules.solar.sites.claims import Claims
from rules.solar.stacks.fuel import LoadFuel
from rules.solar.stacks.scrap import Decommission
from rules.solar.stacks.transfer import Transfer
from tests.support.game import Play, card

CREW, STEAMER, ROBONAUT = "crew-red", card("Mirror Steamer"), card("Cat Fusion")


def test_h9_years_one_to_four():
    play = Play('[seats.red]\nwts = 10\nhand = ["Mirror Steamer", "Cat Fusion"]', dice=[2])
    play.do(Boost((CREW, STEAMER, ROBONAUT))).do(Transfer((CREW, STEAMER, ROBONAUT), "rocket")).do(
        LoadFuel(6)
    )
    assert (play.game.wts["red"], play.wet_mass()) == (0, "10")
    play.do(Fly("rocket", ("earth-heo", "van-allen-belt"), Launch(STEAMER)))
    assert "thrust 3 (Mirror Steamer) - 1 (transport) = 2" in play.text
    assert play.wet_mass() == "8"

    play.next_year().do(Fly("rocket", ("3218a", "luna-shackleton"), Launch(CREW)))
    assert play.wet_mass() == "4 2/3"
    play.do(Prospect(ROBONAUT, "buggy", ("luna-shackleton",)))
    assert play.view[Claims].of("red") == ["luna-shackleton"]
    assert play.last.rolls == []

    play.next_year().do(Refuel("isru", card=ROBONAUT))
    assert play.wet_mass() == "5 2/3"
    play.do(Transfer((STEAMER, ROBONAUT), "outpost"))
    assert (play.stack().tank.dry, play.wet_mass()) == (1, "2 1/2")

    play.next_year().do(Fly("rocket", ("3218a", "van-allen-belt", "3119b", "leo"), Launch(CREW)))
    assert "+ 1 (probe) = 11" in play.text
    assert "2 steps of water" in play.text
    assert [roll.value for roll in play.last.rolls] == [2]
    play.do(Decommission((CREW,)))
    assert play.game.hands["red"] == [CREW]
    assert play.stack() is None
