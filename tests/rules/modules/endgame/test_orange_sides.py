import pytest

from rules.components import Cards
from rules.modules.bernal.stations import dirtside_hydration
from rules.modules.glories.deploying import Deploy
from rules.modules.glories.exploring import SearchForLife, SoundOcean
from rules.modules.glories.ventures import BuyVenture
from rules.solar.achievements import Achievements
from rules.solar.operations.income import Income
from rules.solar.operations.industrialize import Industrialize
from rules.solar.operations.produce import Produce
from rules.solar.operations.research import Research
from rules.solar.stacks.scrap import Decommission
from rules.solar.turn import EndTurn
from tests.rules.solar.scenes import CREW
from tests.support.expansions import GENERATOR, promoted, side, warned
from tests.support.futures import futures_game, outpost, points, time_out
from tests.support.game import BOARD, card

S_SITES = ["eros", "toro", "ivar"]
DIVERS = {"claims": ["europa-ocean"], **outpost("europa-ocean", "crew", "Nanobot")}


def won(play):
    return play.view[Achievements].of("red")


def news(*quests):
    return {"deeds": {"findings": {CREW: list(quests)}}}


def test_only_the_orange_sides_are_dealt():
    cards = futures_game().view[Cards]
    assert [each.front.side for kind in ("glory", "venture") for each in cards.of_kind(kind)] == [
        "orange"
    ] * 10
    assert len(futures_game(options="five-glories").view[Cards].of_kind("glory")) == 5


def test_a_venture_must_be_bought():
    play = futures_game(red={"claims": S_SITES, "wts": 6})
    assert not won(play)
    play.do(BuyVenture("space-pharmacy"))
    assert (points(play)["Space Pharmacy"], play.game.wts["red"]) == (3, 1)
    assert "already has" in play.refused(BuyVenture("space-pharmacy")).reason


@pytest.mark.parametrize(("red", "why"), [({"claims": S_SITES}, "costs 5 WT"), ({"wts": 9}, "you have 0")])
def test_a_venture_needs_its_claims_and_its_price(red, why):
    assert why in futures_game(red=red).refused(BuyVenture("space-pharmacy")).reason


@pytest.mark.parametrize(
    ("venture", "action", "politics", "profit"),
    [
        ("Space Pharmacy", Research("thruster", 0), "centrist", 1),
        ("Space Pharmacy", Income(), "centrist", 0),
        ("Space 3D Printing", Produce(card("Neutral Beam"), "eros", "outpost"), "centrist", 1),
        ("Space Tourism", Income(), "centrist", 1),
        ("Space Tourism", Income(), "war-n", 0),
    ],
)
def test_a_venture_pays_as_the_turn_ends(venture, action, politics, profit):
    red = {"achievements": [venture], "factories": ["eros"], "hand": ["Neutral Beam"]}
    play = time_out(futures_game(politics=politics, red=red).do(action))
    before = play.game.wts["red"]
    assert play.do(EndTurn()).game.wts["red"] == before + profit


def test_i2_the_elevator_brings_the_caves_of_mars_within_a_bernals_reach():
    (between,) = set(BOARD.adjacent("phobos")) & set(BOARD.adjacent("deimos"))
    red = {"factories": ["phobos", "deimos", "mars-arsia-caves"], "bernal": promoted(between)}
    for ventures, hydration in (([], 5), (["Space Elevator"], 8)):
        play = futures_game(red={**red, "achievements": ventures})
        assert dirtside_hydration(play.view, play.stack("bernal")) == hydration


@pytest.mark.parametrize(("roll", "glories"), [(2, ["search-for-alien-life"]), (3, [])])
def test_life_is_found_on_a_1_or_2(roll, glories):
    play = futures_game([roll], red=outpost("enceladus", "crew")).do(SearchForLife("enceladus"))
    assert won(play) == glories and not play.offers(Income)


def test_a_search_needs_a_human_an_astrobiology_site_and_a_first_try():
    play = futures_game([3, 2], red=outpost("enceladus", "crew"), green=outpost("halley", "crew"))
    assert "one of your humans" in play.refused(SearchForLife("halley")).reason
    assert "not an astrobiology site" in play.refused(SearchForLife("eros")).reason
    play.do(SearchForLife("enceladus")).next_year()
    assert "one try" in play.refused(SearchForLife("enceladus")).reason


@pytest.mark.parametrize(("dice", "verdict"), [([4, 4], "success"), ([4, 5], "failure")])
def test_an_ocean_is_prospected_on_two_dice_and_the_news_must_get_back(dice, verdict):
    play = futures_game(dice, red=DIVERS).do(SoundOcean(card("Nanobot")))
    assert verdict in play.text and not won(play)


def test_an_ocean_needs_a_claim():
    play = futures_game(red={**DIVERS, "claims": []})
    assert "no claim" in play.refused(SoundOcean(card("Nanobot"))).reason


def test_divers_in_a_lab_earn_the_glory():
    play = futures_game([1, 1], red={"factories": ["pluto"], **outpost("pluto", "crew", "Nanobot")})
    assert won(play.do(SoundOcean(card("Nanobot")))) == ["submersible-prospectors"]


def test_cudos_are_found_on_a_tno_claim_and_count_once_home():
    there = futures_game(red={"claims": ["huya"], **outpost("huya", "crew")})
    assert "searches Huya for CUDOs" in there.text and not won(there)
    assert "CUDOs" not in futures_game(red=outpost("huya", "crew")).text
    home = futures_game(red={"leo": ["crew"]}, state=news("cudos"))
    assert won(home.do(Decommission((CREW,)))) == ["search-for-cudos"]
    lost = futures_game(red=outpost("eros", "crew"), state=news("cudos"))
    assert not won(lost.do(Decommission((CREW,))))


def test_golden_apples_take_a_refinery_and_its_supports():
    play = futures_game(year=3, red=outpost("kreutz-sungrazer", "Fluidized Bed", GENERATOR))
    refinery = card("Fluidized Bed")
    assert "earns no glory" in warned(play, Decommission((refinery,)))
    assert won(play.do(Deploy(refinery))) == ["golden-apples-of-the-sun"] and side(play, GENERATOR) is None
    unpowered = futures_game(year=3, red=outpost("kreutz-sungrazer", "Fluidized Bed"))
    assert "lacks" in unpowered.refused(Deploy(refinery)).reason


def test_saving_the_earth_takes_both_halves_of_hermes_and_a_factory_counts():
    camps = [
        *outpost("hermes-a", "CVD Molding")["outposts"],
        *outpost("hermes-b", "Femtochemistry", "Nanobot")["outposts"],
    ]
    play = futures_game(red={"claims": ["hermes-b"], "outposts": camps}).do(Deploy(card("CVD Molding")))
    assert not won(play)
    assert won(play.do(Industrialize("hermes-b", card("Femtochemistry"), card("Nanobot")))) == [
        "saving-the-earth"
    ]


@pytest.mark.parametrize(("fifth", "glories"), [("hektor", ["outer-diaspora"]), ("vesta", [])])
def test_the_diaspora_takes_colonies_in_five_zones(fifth, glories):
    assert won(futures_game(red={"colonies": ["hathor", "khufu", "eros", "ceres", fifth]})) == glories
