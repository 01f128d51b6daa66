"""The outbreak, course and end of a war between blocs (4F, 4F1)."""

from fractions import Fraction

import pytest

from rules.engine import Refusal
from rules.modules.colonization.elections import Activism
from rules.modules.colonization.politics import current_spot
from rules.modules.combat.attack import Attack
from rules.modules.combat.forces import enemies
from rules.modules.contracts.ledger import enterprises
from rules.modules.contracts.tenders import open_decks
from rules.modules.exodus_scenarios.war.blocs import Conflict
from rules.modules.exodus_scenarios.war.course import Defect
from rules.modules.exodus_scenarios.war.outbreak import risk
from rules.modules.isobank.launch import is_desperate
from rules.modules.spaceborn.augments import JarIndustrialize
from rules.solar.turn import Concede
from tests.rules.solar.scenes import rolled, scene, stack
from tests.support.contracts import change
from tests.support.exodus import BERTH, DIRTSIDE, RADIATOR, TW, launch
from tests.support.exodus_scenarios import BUILD, BUILDER, politics_moved, sides
from tests.support.expansions import CALM, GENERATOR, warned


def war(dice=CALM, red=None, **entries):
    return scene(dice, preset="exodus-war", red=red or {}, white={}, green={}, **entries)


def fugitives(play):
    return [seat for seat in play.game.seats if is_desperate(play.view, seat)]


@pytest.mark.parametrize(
    ("year", "factories", "sixths"),
    [(36, [], 0), (37, [], 1), (61, [], 3), (12, ["eros"], 0), (13, ["eros"], 1), (72, ["eros"], 5)],
)
def test_the_risk_grows_with_each_cycle_and_as_the_track_falls(year, factories, sixths):
    assert risk(war(year=year, red={"factories": factories}).view, "S") == Fraction(sixths, 6)


def test_a_factory_that_cannot_start_a_war_rolls_nothing():
    play = war(year=36, red=BUILDER)
    assert "war" not in warned(play, BUILD) and rolled(play.do(BUILD)) == []


def test_the_roll_and_the_cycles_gone_must_exceed_the_track():
    play = war([4], BUILDER, year=49)
    assert "33% chance of starting a war" in warned(play, BUILD)
    assert sides(play.do(BUILD)) == {} and current_spot(play.view).id == "centrist"
    assert sides(war([5], BUILDER, year=49).do(BUILD)) == {"red": "l", "white": "l", "green": "i"}


def test_a_factory_built_with_jars_warns_of_the_same_risk():
    red = {"claims": ["eros"], "rocket": stack("eros", "Malcolm", "CVD Molding", GENERATOR)}
    play = war(red=red, year=49, state={"augmentations": {"worn": {"malcolm": ["jars"]}}})
    assert "33% chance of starting a war" in warned(play, *play.offers(JarIndustrialize))


@pytest.mark.parametrize(("before", "after"), [("centrist", "war-se"), ("anti-nuke", "war-n")])
def test_the_politics_goes_to_the_nearest_war(before, after):
    assert current_spot(war([6], BUILDER, year=49, politics=before).do(BUILD).view).id == after


def test_a_war_declared_by_the_politics_has_blocs_and_only_enemies_fight():
    play = politics_moved(war(), "red", "war-n")
    assert enemies(play.view, "red") == ["green"] and enemies(play.view, "green") == ["red", "white"]
    assert "not at war with White" in play.refused(Attack("eros", "white")).reason


def test_4b7a_partnerships_end_only_between_enemies():
    def partner_everyone(table):
        enterprises(table, "red")[0].partners = ["white", "green"]

    play = politics_moved(change(war(red={"enterprises": ["Hubris"]}), partner_everyone), "red", "war-n")
    assert enterprises(play.view, "red")[0].partners == ["white"]


def test_when_every_colour_is_on_one_side_the_instigator_secedes():
    play = scene(CALM, preset="exodus-war", red={}, white={})
    assert sides(politics_moved(play, "white", "war-n")) == {"red": "l", "white": "i"}


def test_4fa_defection_is_an_operation_and_only_in_a_war():
    assert "no war" in war().refused(Defect()).reason
    play = war(politics="war-n").do(Defect())
    assert enemies(play.view, "red") == ["white"] and "no operation left" in play.refused(Defect()).reason


def test_the_last_of_a_bloc_surrenders_and_the_old_politics_return():
    play = politics_moved(war(politics="capitalism", turn="green"), "red", "war-n")
    assert Defect().describe(play.view, "green") == "Surrender to the Loyalist bloc"
    conflict = play.do(Defect()).view[Conflict]
    assert (conflict.victor, conflict.losers) == ("loyalist", ["green"])
    assert current_spot(play.view).id == "capitalism"


def test_a_bloc_whose_last_seat_concedes_has_lost():
    assert war(politics="war-n").do(Concede(), "green").view[Conflict].victor == "loyalist"


def test_4fb_4fc_an_election_wins_the_war_and_the_losers_may_flee_ever_after():
    assert fugitives(war()) == []
    play = war(politics="war-n", year=13).do(Activism())
    assert fugitives(play) == ["red", "white", "green"]
    play.answer("red", "pass").answer("white", "pass").answer("green", "bid", 2).answer("green", "capitalism")
    assert "Independence bloc wins" in play.text and enemies(play.view, "red") == []
    assert fugitives(play) == ["red", "white", "green"]
    assert fugitives(play.next_year()) == ["red", "white"]


def test_no_factory_starts_a_war_once_one_has_been_won():
    play = politics_moved(war([6], BUILDER, year=61, politics="war-n"), "red", "capitalism")
    assert rolled(play.do(BUILD)) == []


def test_a_war_that_no_seat_ends_has_no_winner():
    play = politics_moved(war(politics="war-n"), None, "capitalism")
    assert "no winner" in play.text and play.view[Conflict].victor is None


@pytest.mark.parametrize(("peacemaker", "decks"), [("red", 3), ("green", 1)])
def test_4b3k_an_empire_opens_every_contract_deck(peacemaker, decks):
    play = politics_moved(war(politics="war-n"), peacemaker, "capitalism")
    assert len(open_decks(play.view, "white")) == decks


@pytest.mark.parametrize(
    ("conflict", "cause"),
    [
        ({"sides": {"red": "loyalist"}}, "every seat"),
        ({"losers": ["purple"]}, "without a seat"),
        ({"peace": "war-n"}, "not a peaceful spot"),
    ],
)
def test_an_impossible_war_is_refused_in_a_position(conflict, cause):
    with pytest.raises(Refusal, match=cause):
        war(state={"conflict": conflict})


@pytest.mark.parametrize(("loser", "flees"), [("red", True), ("green", False)])
def test_4fb_after_the_war_only_a_loser_launches_and_the_victors_may_fight_the_ship(loser, flees):
    state = {
        "isobank": {
            "builders": ["red"],
            "banker": "red",
            "at": BERTH,
            "berth": BERTH,
            "deposits": {"red": 12},
        },
        "augmentations": {"worn": {"malcolm": ["jars"]}},
        "conflict": {"victor": "independence" if flees else "loyalist", "losers": [loser]},
    }
    red = {"bernal": {"at": BERTH}, "factories": [DIRTSIDE], "rocket": stack(BERTH, TW, RADIATOR, "Malcolm")}
    play = war(red=red, state=state)
    if flees:
        assert enemies(play.do(launch()).view, "green") == ["red"]
    else:
        assert play.refused(launch()).rule == "4C3"
