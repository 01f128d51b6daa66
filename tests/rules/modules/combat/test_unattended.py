"""A war fought by standing orders, by computer players and at random."""

from collections import Counter

import pytest

from rules.computer import choose
from rules.modules.combat.attack import Attack
from rules.orders import Order, ordered_answer
from rules.simulation.playout import play_out
from tests.rules.solar.scenes import fly
from tests.support.expansions import GENERATOR
from tests.support.game import card
from tests.support.war import (
    BUGGY,
    HARD,
    MISSILE,
    ORBIT,
    OTHER_BUGGY,
    RAYGUN,
    SITE,
    SOFT,
    attack,
    hold,
    post,
    ship,
    war,
)

PICKET = "earth-luna-l1"


def ordered(play, *orders):
    (seat,) = play.view.awaited
    answer = ordered_answer(play.state.view(seat), seat, orders)
    return answer and answer.choice


def computed(play):
    seat = play.view.awaited[0]
    return choose(play.state.view(seat), seat)


def passing(*cargo):
    red = ship("earth-luna-l5", "crew", *cargo, tanks=12)
    return war(red, post(PICKET, RAYGUN)).do(fly(f"{PICKET} geo", "crew-red"))


@pytest.mark.parametrize(("escort", "answer"), [((), "intercept"), ((HARD, GENERATOR), "pass")])
def test_orders_and_computers_intercept_on_good_odds(escort, answer):
    play = passing(*escort)
    assert ordered(play, Order("intercept", choices=("favoured",))) == computed(play).choice == answer


def test_an_order_for_one_space_or_rival_beats_the_general_one():
    never, play = Order("intercept", choices=("pass",)), passing()
    assert ordered(play, never, Order("intercept", {"at": PICKET}, ("intercept",))) == "intercept"
    assert ordered(play, never, Order("intercept", {"asker": "white"}, ("intercept",))) == "pass"


@pytest.mark.parametrize(
    ("wanted", "target"),
    [("best", "crew-green"), ("humans", "crew-green"), ("buildings", "factory"), ("hold", "hold")],
)
def test_orders_rank_targets(wanted, target):
    play = attack(war(post(SITE, HARD, GENERATOR), post(SITE, "crew", SOFT, factories=[SITE])), SITE)
    assert ordered(play, Order("raygun", choices=(wanted,))) == target


def test_neither_orders_nor_computers_launch_humans_or_waste_a_missile():
    crewed = attack(war(post(ORBIT, "crew"), post(ORBIT, SOFT, BUGGY, OTHER_BUGGY)))
    assert ordered(crewed, Order("missile", choices=("anything",))) == computed(crewed).choice == "hold"
    wasteful = attack(war(post(ORBIT, MISSILE), post(ORBIT, HARD)))
    assert ordered(wasteful, Order("missile", choices=("best",))) == computed(wasteful).choice == "hold"
    assert ordered(wasteful, Order("missile", choices=("anything",))) == "green outpost-1"


def test_an_order_spends_fuel_on_a_chase_only_within_its_limit():
    play = hold(attack(war(ship(ORBIT, BUGGY, MISSILE, tanks=1), ship(ORBIT, "Mirror Steamer", tanks=1))))
    assert ordered(play, Order("chase", choices=("hold",))) == "hold"
    assert ordered(play, Order("chase", amount=20)).startswith("rocket")


def test_a_computer_attacks_only_when_the_odds_are_clearly_good():
    def turn(green):
        play, actions = war(post(SITE, BUGGY, RAYGUN), green), []
        while play.game.active == "red":
            actions.append(computed(play))
            play.do(actions[-1], play.view.awaited[0])
        return actions

    assert Attack(SITE, "green") in turn({"factories": [SITE]})
    assert Attack(SITE, "green") not in turn(post(SITE, HARD, GENERATOR, MISSILE, OTHER_BUGGY))


def test_a_computer_shoots_back_at_a_weapon():
    assert computed(attack(war(post(ORBIT, "MagBeam", SOFT), post(ORBIT, RAYGUN)))).choice == card("MagBeam")


def test_random_play_reaches_every_action_and_decision():
    above = "nysa-family-heo"
    red = {**ship(above, "crew", BUGGY, MISSILE, tanks=4), **post("vesta", OTHER_BUGGY, HARD, GENERATOR)}
    green = {
        **ship(above, "Mirror Steamer", RAYGUN, "MagBeam", tanks=4),
        **post("vesta", "crew", SOFT, colonies=["vesta"], factories=[SITE]),
    }
    state, reached = war(red, green, modules="cube-factories piracy").state, Counter()
    for seed in range(12):
        report = play_out(state, seed, ["red", "green"], max_years=1, menus_every=50)
        reached += report.actions + report.decisions
    assert {"attack", "kamikaze", "add-cube", "intercept", "raygun", "missile", "buggy", "chase"} <= set(
        reached
    )
