import pytest

from bot.campaigns.dealing import count_tables, deal
from bot.campaigns.picks import open_factions
from bot.campaigns.plans import PLANS
from bot.campaigns.points import standings
from bot.chronicle.results import Placing
from rules.catalogue import PRESETS, Setup, check_setup
from rules.components import shipped_sheets


def points(*placings):
    return {each.person_id: each.points for each in standings([placings])}


def seat(person, place, *, conceded=False, played=None):
    return Placing(f"seat {person}", place, 0, conceded, 10, played or {person: 10})


def test_points_follow_the_share_of_opponents_beaten_with_ties_as_halves():
    assert points(seat(1, 1), seat(2, 2), seat(3, 3)) == {1: 12, 2: 7, 3: 2}
    assert points(seat(1, 1), seat(2, 1), seat(3, 3, conceded=True)) == {1: 9.5, 2: 9.5, 3: 0}


def test_a_shared_seat_is_split_by_turns_and_a_stand_in_earns_nothing():
    shared = points(seat(1, 1, played={1: 5, 3: 5}), seat(2, 2, played={2: 5}))
    assert shared == {1: 6, 3: 6, 2: 1}


@pytest.mark.parametrize(
    ("players", "size", "tables"),
    [(2, None, 1), (5, None, 1), (6, None, 2), (12, None, 3), (12, 3, 4), (5, 2, 2)],
)
def test_the_number_of_tables(players, size, tables):
    assert count_tables(players, PRESETS["basic"], size) == tables


def test_a_first_deal_is_even():
    assert [sum(table) for table in deal(range(12), 3, [])] == [22, 22, 22]


def test_the_first_pick_of_five_settles_the_side_for_all():
    assert {faction.side for faction in open_factions({"red": "radical"}, 5, [])} == {"radical"}


def test_the_last_colour_is_allowed_again_when_it_is_the_only_one_left():
    taken = dict.fromkeys(["white", "orange", "green", "purple"], "legacy")
    assert open_factions(taken, 5, ["red"]) == [("red", "legacy")]


@pytest.mark.parametrize("plan", PLANS)
def test_every_ready_made_round_can_be_set_up(plan):
    stages = PLANS[plan].stages()
    assert stages and not stages[0].onward
    for stage in stages:
        seats = ("red", "green")[: PRESETS[stage.preset].least_players]
        setup = Setup(stage.preset, stage.options, dict.fromkeys(seats, "legacy"))
        assert set(stage.options) <= {each.name for each in check_setup(setup, shipped_sheets()).modules}


@pytest.mark.parametrize("plan", ["league", "ladder"])
def test_the_plans_for_newcomers_begin_with_the_basic_game(plan):
    assert PLANS[plan].stages()[0].preset == "basic"
