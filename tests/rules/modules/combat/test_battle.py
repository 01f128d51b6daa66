"""Attacks and the firing order (T, T1-T3)."""

import pytest

from rules.engine import offers, warnings_for
from rules.modules.combat.attack import Attack
from rules.solar.operations.income import Income
from rules.solar.stacks import cargo
from tests.rules.solar.scenes import announced, fly, rolled, scene
from tests.support.expansions import GENERATOR, promoted
from tests.support.game import card
from tests.support.war import (
    BUGGY,
    HARD,
    MISSILE,
    ORBIT,
    RAYGUN,
    SITE,
    SOFT,
    attack,
    fire,
    hold,
    labels,
    owner,
    post,
    question,
    ship,
    war,
)

RADIATOR = "Bubble Membrane"


def test_t_combat_needs_the_module_and_a_war():
    sides = {"red": post(ORBIT, RAYGUN), "green": post(ORBIT, SOFT)}
    assert war(**sides).offers(Attack) == [Attack(ORBIT, "green")]
    assert "at Centrist" in war(**sides, politics="Centrist").refused(Attack(ORBIT, "green")).reason
    off = scene(preset="colonization", politics="War N", **sides)
    assert "not part of this game" in off.refused(Attack(ORBIT, "green")).reason


@pytest.mark.parametrize(
    ("red", "green", "action", "why"),
    [
        ({"leo": [RAYGUN]}, {"leo": [SOFT]}, Attack("leo", "green"), "LEO"),
        (post(ORBIT, RAYGUN), post(SITE, SOFT), Attack(ORBIT, "green"), "Green has no stack"),
        (post(SITE, RAYGUN), {"claims": [SITE]}, Attack(SITE, "green"), "Green has no stack"),
        (post(ORBIT, SOFT), post(ORBIT, RAYGUN), Attack(ORBIT, "green"), "no working raygun"),
        (post(ORBIT, RAYGUN), post(ORBIT, HARD), Attack(ORBIT, "green"), "can hurt"),
        (post(ORBIT, RAYGUN), {}, Attack(ORBIT, "red"), "another player"),
        (post(ORBIT, RAYGUN), {}, Attack("nowhere", "green"), "nowhere"),
    ],
)
def test_t_an_attack_is_refused_with_its_reason(red, green, action, why):
    assert why in war(red, green).refused(action).reason


def test_t_one_fight_in_a_space_ends_movement_but_not_operations():
    red = {**ship(ORBIT, RAYGUN, "crew", tanks=8), **post("earth-luna-l1", MISSILE)}
    green = {"outposts": [{"at": ORBIT, "cards": [SOFT]}, {"at": "earth-luna-l1", "cards": [HARD]}]}
    play = war(red, green)
    assert "your rocket cannot move" in " ".join(warnings_for(play.view, "red", Attack(ORBIT, "green")))
    hold(hold(attack(play)))
    assert "already been a fight" in play.refused(Attack(ORBIT, "green")).reason
    assert "ends your movement" in play.refused(fly("earth-luna-l1", "crew-red")).reason
    hold(attack(play, "earth-luna-l1")).do(Income()).next_year()
    assert Attack(ORBIT, "green") in offers(play.view, "red")


def test_t1_the_defender_fires_first_and_each_platform_once():
    red = post(SITE, "MagBeam", BUGGY)
    play = attack(war(red, post(SITE, RAYGUN, MISSILE)), SITE)
    order = []
    while question(play):
        order.append(question(play))
        hold(play)
    assert order == [
        ("raygun", "red"),
        ("missile", "green"),
        ("missile", "red"),
        ("buggy", "red"),
    ], "Green's raygun cannot hurt rad-hardness 5 dug in, so it is not asked"
    play = attack(war(post(ORBIT, "MagBeam"), post(ORBIT, RAYGUN)))
    assert question(play) == ("raygun", "green")
    assert question(hold(play)) == ("raygun", "red")


@pytest.mark.parametrize(("die", "survivor"), [(3, "green"), (4, None)])
def test_t2_a_raygun_must_beat_the_rad_hardness(die, survivor):
    play = attack(war(post(ORBIT, RAYGUN), post(ORBIT, SOFT, HARD), [die]))
    assert labels(play) == [f"{SOFT}: 4+, 50%", "Hold fire"]
    assert owner(fire(play), SOFT) == survivor
    assert (card(SOFT) in play.game.hands["green"]) == (survivor is None)


def test_t1_a_weapon_whose_support_is_shot_away_cannot_fire():
    sides = post(ORBIT, HARD, GENERATOR), post(ORBIT, RAYGUN)
    assert question(fire(attack(war(*sides, [1])), GENERATOR)) == ("raygun", "red")
    assert question(fire(attack(war(*sides, [6])), GENERATOR)) is None


