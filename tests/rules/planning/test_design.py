import pytest

from rules.engine import Refusal
from rules.planning import Trip, design, opportunities, reach
from tests.support.game import CARDS, Play
from tests.support.plans import fly_plan

CREW = ("crew-red", "legacy")
HALL, ION = CARDS.face_names.find("Hall Effect"), CARDS.face_names.find("Ion Drive")
RESISTOJET = CARDS.face_names.find("Tungsten Resistojet")


def built(play, planned):
    assert planned.building.obstacle is None
    for action in planned.building.actions:
        play.do(action)
    assert play.stack().tank == planned.rocket.tank
    return play


def test_a_design_is_built_for_its_cost_and_makes_its_trip():
    play = Play('[seats.red]\nwts = 20\nhand = ["Hall Effect"]')
    planned = design(play.view, "red", [CREW, HALL], Trip("ceres"))
    assert (planned.dry_mass, planned.boost_cost, planned.tanks) == (3, 3, 4)
    assert "thrust 3 (Hall Effect)" in planned.thrusts
    assert built(play, planned).game.wts["red"] == 20 - planned.cost
    fly_plan(play.state, planned.advice.plans[0])


def test_a_rocket_already_in_leo_is_rebuilt():
    old = 'rocket = { at = "leo", cards = ["Hall Effect", "Cat Fusion"], tanks = 5 }'
    play = Play(f'[seats.red]\nwts = 2\nhand = ["Tungsten Resistojet"]\n{old}')
    planned = design(play.view, "red", [HALL, RESISTOJET], tanks=3)
    assert planned.boost_cost == 2
    assert built(play, planned).game.wts["red"] == 2


@pytest.mark.parametrize(
    ("faces", "tanks", "obstacle"),
    [([RESISTOJET], 0, "not in Red's hand"), ([ION], 0, "can be boosted"), ([HALL], 9, "want 9 and have 2")],
)
def test_any_cards_can_be_tried_but_not_built(faces, tanks, obstacle):
    play = Play('[seats.red]\nwts = 4\nhand = ["Hall Effect"]')
    planned = design(play.view, "red", faces, tanks=tanks)
    assert obstacle in planned.building.obstacle.reason
    assert "geo" in reach(play.view, design(play.view, "red", faces, tanks=4).rocket, max_years=2)


@pytest.mark.parametrize("faces", [[], [HALL, ION], [(HALL[0], "blue")], [("warp", "white")]])
def test_impossible_sets_of_cards_are_refused(faces):
    with pytest.raises(Refusal):
        design(Play().view, "red", faces)


def test_opportunities_are_open_sites_that_the_stack_can_prospect():
    stack = 'rocket = { at = "%s", cards = ["crew", "Hall Effect", "Tungsten Resistojet"], tanks = 14 }'
    play = Play(f'busted = ["deimos"]\n[seats.red]\n{stack % "leo"}')
    found = opportunities(play.view, play.stack(), reach(play.view, play.stack()))
    by_site = {each.site: each for each in found}
    assert "deimos" not in by_site
    assert (by_site["ceres"].chance, by_site["ceres"].freighter_years) == (1, None)
    assert (found[0].site, found[0].chance, found[0].freighter_years) == ("hygiea", 5 / 6, 4)
    for each in found[::10]:
        Play(f"[seats.red]\n{stack % each.at}").do(each.action)
