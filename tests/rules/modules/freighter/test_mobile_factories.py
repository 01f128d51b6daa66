"""Mobile factories, succession and the big cube swap (P6-P8)."""

import pytest

from rules.modules.colonization.labs import Promote
from rules.modules.freighter.factories import BuildCube, SwapCubes
from rules.modules.freighter.towing import Hitch, Unhitch
from rules.solar.deals import Goods, Propose
from rules.solar.operations.industrialize import Industrialize
from rules.solar.operations.produce import Produce
from rules.solar.scoring import score
from rules.solar.sites.claims import exploitation_value, spare_cubes
from rules.solar.sites.colonies import FoundColony
from rules.solar.stacks import cargo
from rules.solar.stacks.scrap import Decommission
from rules.solar.stacks.transfer import Transfer
from tests.rules.solar.scenes import CREW, aboard, cards, claim, rolled, stack
from tests.support.expansions import CALM, drive, game, haul, promoted, side
from tests.support.game import card

HULL = "D-Nanotube Dirt Launcher"
KIT = ("Nanobot", "CVD Molding")


def fleet(at="geo", *aboard, hull=HULL, dice=CALM, **holdings):
    return game("freighter", dice, red={"freighter": stack(at, hull, *aboard), **holdings})


def cubes_of(play, seat="red"):
    return sorted(stack.at for stack, _ in cargo.in_play(play.view, seat, "cube"))


def test_p6_promotion_makes_every_factory_mobile_at_once():
    play = fleet("huya", hull="Poodle Steam", factories=["huya", "khufu"])
    assert cubes_of(play) == []
    assert cubes_of(play.do(Promote(card(HULL)))) == ["huya", "khufu"]
    assert spare_cubes(play.view, "red") == 4
    assert not claim(play.do(haul("khufu-heo", "cube-2")), "khufu").factory


def test_p6_r123_leaving_and_landing_move_the_track_with_a_roll_each():
    play = fleet(factories=["khufu"]).do(haul("khufu-heo", "cube-1"))
    assert (rolled(play), exploitation_value(play.view, "S")) == ([2], 10)
    play.next_year().do(haul("khufu", "cube-1"))
    assert (rolled(play), exploitation_value(play.view, "S")) == ([2], 8)


def test_r123_a_cube_lands_beside_a_foreign_claim_but_not_on_an_open_site():
    red = {"freighter": stack("geo", HULL), "cubes": ["nysa-family-heo"]}
    play = game("freighter", red=red, green={"claims": ["hertha"]})
    assert play.refused(haul("polana", "cube-1")).rule == "G1"
    assert not claim(play.do(haul("hertha", "cube-1")), "hertha").factory


def test_p6_a_small_cube_copies_mass_pivots_and_hardness_but_no_ability():
    sail = "Antiproton Sail and Harvester"
    play = fleet(hull=sail, cubes=["van-allen-belt"], rocket=stack("van-allen-belt", "crew"))
    assert (drive(play, "cube-1").thrust, drive(play, "cube-1").pivots) == (1, 4)
    assert play.refused(Transfer((CREW,), "cube-1")).rule == "P6"
    assert play.do(Hitch("cube-1", "rocket")).stack().tank.dry == 3
    assert (
        fleet(hull="Fission GCR", cubes=["hygiea-family-heo"]).refused(haul("hygiea", "cube-1")).rule == "G1"
    )
    assert cubes_of(fleet(hull=sail, cubes=["geo"], dice=[6]).do(haul("van-allen-belt", "cube-1")))


def test_p6_a_colony_holds_its_factory_down():
    play = fleet("khufu", colonies=["khufu"], rocket=stack("khufu", "crew"))
    cube = aboard(play, "cube-1")
    for action in (haul("khufu-heo", "cube-1"), Hitch("cube-1", "rocket"), Decommission(cube)):
        assert play.refused(action).rule == "P6"
    assert claim(play.do(haul("khufu-heo")), "khufu").colony


def test_p6_a_colony_on_the_big_cube_keeps_it_from_being_spent_as_a_support():
    play = fleet("khufu", "crew", "Nuclear Drill", "CVD Molding", hull="Fission GCR", claims=["khufu"])
    play.do(FoundColony("khufu"))
    assert play.refused(BuildCube("khufu", card("CVD Molding"), card("Nuclear Drill"))).rule == "P6"


def test_p6_a_spare_cube_is_built_beside_a_factory_and_takes_over_from_it():
    build = BuildCube("khufu", card(KIT[1]), card(KIT[0]))
    assert (
        fleet(hull="Poodle Steam", factories=["khufu"], outposts=[stack("khufu", *KIT)]).refused(build).rule
        == "P6"
    )
    play = fleet(factories=["khufu"], outposts=[stack("khufu", *KIT)]).do(build)
    assert (cubes_of(play), exploitation_value(play.view, "S")) == (["khufu", "khufu"], 8)
    assert claim(play.do(haul("khufu-heo", "cube-1")), "khufu").factory


def test_p6_a_spare_cube_is_built_in_a_promoted_bernal_at_home():
    for at, cubes in (("earth-luna-l3", 1), ("geo", 0)):
        play = game("freighter bernal", red={"freighter": stack("geo", HULL), "bernal": promoted(at, *KIT)})
        assert len(play.offers(BuildCube)) == cubes


