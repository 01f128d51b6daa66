import pytest

from rules.catalogue import Setup, new_game
from rules.components import shipped_sheets
from rules.engine import Chance
from rules.modules.classic.hermes import Cancelled, Deflect
from rules.modules.classic.pods import LaunchPod
from rules.modules.classic.solo_research import AdvanceCard
from rules.modules.colonization.sunspots import sector
from rules.modules.scenarios.solitaire.research import BlindResearch
from rules.solar.operations.boost import Boost
from rules.solar.operations.research import Research
from rules.solar.stacks.fuel import LoadFuel
from rules.solar.stacks.scrap import Decommission
from rules.solar.stacks.transfer import Transfer
from rules.solar.turn import EndTurn
from tests.rules.solar.scenes import cards, fly, rolled, stack
from tests.support.classic import CREW, READY, TO_HEO, classic
from tests.support.expansions import warned
from tests.support.game import card
from tests.support.scenarios import goal_text

HALF_DONE = {"hermes": {"deflected": ["hermes-a"]}}


def hermes(dice=(1, 1, 1), **entries):
    return classic(dice, preset="classic-hermes-fall", **entries)


def test_8_7a_a_crew_that_comes_home_from_titan_in_a_pod_wins():
    red = {"rocket": stack("van-allen-belt", "crew"), "visited": ["Kraken Mare"]}
    play = classic(preset="classic-space-race", red=red).do(LaunchPod())
    assert play.do(fly("earth-heo leo", craft="freighter")).game.result.winners == ["red"]


def test_a_pod_needs_the_big_cube():
    red = {"rocket": stack("geo", "crew"), "freighter": stack("geo", "Ion Drive")}
    assert "big cube" in classic(preset="classic-space-race", red=red).refused(LaunchPod()).reason


@pytest.mark.parametrize(("colour", "wts", "hand"), [("purple", 10, 1), ("red", 4, 7), ("white", 4, 1)])
def test_8_7c_the_un_starts_rich_and_the_prc_with_cards(colour, wts, hand):
    setup = Setup("classic-hermes-fall", factions={colour: "legacy"})
    game = new_game(setup, Chance.from_number(1), shipped_sheets()).state.game
    assert (game.wts[colour], len(game.hands[colour])) == (wts, hand)


def test_8_7c_a_top_card_costs_2_with_its_supports_whatever_the_hand():
    hand = ["Dumbo", "Mass Driver", "Mirror Steamer", "CVD Molding"]
    play = hermes(decks={"thruster": ["Metastable Helium"]}, red={"hand": hand}).do(Research("thruster"))
    assert (play.game.wts["red"], len(play.game.hands["red"])) == (2, 5 + 3)


def test_8_7c_a_bottom_card_costs_1_comes_alone_and_cannot_be_undone():
    play = hermes()
    bottom = play.game.decks["robonaut"][-1]
    play.do(BlindResearch("robonaut"))
    assert (play.game.wts["red"], play.game.hands["red"], play.last.irreversible) == (3, [CREW, bottom], True)
    assert "you have 0" in hermes(red={"wts": 0}).refused(BlindResearch("robonaut")).reason


def test_8_7c_shimizu_advances_one_card_with_each_research_and_boosts_it_black():
    play = hermes(orange={"wts": 9, "hand": ["Hall Effect", "Dumbo"]})
    assert "research first" in play.refused(AdvanceCard("hall-effect")).reason
    play.do(BlindResearch("refinery")).do(AdvanceCard("hall-effect"))
    assert play.game.wts["orange"] == 7 and "only one" in play.refused(AdvanceCard("dumbo")).reason
    play.do(EndTurn()).do(Boost(("hall-effect", "dumbo")))
    assert [piece.side for piece in play.stack("leo").cards] == ["black", "white"]


def test_8_7c_nobody_else_advances_a_card():
    play = hermes(red={"hand": ["Dumbo"]}).do(BlindResearch("refinery"))
    assert "Only Shimizu" in play.refused(AdvanceCard("dumbo")).reason


def test_8_5b_budget_cuts_spare_a_black_hand_card():
    play = hermes([5], year=3, orange={"hand": ["Dumbo"]}, state={"advances": {"black": ["dumbo"]}})
    assert "Budget Cuts" in play.do(EndTurn()).text and "dumbo" in play.game.hands["orange"]


def test_8_7c_two_rockets_fly_in_one_turn_and_a_third_is_refused():
    play = hermes(red={"rocket": READY, "leo": ["Mirror Steamer", "Dumbo"]})
    play.do(Transfer(cards("Mirror Steamer"), "rocket-2")).do(LoadFuel(2, "rocket-2"))
    play.refused(Transfer(cards("Dumbo"), "rocket-3"))
    play.do(TO_HEO).do(fly("earth-heo", "Mirror Steamer", craft="rocket-2"))
    assert play.stack().at == play.stack("rocket-2").at == "earth-heo" and rolled(play) == []


def test_8_7c_each_turn_rolls_and_then_advances_and_an_election_cancels_a_card():
    play = hermes([6, 3], year=2)
    top = play.game.decks["refinery"][0]
    play.do(EndTurn())
    assert (play.view[Cancelled].cards, sector(play.view)) == ([top], "yellow")


def test_8_7c_the_mass_driver_deflects_hermes_with_its_supports():
    rocket = stack("hermes-b", "Mass Driver", "Flywheel Compulsator", "Mirror Steamer")
    play = hermes(red={"rocket": rocket}, state=HALF_DONE)
    assert "Mass Driver" in play.refused(Deflect(card("Mirror Steamer"))).reason
    assert play.do(Deflect("mass-driver")).game.result.winners == ["red"]
    assert card("Flywheel Compulsator") in play.game.hands["red"]


@pytest.mark.parametrize("aboard", [["Mass Driver"], ["MPD T-Wave", "Flywheel Compulsator"]])
def test_8_7c_an_unsupported_driver_or_its_black_side_will_not_do(aboard):
    hermes(red={"rocket": stack("hermes-b", *aboard)}).refused(Deflect("mass-driver"))


def test_8_7c_hermes_strikes_after_turn_19():
    play = hermes(year=18, state=HALF_DONE)
    assert not play.do(EndTurn()).game.result
    assert play.do(EndTurn()).game.result.winners == []


def test_8_7c_hermes_is_in_season_as_the_third_yellow_draws_near():
    assert "1, 2, 9, 10, 11, 18 and 19." in goal_text(hermes())
    waiting = {"rocket": stack("hermes-barycenter", "crew", tanks=2)}
    assert "blue" in hermes(year=17, red=waiting).refused(fly("hermes-a", CREW)).reason
    assert hermes(year=19, red=waiting).do(fly("hermes-a", CREW)).stack().at == "hermes-a"


def test_8_7c_scrapping_the_mass_driver_on_hermes_is_warned_against():
    play = hermes(red={"rocket": stack("hermes-b", "Mass Driver", "Mirror Steamer")})
    assert "does not move Hermes" in warned(play, Decommission(("mass-driver",)))
    assert "does not move Hermes" not in warned(play, Decommission(cards("Mirror Steamer")))