def test_t1_cards_on_a_site_all_turn_are_entrenched():
    play = war(post(SITE, RAYGUN), post(SITE, SOFT))
    assert labels(attack(play, SITE))[0] == f"{SOFT}: 6+, 17%"


@pytest.mark.parametrize("gun", ["Mass Driver", "MPD T-Wave", "Neutral Beam", "Crossfire H-B Focus Fusion"])
def test_t2_jons_law_rolls_two_dice(gun):
    play = fire(attack(war(post(ORBIT, gun, GENERATOR), post(ORBIT, BUGGY), [3, 3], "gw-thruster")))
    assert (rolled(play), owner(play, BUGGY)) == ([3, 3], None)


def test_t2_other_thrusters_are_no_weapons():
    play = war(post(ORBIT, "Hall Effect", GENERATOR), post(ORBIT, SOFT))
    assert "no working raygun" in play.refused(Attack(ORBIT, "green")).reason


def test_t2_only_a_promoted_bernal_is_a_raygun():
    def attacked(bernal):
        play = war({"bernal": bernal}, post("earth-luna-l3", SOFT), modules="bernal")
        return question(attack(play, "earth-luna-l3"))

    assert attacked(promoted()) == ("raygun", "red")
    assert attacked({"cards": [GENERATOR]}) == ("missile", "red"), "only the crew"


def test_t3_a_missile_tests_the_whole_stack_and_is_lost_with_its_supports():
    red = post(ORBIT, "Wakefield e-Beam", GENERATOR, "Hall Effect")
    play = attack(war(red, post(ORBIT, SOFT, BUGGY, HARD), [4, 4]))
    assert "That costs Wakefield e-Beam and Superconducting Adductor." in play.asked("red").prompt
    fire(play)
    assert [owner(play, name) for name in (SOFT, BUGGY, HARD)] == [None, None, "green"]
    assert [piece.card for piece in play.stack("outpost-1").cards] == [card("Hall Effect")]


def test_t3_a_hit_turns_a_heavy_radiator():
    play = fire(attack(war(post(ORBIT, MISSILE), post(ORBIT, f"{RADIATOR} (heavy)"), [6, 6])))
    assert not cargo.locate(play.view, card(RADIATOR))[1].heavy


def test_t3_example_squid_turing_against_a_bernal():
    red = ship(ORBIT, "Squid Turing", "Pebble Bed Fission", "Ti/K Heat Pipe")
    green = {"bernal": {"cards": [RAYGUN, SOFT]}}
    play = attack(war(red, green, [4, 3, 4], "bernal colonist"))
    assert owner(fire(play, "Squid Turing"), "Squid Turing") == "red"
    fire(hold(play))
    assert [piece.card for piece in play.stack("bernal", "green").cards] == ["bernal-green"]
    assert owner(play, "Squid Turing") is None


@pytest.mark.parametrize(
    "shield",
    [
        ("Project Orion", "Ti/K Heat Pipe"),
        ("n-6Li Microfission", "Penning Trap", "Ti/K Heat Pipe (heavy)", GENERATOR),
    ],
)
def test_t3_orion_shields_a_rocket_in_space_while_it_works(shield):
    def exposed(at, green):
        return bool(war(post(at, MISSILE), green).offers(Attack))

    assert not exposed(ORBIT, ship(ORBIT, *shield))
    assert exposed(ORBIT, ship(ORBIT, *shield[1:]))
    assert exposed(ORBIT, ship(ORBIT, shield[0])), "it lacks its supports"
    assert exposed(ORBIT, post(ORBIT, *shield))
    assert exposed(SITE, ship(SITE, *shield))


def test_t1_afterburning_cools_a_missile():
    cards = ("H-B Cat Inertial", "Penning Trap", GENERATOR)
    play = attack(war(ship(ORBIT, *cards, tanks=2), post(ORBIT, SOFT), [1, 1]))
    assert "1 step of fuel" in play.asked("red").prompt
    assert announced(fire(play), "vented")
    assert not war(ship(ORBIT, *cards), post(ORBIT, SOFT)).offers(Attack)


def test_silence_fires_rayguns_at_a_weapon_and_holds_missiles():
    play = attack(war(post(ORBIT, SOFT, "MagBeam"), post(ORBIT, RAYGUN, MISSILE)))
    assert play.asked("green").timeout == card("MagBeam")
    assert hold(hold(play)).asked("green").timeout == "hold"


def test_the_odds_allow_for_being_shot_first():
    play = war(post(ORBIT, RAYGUN), post(ORBIT, "MagBeam"))
    chances = Attack(ORBIT, "green").odds(play.view, "red").chances
    assert chances == pytest.approx({card(RAYGUN): 1 / 2, card("MagBeam"): 1 / 12})