def test_b6_there_are_six_small_cubes():
    play = fleet(factories=["khufu"], cubes=["geo"] * 5, outposts=[stack("khufu", *KIT)])
    assert play.refused(BuildCube("khufu", card(KIT[1]), card(KIT[0]))).rule == "B6"


def test_m2_each_cube_moves_once_whatever_it_is_called():
    play = fleet(cubes=["geo", "geo"], rocket=stack("geo", "crew"))
    first, second = aboard(play, "cube-1"), aboard(play, "cube-2")
    play.do(haul("earth-luna-l1", "cube-1")).refused(haul("earth-luna-l5", "cube-1"))
    play.do(Hitch("cube-2", "rocket")).do(Decommission(first)).do(Unhitch(*second))
    assert cubes_of(play.do(haul("sol-earth-l2", "cube-1"))) == ["sol-earth-l2"]


def test_p7_an_unpromoted_freighter_goes_to_hand_and_leaves_an_outpost():
    play = fleet("geo", "Dumbo", hull="Poodle Steam").do(Decommission(cards(HULL)))
    assert (card(HULL) in play.game.hands["red"], aboard(play, "outpost-1")) == (True, cards("Dumbo"))


def test_p7_the_owner_picks_the_heir_and_a_factory_stays_one():
    play = fleet(colonies=["khufu"], cubes=["sol-earth-l2"]).do(Decommission(cards(HULL)))
    play.answer("red", next(choice.id for choice in play.asked("red").choices if "Khufu" in choice.label))
    assert (play.stack("freighter").at, cubes_of(play)) == ("khufu", ["sol-earth-l2"])
    assert claim(play, "khufu").colony and side(play, HULL) == "purple"


def test_p7_an_unmoved_heir_may_fly_after_the_big_cube_crashes():
    play = fleet("earth-luna-l3", "Dumbo", cubes=["geo"], dice=[1]).do(haul("3121a"))
    assert (side(play, "Dumbo"), play.stack("freighter").at) == (None, "geo")
    assert play.do(haul("earth-luna-l1")).stack("freighter").at == "earth-luna-l1"


def test_p7_an_heir_that_has_moved_does_not_move_again():
    play = fleet(cubes=["geo"]).do(haul("earth-luna-l1", "cube-1")).do(Decommission(cards(HULL)))
    assert "already moved" in play.refused(haul("earth-luna-l5")).reason


def test_p7_succession_follows_a_pad_explosion():
    play = fleet("leo", factories=["khufu"], dice=[4]).next_year()
    assert (play.stack("freighter").at, claim(play, "khufu").factory) == ("khufu", True)


def test_p7_a_cube_in_the_hold_or_in_tow_inherits():
    carried = fleet(cubes=["geo"]).do(Hitch("cube-1", "freighter")).do(Decommission(cards(HULL)))
    assert aboard(carried, "freighter") == cards(HULL)
    towed = fleet("geo", "Dumbo", cubes=["geo"], rocket=stack("geo", "crew"))
    towed.do(Hitch("cube-1", "rocket")).do(Hitch("freighter", "rocket")).do(Decommission(cards(HULL)))
    assert aboard(towed.do(Unhitch(card(HULL))), "freighter") == cards(HULL)


def test_p7_with_no_cube_left_the_card_is_built_black_again():
    play = fleet(claims=["khufu"], outposts=[stack("khufu", *KIT)]).do(Decommission(cards(HULL)))
    play.do(Industrialize("khufu", card(KIT[1]), card(KIT[0]))).next_year().do(Produce(card(HULL), "khufu"))
    assert (side(play, HULL), cubes_of(play)) == ("black", [])


def test_p8_r124_a_swap_keeps_the_factory_and_the_big_cube_then_moves():
    play = fleet(factories=["khufu"]).do(SwapCubes("cube-1"))
    assert (play.stack("freighter").at, cubes_of(play), claim(play, "khufu").factory) == (
        "khufu",
        ["geo"],
        True,
    )
    assert not claim(play.do(haul("khufu-heo")), "khufu").factory
    assert "already moved" in play.refused(SwapCubes("cube-1")).reason


def test_p8_a_swap_needs_an_empty_hold_and_an_unmoved_small_cube():
    assert fleet("geo", "Dumbo", cubes=["geo"]).refused(SwapCubes("cube-1")).rule == "P8"
    assert (
        "already moved"
        in fleet(cubes=["geo"]).do(haul("earth-luna-l1", "cube-1")).refused(SwapCubes("cube-1")).reason
    )


@pytest.mark.parametrize(("hull", "cubes"), [("Fission GCR", ["khufu"]), ("Fission-Heated Steam", [])])
def test_r126_a_traded_factory_is_mobile_only_if_its_new_owners_are(hull, cubes):
    red = {"freighter": stack("geo", HULL), "factories": ["khufu"]}
    play = game("freighter", red=red, green={"freighter": stack("geo", hull)})
    play.do(Propose("green", Goods(sites=("khufu",)))).answer("green", "accept")
    assert (cubes_of(play), cubes_of(play, "green"), claim(play, "khufu").factory) == ([], cubes, True)


def test_r126_the_big_cube_is_not_traded_with_its_site():
    play = fleet("khufu", claims=["khufu"])
    assert play.refused(Propose("orange", Goods(sites=("khufu",)))).rule == "Dedicated Card"


def test_j2_each_cube_scores_once():
    lines = {line.label: line.points for line in score(fleet(factories=["khufu"], cubes=["geo"]).view, "red")}
    assert (lines["1 factory cube"], lines["2 freighters"]) == (1, 2)
