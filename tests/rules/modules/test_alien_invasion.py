"""Alien Invasion in both editions (V6, 8.7B)."""

import pytest

from rules.catalogue import Setup, new_game
from rules.components import shipped_sheets
from rules.computer import choose
from rules.engine import Chance, Refusal, warnings_for
from rules.modules.combat.attack import Attack
from rules.solar.factions import crew_face, privileges
from rules.solar.operations.boost import Boost
from rules.solar.operations.free_market import Sell
from rules.solar.operations.industrialize import Industrialize
from rules.solar.operations.research import Research
from rules.solar.scoring import total_score
from rules.solar.sites.claim_jump import JumpClaim
from rules.solar.sites.claims import exploitation_value
from rules.solar.stacks.fuel import LoadFuel
from rules.solar.turn import EndTurn
from tests.rules.solar.scenes import NINE_SITES, claim, fly, scene
from tests.support.expansions import CALM, GENERATOR
from tests.support.game import CARDS, card
from tests.support.war import BUGGY, MISSILE, ORBIT, RAYGUN, SITE, post, ship

THIRD, FIRST = "alien-invasion", "classic-alien-invasion"
both_editions = pytest.mark.parametrize("preset", [THIRD, FIRST])
REFINERY = "Carbonyl Volatilization"


def invasion(red=None, white=None, preset=THIRD, dice=CALM, **entries):
    return scene(dice, preset=preset, red=red or {}, white=white or {}, orange={}, **entries)


@pytest.mark.parametrize(
    ("colours", "why"),
    [
        ("red white", "takes 3 players"),
        ("white orange purple", "Somebody must play Red"),
        ("red white green", "Nobody can play Green"),
    ],
)
def test_v6_three_play_and_one_is_the_alien(colours, why):
    setup = Setup(THIRD, factions=dict.fromkeys(colours.split(), "legacy"))
    with pytest.raises(Refusal, match=why):
        new_game(setup, Chance.from_number(1), shipped_sheets())


def test_v6_the_titans_have_the_radical_green_crew():
    play = invasion()
    crew, lent = crew_face(play.view, "red"), CARDS["crew-green"].faces["radical"]
    assert (crew.name, crew.platforms, crew.pushable) == ("Titans", lent.platforms, lent.pushable)
    assert privileges(play.view, "red") == {"felonies"}


def test_8_7b_the_titans_have_no_crew_and_no_privilege():
    play = invasion(preset=FIRST)
    assert (play.game.hands["red"], privileges(play.view, "red")) == ([], frozenset())
    with pytest.raises(Refusal, match="no crew card"):
        invasion({"leo": ["crew"]}, preset=FIRST)


@both_editions
def test_the_titans_boost_black_sides_to_titan_and_fuel_there(preset):
    play = invasion({"hand": ["Kuck Mosquito"]}, {"hand": ["Hall Effect"]}, preset)
    assert "never to LEO" in play.refused(Boost((card(MISSILE),))).reason
    to_the_rocket = Boost((card(MISSILE),), "rocket", at="titan-heo")
    assert to_the_rocket in play.offers(Boost)
    play.do(to_the_rocket).do(LoadFuel(1))
    assert (play.stack().at, play.stack().cards[0].side) == ("titan-heo", "black")
    play.do(EndTurn())
    assert (
        "cannot boost to Titan"
        in play.refused(Boost((card("Hall Effect"),), "rocket", at="titan-heo")).reason
    )
    assert play.do(Boost((card("Hall Effect"),))).stack("leo").cards[0].side == "white"


def test_v6_research_is_blind_up_to_10_and_only_the_winner_pays_the_pool():
    play = invasion({"wts": 20}, {"wts": 20})
    assert "sealed" in play.refused(Research("thruster", 1)).reason
    play.do(Research("thruster"))
    assert (play.asked("red").secret, play.asked("red").choices[0].most) == (True, 10)
    play.answer("red", "bid", 2).answer("white", "bid", 3).answer("orange", "bid", 3)
    play.answer("red", "sell-to-white")
    assert play.game.wts == {"red": 20, "white": 17, "orange": 4}


