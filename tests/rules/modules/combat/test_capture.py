"""Buggies, factories and colonies (T4, T5)."""

from copy import copy

import pytest

from rules.engine import Refusal
from rules.modules.combat.attack import Attack
from rules.modules.combat.model import Stranded
from rules.modules.freighter.fleet import cubes
from rules.solar.scoring import total_score
from rules.solar.sites.claim_jump import JumpClaim
from rules.solar.sites.claims import Claim, exploitation_value, spare_domes
from rules.solar.sites.colonies import FoundColony
from rules.solar.stacks import cargo
from rules.solar.turn import EndTurn
from tests.rules.solar.scenes import NINE_SITES, announced, claim
from tests.support.expansions import GENERATOR
from tests.support.game import card
from tests.support.war import (
    BUGGY,
    HARD,
    MISSILE,
    ORBIT,
    OTHER_BUGGY,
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

FACTORY, COLONY = {"factories": [SITE]}, {"colonies": [SITE]}
FLEET = "D-Nanotube Dirt Launcher"


@pytest.mark.parametrize(
    ("bystander", "dice", "survivor"),
    [(SOFT, [3, 3], "green"), (SOFT, [3, 4], None), ("crew", [4, 4], "green"), ("crew", [4, 5], None)],
)
def test_t4_a_buggy_beats_6_or_8_with_a_human_there_whatever_the_rad_hardness(bystander, dice, survivor):
    play = attack(war(post(SITE, BUGGY), post(SITE, HARD, bystander), dice), SITE)
    if bystander == "crew":
        hold(play)
    assert owner(fire(play, HARD), HARD) == survivor


def test_t4_a_buggy_needs_more_thrust_than_its_target():
    assert not war(post(SITE, BUGGY), post(SITE, OTHER_BUGGY)).offers(Attack), "3 against 3"
    assert not war(post(ORBIT, BUGGY), post(ORBIT, HARD)).offers(Attack), "0 against 0"
    assert war(post(SITE, BUGGY), post(SITE, "Flywheel Tractor", GENERATOR)).offers(Attack), "3 against 1"


def test_t4_fuel_buys_thrust_to_catch_or_to_flee():
    red, green = ship(ORBIT, BUGGY, MISSILE, tanks=1), ship(ORBIT, "Mirror Steamer", tanks=1)
    play = hold(attack(war(red, green, [6, 6])))
    assert question(play) == ("chase", "red")
    before = cargo.fuel_steps(play.view, play.stack())
    fire(play)
    assert cargo.fuel_steps(play.view, play.stack()) < before
    assert question(play) == ("chase", "green")
    assert owner(fire(copy(play)), "Mirror Steamer") == "green"
    assert owner(hold(play), "Mirror Steamer") is None


def test_t4_an_fft_is_stolen():
    play = attack(war(post(SITE, BUGGY), post(SITE, "water FFT"), [6, 6]), SITE)
    assert [(piece.side, piece.owner) for piece in play.stack("outpost-1").cards][1] == ("water", "red")
    assert play.stack("outpost-1", "green") is None


@pytest.mark.parametrize(("fleet", "gained"), [({}, 0), ({"freighter": {"at": ORBIT, "cards": [FLEET]}}, 2)])
def test_t4_a_cube_is_captured_only_by_a_promoted_freighters_owner(fleet, gained):
    green = {"freighter": {"at": SITE, "cards": ["Fission-Heated Steam"]}}
    play = attack(war(post(SITE, BUGGY, **fleet), green, [6, 6], "freighter"), SITE)
    assert (len(cubes(play.view, "red")), cubes(play.view, "green")) == (gained, [])


def test_t4_a_cube_is_a_target_only_once_its_cargo_is_gone():
    green = {"freighter": {"at": SITE, "cards": ["Fission-Heated Steam", SOFT]}}
    play = attack(war(post(SITE, BUGGY), green, [6, 6], "freighter"), SITE)
    assert (owner(play, SOFT), owner(play, "Fission-Heated Steam")) == (None, "green")


def test_t5_example_1_a_missile_removes_everything_but_the_claim():
    red = ship("hertha", MISSILE, "Project Orion", "Ti/K Heat Pipe")
    play = war(red, COLONY, [1, 1, 4, 5])
    assert exploitation_value(play.view, "M") == 8
    attack(play, SITE)
    for _ in ("colony", "factory"):
        assert question(play) == ("raygun", "green")
        fire(play)
    fire(play)
    assert (claim(play, SITE), play.view[Stranded].domes) == (Claim("green"), {})
    assert exploitation_value(play.view, "M") == 10


def test_t5_buildings_have_rad_hardness_8_and_no_entrenchment():
    play = attack(war(post(SITE, MISSILE), FACTORY, [4, 4]), SITE)
    assert labels(play)[0] == "The factory: 9+, 28%"
    assert claim(fire(play), SITE).factory


@pytest.mark.parametrize(("second", "captured"), [([3, 3], False), ([3, 4], True)])
def test_t5_example_2_the_colony_falls_on_9_and_then_the_factory_on_7(second, captured):
    play = attack(war(post(SITE, BUGGY), COLONY, [4, 5, *second], year=2), SITE)
    assert claim(play, SITE) == Claim("green", factory=True)
    assert play.view[Stranded].domes[SITE].owner == "red"
    assert total_score(play.view, "red") > 0
    attack(play.next_year(), SITE).do(EndTurn())
    assert claim(play, SITE) == (Claim("red", True, True) if captured else Claim("green", True))
    assert play.view[Stranded].domes == {}
    assert exploitation_value(play.view, "M") == 8


def test_t5_a_colony_without_its_factory_dies_as_its_owners_next_turn_ends():
    play = war(post(SITE, HARD, GENERATOR, "crew"), COLONY, [6, 6])
    hold(fire(attack(play, SITE), "factory"))
    assert (claim(play, SITE), play.view[Stranded].domes[SITE].owner) == (Claim("green"), "green")
    assert question(play.do(JumpClaim(SITE))) == ("felony", "green")
    play.answer("green", "refuse").do(EndTurn())
    assert SITE in play.view[Stranded].domes
    assert announced(play.do(EndTurn()), "colony-abandoned")
    assert play.view[Stranded].domes == {}


def test_t5_a_captured_dome_fills_the_site():
    play = war(post(SITE, BUGGY), post(SITE, "crew", **COLONY), [6, 6])
    fire(hold(attack(play, SITE)), "dome").do(EndTurn())
    assert "in other hands" in play.refused(FoundColony(SITE)).reason


@pytest.mark.parametrize(("answer", "left"), [("eros", Claim("red", True)), ("forgo", Claim("green"))])
def test_t5_a_captor_with_no_disc_withdraws_one_or_destroys(answer, left):
    play = attack(war(post(SITE, BUGGY, claims=NINE_SITES), FACTORY, [6, 6]), SITE)
    assert claim(play.answer("red", answer), SITE) == left


def test_t5_a_captor_with_no_cube_destroys():
    play = attack(war(post(SITE, BUGGY, factories=NINE_SITES[:7]), FACTORY, [6, 6]), SITE)
    assert claim(play, SITE) == Claim("green")


def test_t5_a_mobile_factory_on_its_claim_fights_as_a_factory():
    green = {"freighter": {"at": SITE, "cards": [FLEET]}, "claims": [SITE]}
    play = attack(war(post(SITE, BUGGY), green, [6, 6], "freighter"), SITE)
    assert claim(play, SITE) == Claim("red", factory=True)
    assert card(FLEET) in play.game.hands["green"]


def test_a_position_can_strand_a_colony():
    def stranding(dome_owner, green):
        return war({}, green, state={"stranded": {"domes": {SITE: {"owner": dome_owner}}}})

    assert announced(stranding("red", FACTORY).do(EndTurn()), "colony-abandoned")
    with pytest.raises(Refusal, match="not at the table"):
        stranding("white", FACTORY)
    with pytest.raises(Refusal, match="two colonies"):
        stranding("red", COLONY)


BALLAST = "CVD Molding", "Carbo-Chlorination"


def test_t4_jettisoned_cargo_lets_a_rocket_outrun_a_buggy_and_is_left_to_it():
    play = attack(war(post(SITE, BUGGY), ship(SITE, "Mirror Steamer", *BALLAST), [6, 6]), SITE)
    assert question(play) == ("chase", "green")
    assert "Jettison Mirror Steamer" not in str(labels(play))
    while question(play) == ("chase", "green"):
        fire(play)
    assert [label.split(":")[0] for label in labels(play)] == [*BALLAST, "Hold fire"]
    assert [piece.card for piece in play.stack("rocket", "green").cards] == [card("Mirror Steamer")]


def test_t4_a_hunter_may_attack_if_only_a_jettison_would_make_it_faster():
    play = attack(
        war(ship(ORBIT, BUGGY, "Mirror Steamer", *BALLAST), ship(ORBIT, "Photon Kite Sail"), [6, 6])
    )
    assert question(play) == ("chase", "red")
    assert not any(BUGGY in label for label in labels(play))
    while question(play) == ("chase", "red"):
        fire(play)
    assert owner(play, "Photon Kite Sail") is None


def stranded_on(site, seat="red"):
    return {"stranded": {"domes": {site: {"owner": seat}}}}


def test_a_stranded_colony_uses_up_a_dome():
    red = post(NINE_SITES[6], "crew", colonies=NINE_SITES[:6], factories=[NINE_SITES[6]])
    play = war(red, {}, state=stranded_on("sedna"))
    assert spare_domes(play.view, "red") == 0
    assert "domes are in use" in play.refused(FoundColony(NINE_SITES[6])).reason


def test_a_stranded_colony_is_lost_with_its_site():
    assert war({}, {}, busted=[SITE], state=stranded_on(SITE)).view[Stranded].domes == {}
