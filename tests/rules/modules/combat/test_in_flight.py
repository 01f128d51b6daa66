"""Interceptions and kamikazes (T, T3)."""

from rules.engine import warnings_for
from rules.modules.combat.attack import Attack
from rules.modules.combat.kamikaze import Kamikaze
from rules.solar.flight.launch import Launch
from rules.solar.sites.claims import Claim
from tests.rules.solar.scenes import announced, claim, fly
from tests.support.expansions import GENERATOR
from tests.support.game import card
from tests.support.war import (
    HARD,
    MISSILE,
    RAYGUN,
    SOFT,
    fire,
    hold,
    labels,
    owner,
    post,
    question,
    ship,
    war,
)

START, PICKET, END = "earth-luna-l5", "earth-luna-l1", "geo"
RUN = fly(f"{PICKET} {END}", "crew-red")
ABOVE_VESTA, DESCENT = "vesta-family-heo", ("3006b", "vesta")


def convoy(*cargo):
    return ship(START, "crew", *cargo, tanks=12)


def test_t_a_passing_craft_is_intercepted_and_goes_on_if_unhurt():
    play = war(convoy(), post(PICKET, RAYGUN), [4]).do(RUN)
    assert (question(play), play.stack().at) == (("intercept", "green"), PICKET)
    assert "Red stands to lose PRC Taikonauts (33%)" in play.asked("green").prompt
    assert question(play.answer("green", "intercept")) == ("raygun", "green")
    hold(fire(play))
    assert (question(play), play.stack().at) == (None, END)


def test_t_silence_lets_it_pass():
    play = war(convoy(), post(PICKET, RAYGUN)).do(RUN)
    assert play.answer("green", play.asked("green").timeout).stack().at == END


def test_t_a_loss_lets_the_mover_choose_again_and_a_dead_thruster_halts():
    def hit(target):
        play = war(convoy(SOFT), post(PICKET, RAYGUN), [6]).do(RUN)
        return fire(play.answer("green", "intercept"), target)

    assert question(hold(hit(SOFT))) == ("steer", "red")
    play = hit("crew-red")
    assert (question(play), play.stack().at) == (None, PICKET)


def test_t_a_craft_can_be_wiped_out_in_mid_move():
    play = war(convoy(), post(PICKET, RAYGUN), [6]).do(RUN)
    assert fire(play.answer("green", "intercept")).stack() is None


def test_t_leaving_is_what_counts():
    assert question(war(convoy(), post(START, RAYGUN)).do(RUN)) == ("intercept", "green")
    assert question(war(convoy(), post(END, RAYGUN)).do(RUN)) is None


def test_t_nobody_is_asked_in_peace_in_leo_or_without_a_weapon_that_could_hurt():
    assert question(war(convoy(), post(PICKET, RAYGUN), politics="Centrist").do(RUN)) is None
    assert question(war(convoy(), post(PICKET, HARD)).do(RUN)) is None
    from_leo = war(ship("leo", "crew", tanks=12), {"leo": [RAYGUN]})
    assert question(from_leo.do(fly("earth-heo", "crew-red"))) is None


def test_t_each_interceptor_has_its_own_fight_and_then_the_space_is_quiet():
    red = {**convoy(), **post(PICKET, "MagBeam")}
    play = war(red, post(PICKET, RAYGUN), white=post(PICKET, MISSILE)).do(RUN)
    for seat in ("green", "white"):
        play.answer(seat, "intercept")
        while question(play) and question(play)[0] != "intercept":
            hold(play)
    assert play.stack().at == END
    assert "already been a fight" in play.refused(Attack(PICKET, "green")).reason


def test_t1_a_craft_that_has_moved_is_not_entrenched():
    play = war(ship("deimos", "crew", tanks=12), {"factories": ["deimos"]})
    play.do(play.offers(type(RUN))[0]).answer("green", "intercept")
    assert labels(play)[0] == "PRC Taikonauts: 5+, 33%"


def test_a_move_warns_of_pickets_only_in_a_war():
    def warnings(**politics):
        return " ".join(warnings_for(war(convoy(), post(PICKET, RAYGUN), **politics).view, "red", RUN))

    assert "Green can intercept at Earth-Luna L1" in warnings()
    assert "intercept" not in warnings(politics="Centrist")


DIVE = Kamikaze("rocket", DESCENT, Launch(card("Hall Effect")), enemy="green")


def diver(*cards, dice=()):
    """With no fuel, and far less thrust than Vesta's size of 6."""
    return war(ship(ABOVE_VESTA, "Hall Effect", GENERATOR, *cards), {"factories": ["vesta"]}, dice)


def test_t3_a_kamikaze_needs_neither_landing_thrust_nor_lander_fuel():
    play = diver(MISSILE, dice=[1, 4, 5])
    assert play.refused(fly(" ".join(DESCENT), "Hall Effect")).rule == "F4"
    assert play.offers(Kamikaze) == [DIVE]
    assert "Green stands to lose the factory (28%)" in " ".join(warnings_for(play.view, "red", DIVE))
    fire(play.do(DIVE))
    assert announced(play, "wrecked"), "its missile had no choice but to fire"
    assert (claim(play, "vesta"), play.stack()) == (Claim("green"), None)


def test_t3_a_kamikaze_dies_even_if_its_missile_is_shot_down():
    play = fire(diver("MagBeam", dice=[6]).do(DIVE), "MagBeam")
    assert (claim(play, "vesta").factory, play.stack(), owner(play, "Hall Effect")) == (True, None, None)


def test_t3_a_kamikaze_needs_a_missile_and_is_never_a_bernal():
    assert "needs a working missile" in diver(RAYGUN).refused(DIVE).reason
    bernal = war({"bernal": {"at": ABOVE_VESTA}}, {"factories": ["vesta"]}, modules="bernal")
    assert "A Bernal cannot" in bernal.refused(Kamikaze("bernal", DESCENT, enemy="green")).reason


def test_t3_a_kamikaze_that_is_stopped_on_the_way_makes_no_attack():
    green = post(ABOVE_VESTA, RAYGUN, factories=["vesta"])
    play = war(ship(ABOVE_VESTA, "Hall Effect", GENERATOR, MISSILE), green, [6]).do(DIVE)
    hold(fire(play.answer("green", "intercept"), GENERATOR))
    assert (question(play), play.stack().at, announced(play, "attack")) == (None, ABOVE_VESTA, [])