def test_8_7b_research_is_open_and_paid_to_the_pool():
    play = invasion(preset=FIRST).do(Research("thruster"))
    assert not play.asked("white").secret
    play.answer("white", "bid", 2)
    while play.view.blocking:
        play.answer(play.view.awaited[0], play.view.blocking[0].timeout)
    assert play.game.wts == {"red": 4, "white": 2, "orange": 4}


@both_editions
def test_everyone_may_attack_and_commit_felonies_under_any_politics(preset):
    white = {"outposts": [{"at": ORBIT, "cards": [RAYGUN]}, {"at": SITE, "cards": ["crew"]}]}
    play = invasion(post(ORBIT, MISSILE, claims=[SITE]), white, preset, turn="white")
    assert play.offers(Attack) == [] and play.offers(JumpClaim) == [JumpClaim(SITE)]
    assert play.do(EndTurn()).do(EndTurn()).offers(Attack) == [Attack(ORBIT, "white")]


@pytest.mark.parametrize(
    ("site", "why"), [("elst-pizarro", "a D world"), ("telesto", "a moon of Saturn"), (SITE, None)]
)
def test_no_factory_on_a_d_world_or_a_moon_of_saturn(site, why):
    play = invasion(post(site, BUGGY, REFINERY, GENERATOR, claims=[site]))
    building = Industrialize(site, card(REFINERY), card(BUGGY))
    assert why in play.refused(building).reason if why else claim(play.do(building), site).factory


@pytest.mark.parametrize(("preset", "track", "price"), [(THIRD, 10, 8), (FIRST, 8, 10)])
def test_v6_titan_factories_spare_the_track_and_products_sell_for_8(preset, track, price):
    play = invasion({"factories": [SITE], "leo": [MISSILE], "wts": 0}, preset=preset)
    assert exploitation_value(play.view, "M") == track
    assert play.do(Sell(card(MISSILE))).game.wts["red"] == price


def test_v6_a_captured_factory_still_counts_as_its_builder_made_it():
    play = invasion(post(SITE, BUGGY), {"factories": [SITE]}, dice=[6, 6]).do(Attack(SITE, "white"))
    assert (claim(play, SITE).owner, exploitation_value(play.view, "M")) == ("red", 8)


@both_editions
def test_only_s_factories_and_the_rabbithole_score(preset):
    red = post("rabbithole", BUGGY, colonies=["eros"], factories=[SITE], claims=["vesta"])
    play = invasion(
        red,
        post("rabbithole", "Rock Splitter"),
        preset,
        politics="Press Gangs" if preset == THIRD else "centrist",
    )
    assert [total_score(play.view, seat) for seat in ("red", "white")] == [6, 0]


@both_editions
def test_the_alien_rocket_ends_the_game_by_entering_leo(preset):
    play, landfall = (
        invasion(ship("earth-heo", MISSILE, tanks=1, factories=["eros"]), preset=preset),
        fly("leo", MISSILE),
    )
    assert "ends the game. The VP stand at Red 1" in " ".join(warnings_for(play.view, "red", landfall))
    assert play.do(landfall).game.result.winners == ["red"]


@both_editions
def test_a_human_rocket_ends_it_on_titan_and_an_alien_one_does_not(preset):
    def landed(seat):
        seats = {seat: ship("titan-heo", "Mass Driver", GENERATOR)}
        return invasion(**seats, preset=preset, turn=seat).do(fly("0822a titan-ontario")).game.result

    assert "White's rocket has reached Titan" in landed("white").reason
    assert landed("red") is None


def test_factories_do_not_end_it():
    assert invasion({"factories": NINE_SITES[:7]}).next_year().next_year().next_year().game.result is None


def test_a_computer_posts_a_robonaut_at_the_rabbithole_and_ends_the_game_once_ahead():
    arriving = invasion(ship("rabbithole", MISSILE, BUGGY))
    assert total_score(arriving.do(choose(arriving.view, "red")).view, "red") == 5
    ahead = invasion(ship("earth-heo", MISSILE, tanks=1, factories=["eros"]))
    assert ahead.do(choose(ahead.view, "red")).game.result
