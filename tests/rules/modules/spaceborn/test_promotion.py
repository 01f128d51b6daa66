"""Promotion in Exodus (4D7)."""

import pytest

from rules.modules.bernal.promotion import PromoteBernal
from rules.modules.colonization.labs import Promote
from tests.rules.solar.scenes import stack
from tests.support.expansions import GENERATOR, promoted, side
from tests.support.game import card
from tests.support.spaceborn import chits, colonists, game

SAIL, ZUBRIN = "Fission Fragment Sail", "Salt-Water Zubrin"
FOUR = "isotope battery jars shield"


def test_4d7_two_colonists_with_two_chits_promote_the_freighter_at_an_m_colony():
    def at(site, worn, held="colonies"):
        red = {held: [site], "freighter": stack(site, SAIL), "outposts": [stack(site, "Malcolm", "Biomechs")]}
        return game(worn, red=red)

    both, promote = {"Malcolm": "warden", "Biomechs": "isotope"}, Promote(card(SAIL))
    assert promote in at("lutetia", both).offers(Promote)
    assert side(at("lutetia", both).do(promote), SAIL) == "purple"
    assert "they have 1" in at("lutetia", {"Malcolm": "warden"}).refused(promote).reason
    assert "colony of type M" in at("ceres", both).refused(promote).reason
    assert at("lutetia", both, "factories").refused(promote).rule == "Lab"


@pytest.mark.parametrize(
    ("name", "site"),
    [
        ("Malcolm", "saturn-aerostat"),
        ("Cobots", "venus-aerostat"),
        ("Lava Lamp Evangelists", "io-loki"),
        ("Boston Hexapods", "ceres"),
        ("Exoskeletalists", "venus-aerostat"),
    ],
)
def test_4d7a_each_type_of_colony_promotes_its_own_and_the_chits_stay_on(name, site):
    play = game({name: "shield"}, red={"colonies": [site], "outposts": [stack(site, name)]})
    assert side(play.do(Promote(card(name))), name) == "purple" and chits(play, name) == ["shield"]


def test_4d7b_a_promoted_bernal_serves_a_colonist_that_has_a_chit_of_its_own():
    play = game({"Biomechs": "jars"}, red={"bernal": promoted("home", "Malcolm", "Biomechs")})
    assert play.offers(Promote) == [Promote("biomechs")]
    assert "needs an augmentation" in play.refused(Promote("malcolm")).reason


def test_4d7c_a_rivals_colony_needs_its_leave():
    red = {"outposts": [stack("eros", "Teleoperators")]}
    play = game({"Teleoperators": "jars"}, red=red, green={"colonies": ["eros"]}).do(Promote("teleoperators"))
    assert colonists(play.answer("green", "allow")) == ["Drone Queen"]


def test_4d7e_a_bernal_needs_three():
    red = {"bernal": {"cards": [GENERATOR, "Malcolm"]}}
    assert "they have 2" in game({"Malcolm": "jars shield"}, red=red).refused(PromoteBernal()).reason
    assert "promotes" in game({"Malcolm": "jars shield warden"}, red=red).do(PromoteBernal()).text


def trial(worn=FOUR, dice=(), wts=4):
    red = {"colonies": ["lutetia"], "rocket": stack("lutetia", ZUBRIN, "Malcolm"), "wts": wts}
    return game({"Malcolm": worn}, dice, red=red)


def test_4d7e_a_thruster_needs_four_and_a_roll_that_may_be_paid_off():
    promote = Promote(card(ZUBRIN))
    assert "they have 3" in trial("jars shield warden").refused(promote).reason
    paid = trial().do(promote).answer("red", "pay")
    assert side(paid, ZUBRIN) == "purple" and paid.game.wts["red"] == 0 and not paid.last.rolls
    assert side(trial(dice=[2]).do(promote).answer("red", "roll"), ZUBRIN) == "purple"
    lost = trial(dice=[1], wts=3).do(promote)
    assert side(lost, ZUBRIN) == "black" and not colonists(lost)
