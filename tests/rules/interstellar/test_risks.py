"""Y.2C and Y.6: the event roll, every risk, and the odds of living through them."""

from fractions import Fraction

import pytest
from msgspec.structs import replace

from rules.engine import State, apply
from rules.interstellar.risks.goo import FightGoo
from rules.interstellar.risks.odds import survival_odds
from rules.interstellar.ship.model import ship_of
from rules.interstellar.turn import EndTurn
from tests.support import voyages as v
from tests.support.game import card
from tests.support.voyages import BETWEEN, CREW, Voyage, who


def ship(*passengers, **figures):
    return Voyage(*passengers, **{"step": 1, **BETWEEN, **figures})


def hive(*passengers, **figures):
    return ship(*passengers, preset="beehive", **figures)


def test_y2c_example_a_1_strikes_engineers_then_business_then_domestics():
    play = ship(
        who("crew", "domestic", stress=1), who("Malcolm", "business"), who("Islamic Refugees", "engineer")
    )
    kinds = [event.kind for event in play.end(1, 6, 6).last.events]
    assert kinds[kinds.index("ship-event") + 1 :][:3] == ["spared", "mutiny", "spared"]
    assert [roll.purpose.split()[0] for roll in play.last.rolls[1:]] == ["Alzheimer's", "accident"]


def test_y2c_a_glitch_takes_the_heaviest_black_card():
    play = ship("crew", stack=["Colliding FRC", "Diamonoid", "Superconducting Adductor"])
    assert play.end(4).hand == [card("Diamonoid")]


def test_y2c_a_meteoroid_destroys_a_light_radiator_and_decommissions_a_heavy_one():
    assert ship("Babbage", stack=["Marangoni"]).end(6).ship.discarded == [v.MARANGONI]
    assert ship("Babbage", stack=["Curie Point", "Marangoni (heavy)"]).end(6).hand == [v.MARANGONI]


def test_y2c_a_stressed_robot_is_scrapped_and_brings_a_second_event():
    assert ship(who("Babbage", stress=2), "crew").end(5, 2)[v.HALBONAUTS]
    assert ship(who("Babbage", stress=2), "crew").end(5, 1, 4).ship.discarded == [v.HALBONAUTS]


@pytest.mark.parametrize(
    ("passenger", "fatal"),
    [
        (who("Siren Cybernautics", "engineer", stress=2), 2),
        (who("Babbage"), 3),
        (who("Babbage", stress=4), 4),
    ],
)
def test_y6a_an_accident_goes_by_stress_or_a_machines_age(passenger, fatal):
    assert not ship(passenger).end(3, fatal).ship.passengers
    assert ship(passenger).end(3, fatal + 1).ship.passengers


def test_y6b_alzheimers_demotes_then_kills():
    play = ship(who("Iceworms", "engineer", "engineer")).end(1, 3)
    assert (play[v.REFUGEES].side, play[v.REFUGEES].discs) == ("white", ["engineer"])
    assert play.end(1, 5).end(1, 5).ship.graveyard == [v.REFUGEES]


def test_y6b_twinning_gives_humans_a_second_roll_and_robonauts_need_none():
    assert ship("crew", options=["twinning"]).end(2, 1, 5)[CREW]
    assert not ship(who("Utility Fog", "engineer"), options=["twinning"]).end(1, 1)[v.HALBONAUTS].promoted
    assert ship(who("Nanobot", "engineer", invented=True)).end(1)[v.NANOBOT]


def test_y1e_creeper_neogens_are_demoted_rather_than_killed():
    assert ship(who("Creeper Neogen", "engineer", stress=1)).end(3, 1)[card("Smart Pets")].side == "black"


def test_y6c_goo_stresses_all_may_kill_its_maker_and_spreads_past_the_badges():
    aboard = (who("crew", "scientist"), who("Biomechs", "engineer"), who("Malcolm", age=1))
    play = ship(*aboard, cubes=1).end(2, 5, 2, 6)
    assert (play[CREW].stress, play.ship.cubes, play[v.MALCOLM].age) == (1, 1, 1)
    play = ship(*aboard, cubes=1, politics="capitalism").end(2, 5, 1, 6)
    assert (play[CREW], play.ship.cubes, play[v.MALCOLM].age) == (None, 0, 2)
    assert ship(*aboard, cubes=1, politics="press-gangs").end(2, 1, 4, 6).ship.cubes == 1


def test_y6c_in_a_beehive_goo_takes_the_oldest_machine_and_feeds_as_it_ages():
    aboard = (who("crew", "biotech"), "Babbage", "Ablative Laser", who("Malcolm", age=9))
    play = hive(*aboard, cubes=1, bernals=2, demoted=1).end(4)
    assert (play[v.LASER].goo, play[v.LASER].discs, play.ship.cubes, play[v.MALCOLM].age) == (1, [], 0, 10)
    assert (play.end(5)[v.LASER].goo, play.ship.cubes, play.ship.bernals, play[v.MALCOLM]) == (
        2,
        1,
        [True],
        None,
    )


def test_y6c_goo_that_finds_no_cube_demotes_the_bernals_and_starves():
    play = hive(who("crew", "biotech"), "Ablative Laser").end(4)
    assert (play.ship.bernals, play.game.decks["white:robonaut"][-1]) == ([False], v.LASER)


