"""The Expansion's combat options, each played with and without its module (8.3F, 8.4)."""

import pytest

from rules.modules.classic_combat.cube_factories import AddCube, cubes_at
from rules.modules.combat.attack import Attack
from rules.modules.combat.forces import muster
from rules.modules.combat.model import Stranded
from rules.solar.operations.produce import Produce
from rules.solar.sites.claims import Claim, exploitation_value, spare_cubes
from rules.solar.stacks.model import Stacks
from rules.solar.turn import EndTurn
from tests.rules.solar.scenes import claim
from tests.support.expansions import GENERATOR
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

PRODUCT = "MPD T-Wave"


def on_and_off(module):
    return pytest.mark.parametrize(("modules", "on"), [(module, True), ("", False)], ids=["on", "off"])


@on_and_off("old-combat")
def test_6_2a_one_attack_a_turn(modules, on):
    red = {"outposts": [{"at": ORBIT, "cards": [RAYGUN]}, {"at": SITE, "cards": [MISSILE]}]}
    play = hold(attack(war(red, post(ORBIT, SOFT, factories=[SITE]), modules=modules)))
    assert bool(play.offers(Attack)) != on


@on_and_off("old-combat")
def test_8_3f_a_freighter_never_starts_a_fight(modules, on):
    play = war({"freighter": {"at": ORBIT, "cards": [RAYGUN]}}, post(ORBIT, SOFT), modules=modules)
    assert bool(play.offers(Attack)) != on


@on_and_off("old-combat")
def test_8_4_nothing_is_entrenched(modules, on):
    play = attack(war(post(SITE, RAYGUN), post(SITE, SOFT), modules=modules), SITE)
    assert labels(play)[0] == f"{SOFT}: {'4+, 50%' if on else '6+, 17%'}"


@on_and_off("old-combat")
def test_8_4_only_the_mass_driver_and_its_black_side_roll_two_dice(modules, on):
    guns = (HARD, "Neutral Beam", "Crossfire H-B Focus Fusion")
    play = war(post(ORBIT, GENERATOR, *guns), {}, modules=f"{modules} gw-thruster")
    dice = {weapon.name: weapon.dice for weapon in muster(play.view, "red", ORBIT).weapons}
    assert dice == ({HARD: 2, "Neutral Beam": 1} if on else dict.fromkeys(guns, 2))


@on_and_off("old-combat")
def test_8_4b_a_missile_spares_its_supports(modules, on):
    play = fire(attack(war(post(ORBIT, "Wakefield e-Beam", GENERATOR), post(ORBIT, SOFT), modules=modules)))
    assert (owner(play, "Wakefield e-Beam"), owner(play, GENERATOR)) == (None, "red" if on else None)


@on_and_off("old-combat")
def test_8_4_orion_is_immune_on_a_site_too(modules, on):
    play = war(post(SITE, MISSILE), ship(SITE, "Project Orion", "Ti/K Heat Pipe"), modules=modules)
    assert bool(play.offers(Attack)) != on


@on_and_off("old-combat")
def test_8_4_a_crew_in_a_rescue_pod_is_unarmed_and_unshielded(modules, on):
    play = war(post(ORBIT, "crew"), {}, modules=modules)
    play.view[Stacks].of("red")[0].id = "freighter"
    force = muster(play.view, "red", ORBIT)
    assert (len(force.weapons), force.targets[0].rad_hard) == ((0, 0) if on else (1, 4))


@on_and_off("piracy")
def test_8_4c_a_white_card_is_stolen_and_a_black_one_scrapped(modules, on):
    def boarded(target):
        play = attack(war(post(SITE, BUGGY), post(SITE, HARD, SOFT), [6, 6], modules), SITE)
        return owner(fire(play, target), target)

    assert (boarded(HARD), boarded(SOFT)) == ("red" if on else None, None)


@on_and_off("piracy")
@pytest.mark.parametrize(("guard", "old", "new"), [(SOFT, 5, 7), ("Rock Splitter", 7, 7), ("crew", 9, 9)])
def test_8_4c_the_roll_depends_on_the_guard(modules, on, guard, old, new):
    play = attack(war(post(SITE, BUGGY), post(SITE, HARD, guard), modules=modules), SITE)
    if guard == "crew":
        hold(play)
    assert all(f": {old if on else new}+" in label for label in labels(play)[:-1])


def with_a_product(red, dice, modules, **green):
    play = war(red, {"hand": [HARD], **green}, dice, modules, turn="green", year=2)
    return play.do(Produce(card(HARD), SITE)).do(EndTurn())


@on_and_off("cube-factories")
def test_8_4d_example_a_missile_removes_both_cubes_and_the_product(modules, on):
    red = ship(SITE, MISSILE, "Project Orion", "Ti/K Heat Pipe")
    play = attack(with_a_product(red, [1, 1, 4, 5], modules, colonies=[SITE]), SITE)
    fire(fire(fire(play)))
    assert (claim(play, SITE), exploitation_value(play.view, "M")) == (Claim("green"), 10)
    assert (owner(play, PRODUCT) is None, card(HARD) in play.game.hands["green"]) == (on, on)


@on_and_off("cube-factories")
def test_8_4d_a_buggy_removes_the_second_cube_instead_of_taking_it(modules, on):
    play = attack(war(post(SITE, BUGGY), {"colonies": [SITE]}, [6, 6], modules), SITE)
    assert (claim(play, SITE), SITE in play.view[Stranded].domes) == (Claim("green", True), not on)


@on_and_off("cube-factories")
def test_8_4d_capture_recalls_the_product_and_leaves_the_track(modules, on):
    play = fire(attack(with_a_product(post(SITE, BUGGY), [6, 6], modules, factories=[SITE]), SITE), "factory")
    assert (claim(play, SITE), exploitation_value(play.view, "M")) == (Claim("red", True), 8)
    assert (owner(play, PRODUCT) is None) == on


def test_8_4d_each_further_cube_is_a_gun_and_falls_before_the_factory():
    green = post(SITE, HARD, SOFT, "Radioisotope Stirling")
    play = war(post(SITE, "crew", colonies=[SITE]), green, [1, 1, 1, 6, 6], "cube-factories")
    play.do(AddCube(SITE))
    assert (cubes_at(play.view, SITE), spare_cubes(play.view, "red")) == (3, 5)
    assert "not on Hertha" in play.refused(AddCube(SITE)).reason
    play.do(EndTurn()).do(Attack(SITE, "red"))
    while question(play) == ("raygun", "red"):
        fire(play)
    assert labels(play) == ["Factory cube 3: 9+, 28%", "Hold fire"]
    assert (cubes_at(fire(play).view, SITE), claim(play, SITE)) == (2, Claim("red", True, True))


@on_and_off("old-combat")
def test_8_4b_a_missile_strikes_a_stack_or_the_factory_but_not_both(modules, on):
    play = attack(war(post(SITE, MISSILE), post(SITE, SOFT, factories=[SITE]), [6, 6], modules), SITE)
    assert any(label.startswith("The factory") for label in labels(play)) == on
    fire(play, "green outpost-1")
    assert (owner(play, SOFT), claim(play, SITE).factory) == (None, on)
