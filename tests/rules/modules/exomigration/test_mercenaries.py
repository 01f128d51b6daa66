"""W9."""

import pytest

from rules.modules.exomigration.mercenaries import BoostMercenaries
from rules.positions.exporting import write_position
from rules.solar.factions import privileges
from rules.solar.operations.prospect import Prospect
from rules.solar.operations.refuel import Refuel
from rules.solar.sites.colonies import FoundColony
from rules.solar.stacks.scrap import Decommission
from tests.rules.solar.scenes import CREW, fly, stack
from tests.support.expansions import game, side, warned
from tests.support.game import Play
from tests.support.war import ORBIT, SOFT, attack, fire, post, war

HIRE = BoostMercenaries((CREW,))


def hired(at, modules="", dice=(2,) * 9, tanks=0, **holdings):
    red = {"rocket": stack(at, "crew", tanks=tanks), "mercenaries": "hired", **holdings}
    return game(f"mercenaries {modules}", dice, red=red)


def test_the_crew_goes_up_on_its_other_side_and_the_privilege_stays():
    assert "not part of this game" in game("", red={}).refused(HIRE).reason
    play = game("mercenaries", red={})
    assert play.offers(BoostMercenaries) == [HIRE]
    play.do(HIRE)
    assert side(play, "Roscosmos") == "radical"
    assert "felonies" in privileges(play.view, "red")
    assert "taxes" not in privileges(play.view, "red")
    assert side(Play(write_position(play.view)), "Roscosmos") == "radical"


@pytest.mark.parametrize(
    ("start", "path", "fee"),
    [("nysa-contact-binary", "nysa", 1), ("nysa", "nysa-contact-binary", 1), ("leo", "earth-heo", 0)],
)
def test_landing_and_lifting_off_cost_one(start, path, fee):
    play = hired(start, tanks=2, wts=3)
    assert ("charge 1 WT" in warned(play, fly(path, CREW))) == bool(fee)
    assert play.do(fly(path, CREW)).game.wts["red"] == 3 - fee


def test_ones_own_crew_works_for_nothing():
    play = game("mercenaries", red={"rocket": stack("nysa-contact-binary", "crew"), "wts": 0})
    assert play.do(fly("nysa", CREW)).stack().at == "nysa"


def test_they_do_not_land_on_credit():
    assert hired("nysa-contact-binary", wts=0).refused(fly("nysa", CREW)).rule == "W9"


def test_a_hazardous_flyby_costs_one_besides_the_hazard():
    skim = fly("venus-flyby", CREW, skim="venus-flyby", hazards="pay")
    assert hired("2621a", "hazardous-flybys", tanks=3, wts=4).refused(skim).rule == "W9"
    assert hired("2621a", "hazardous-flybys", tanks=3, wts=5).do(skim).game.wts["red"] == 0


def test_prospecting_costs_one_but_refuelling_nothing():
    raygun = Prospect(CREW, "raygun", ("ceres",))
    assert hired("ceres", wts=0).refused(raygun).rule == "W9"
    assert hired("ceres", wts=1).do(raygun).game.wts["red"] == 0
    assert hired("ceres", wts=1).do(Refuel("isru", card=CREW)).game.wts["red"] == 1


def test_a_colony_costs_one_and_more_can_be_hired():
    assert hired("eros", factories=["eros"], wts=0).refused(FoundColony("eros")).rule == "W9"
    play = hired("eros", factories=["eros"], wts=2).do(FoundColony("eros"))
    assert play.game.wts["red"] == 1
    play.do(HIRE)


def test_a_parade_keeps_them_willing_and_any_other_end_does_not():
    hired("leo").do(Decommission((CREW,))).do(HIRE)
    murdered = hired("eros")
    assert "No mercenaries" in warned(murdered, Decommission((CREW,)))
    assert murdered.do(Decommission((CREW,))).refused(HIRE).rule == "W9"
    wrecked = hired("2121b", dice=(1,), tanks=3).do(fly("itokawa-rubble-pile", CREW))
    assert wrecked.refused(HIRE).rule == "W9"


def test_a_shot_costs_one():
    play = attack(
        war(post(ORBIT, "crew", mercenaries="hired", wts=2), post(ORBIT, SOFT), modules="mercenaries")
    )
    assert fire(play).game.wts["red"] == 1
    assert "for fighting" in play.text