def test_y6c_fighting_goo():
    def attack(*dice):
        play = hive(who("crew", "pilot"), who("Ablative Laser", goo=3), politics="capitalism", dice=dice)
        return play.do(FightGoo(CREW, v.LASER))

    assert (attack(2)[v.LASER], attack(2).ship.cubes, attack(2)[CREW].stress) == (None, 2, 1)
    assert attack(3).rule_against(FightGoo(CREW, v.LASER)) == "Y.6C"
    assert attack(5, 1)[CREW] is None


def test_y6d_a_discontented_majority_takes_over_counting_votes_in_the_vats():
    play = ship(
        who("Malcolm", "business"),
        who("crew", "pilot"),
        "Siren Cybernautics",
        "Svalbard",
        politics="nationalism",
    )
    assert play.end(1).ship.politics == "capitalism"
    assert [each.stress for each in play.ship.passengers] == [2, 2, 0, 0]


def test_y6d_a_discontented_minority_takes_two_stress_and_the_content_do_nothing():
    play = ship(who("Malcolm", "business"), who("crew", "business"), "Svalbard").end(1)
    assert (play.ship.politics, play[v.MALCOLM].stress, play[CREW].stress) == ("paleoconservatism", 2, 0)


def test_y6d_a_lone_mutineer_risks_suicide_except_under_white():
    lonely = who("Malcolm", "business", stress=3)
    assert ship(lonely, politics="capitalism").end(1, 2).ship.graveyard == [v.MALCOLM]
    assert ship(lonely, politics="press-gangs").end(1, 3).ship.politics == "capitalism"
    assert ship(lonely).end(1)[v.MALCOLM].stress == 4


def test_y6d_a_lone_mutineer_who_lives_takes_over_whatever_the_sleepers_votes():
    play = ship(who("crew", "business"), "Malcolm", "Babbage", politics="capitalism").end(1, 6)
    assert (play.ship.politics, play[CREW].stress) == ("paleoconservatism", 1)


def test_y6d_a_content_robot_wakes_up_too_and_then_keeps_the_peace():
    play = ship("Security System", who("crew", "pilot"), politics="centrist").end(1)
    assert (play[v.SECURITY].promoted, play[v.SECURITY].stress, play[CREW].stress) == (True, 0, 0)


def test_y6d_a_mutinous_robot_wakes_up_first():
    play = ship("Security System", who("crew", "pilot")).end(1)
    assert (play[v.SECURITY].promoted, play.ship.politics) == (True, "centrist")


def test_y6d_beehive_war_kills_the_margin_and_the_player_chooses_whom():
    aboard = (who("Malcolm", "business"), who("crew", "pilot"), who("Svalbard", "scientist"))
    play = hive(*aboard).end(1, 6, 1).reply(CREW)
    assert (play.ship.politics, play.game.decks["white:human"][-1], play.ship.graveyard) == (
        "capitalism",
        CREW,
        [],
    )
    assert hive(*aboard).end(1, 5, 1)[v.MALCOLM].stress == 2
    assert hive(*aboard).end(1, 4, 1)[v.MALCOLM] is None


def test_a_discontent_human_forced_into_a_beehives_vats_mutinies_but_rules_only_with_help():
    play = hive(who("Malcolm", "business"), who("crew", "scientist"), demoted=1, at="sol:sirius:2").end()
    play.roll(6, 1, 5).reply(v.MALCOLM)
    assert "mutineers win" in play.text and (play.ship.politics, bool(play[CREW])) == (
        "paleoconservatism",
        True,
    )


def test_y6e_cancer_rolls_two_dice_once_cured_and_spares_robots():
    assert not ship(who("crew", "domestic")).end(3, 4)[CREW]
    assert ship(who("crew", "domestic"), breakthroughs=["cancer cure"]).end(3, 4, 1)[CREW]
    assert ship(who("Utility Fog", "domestic")).end(3)[v.HALBONAUTS]


def true_odds(state, card_id, dice=()):
    """By playing the turn out with every possible sequence of dice."""
    outcome = apply(State(state.rules, state.game, replace(state.chance, loaded=dice)), "white", EndTurn())
    if len(outcome.rolls) > len(dice):
        return sum(true_odds(state, card_id, (*dice, die)) for die in range(1, 7)) / 6
    passenger = ship_of(outcome.state.view(), "white").passenger(card_id)
    return Fraction(passenger is not None and passenger.goo is None)


@pytest.mark.parametrize(
    ("passenger", "figures"),
    [
        (who("Malcolm"), {"options": ["twinning"]}),
        (who("crew", "scientist", "network", stress=2), {"politics": "capitalism"}),
        (who("Iceworms", "engineer", "domestic", stress=1), {}),
        (who("Security System", "business", "network"), {}),
        (who("Nanobot", "biotech", age=2), {"preset": "beehive"}),
        (who("Malcolm"), {"bernals": 0, "at": "sol:sirius:2"}),
        (who("Malcolm"), {"at": "sol:wolf-359:15"}),
        (
            who(
                "crew", "biotech", "business", assignments=[{"kind": "ship-activism", "spot": "nationalism"}]
            ),
            {},
        ),
    ],
)
def test_the_odds_of_surviving_are_those_of_playing_the_turn(passenger, figures):
    play = ship(passenger, **figures)
    (only,) = play.ship.passengers
    assert 0 < survival_odds(play.view, play.ship, only) == true_odds(play.state, only.card) < 1
