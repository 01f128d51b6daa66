"""W2-W5, each beside the same position with the module off."""

import pytest

from rules.computer.player import choose
from rules.modules.colonization.elections import Activism, free_votes
from rules.modules.colonization.politics import Politics
from rules.modules.exomigration.struggle import steps_towards
from rules.modules.exomigration.threshold import Threshold
from rules.solar.turn import EndTurn
from tests.rules.solar.scenes import announced, rolled, stack
from tests.support.expansions import game

STRUGGLE = "colonist political-struggle"
GREEN_VOTER = {"outposts": [stack("eros", "Calypso 2 Seed Sail")]}
TWO_PURPLE = {"outposts": [stack("eros", "Renaissance Man", "Cryo Librarians")]}


def bid(play, **bids):
    """Returns the dice that were rolled as the bids were counted."""
    for seat in play.view.awaited:
        play.answer(seat, *(("bid", bids[seat]) if seat in bids else ("pass",)))
    return rolled(play)


def spot(play):
    return play.view[Politics].spot


def end_year(play):
    year = play.game.year
    while play.game.year == year:
        play.do(EndTurn())
    return play


def test_w2_an_absent_faction_wins_and_pulls_the_politics_its_way():
    off = game("colonist", red=GREEN_VOTER).do(Activism())
    bid(off)
    assert spot(off) == "centrist"
    play = game(STRUGGLE, red=GREEN_VOTER).do(Activism())
    assert bid(play) == []
    assert spot(play) == "egalitarianism"
    assert "Green, which nobody plays, wins" in play.text


def test_w2_in_war_colonists_vote_for_their_employers():
    assert free_votes(game(STRUGGLE, red=GREEN_VOTER, politics="war-n").view)["green"] == 0


@pytest.mark.parametrize(("die", "reached"), [(3, "anti-nuke"), (4, "egalitarianism")])
def test_w2_green_in_power_flips_half_the_time(die, reached):
    play = game(STRUGGLE, (die,), red=GREEN_VOTER, politics="egalitarianism").do(Activism())
    assert (bid(play), spot(play)) == ([die], reached)


def test_w2_a_colour_with_one_policy_stays_without_a_roll():
    play = game(STRUGGLE, red={"outposts": [stack("eros", "Biomechs")]}).do(Activism())
    assert (bid(play), spot(play)) == ([], "centrist")


@pytest.mark.parametrize(("die", "reached"), [(1, "anarchy-sw"), (6, "centrist")])
def test_w2_a_fork_is_rolled_for(die, reached):
    play = game(STRUGGLE, (die,), red=GREEN_VOTER, politics="press-gangs").do(Activism())
    assert [step.id for step in steps_towards(play.view, "green")] == ["anarchy-sw", "centrist"]
    assert (bid(play), spot(play)) == ([die], reached)


def test_w2_the_ruler_breaks_a_tie_with_an_absent_faction_and_so_can_a_computer():
    play = game(STRUGGLE, red=GREEN_VOTER, purple={}).do(Activism())
    bid(play, red=1)
    assert [choice.id for choice in play.asked("purple").choices] == ["red", "green"]
    play.do(choose(play.state.view("purple"), "purple"), "purple")
    assert spot(play) == "egalitarianism"


@pytest.mark.parametrize(
    ("module", "entries", "forced"),
    [
        ("", {}, False),
        ("mandatory-elections", {}, True),
        ("mandatory-elections", {"voted": True}, False),
        ("mandatory-elections", {"politics": "press-gangs"}, False),
    ],
)
def test_w3_the_blue_sector_ends_with_an_election(module, entries, forced):
    play = end_year(game(module, red={}, year=2, **entries))
    assert bool(play.view.blocking) == bool(announced(play, "election-forced")) == forced


def test_w3_activism_counts_but_only_for_its_own_sector():
    play = game("mandatory-elections", red={}, year=2).do(Activism())
    bid(play)
    while play.game.year < 15:
        assert not play.view.blocking
        end_year(play)
    assert announced(play, "election-forced")


@pytest.mark.parametrize(("module", "votes"), [("", 0), ("exomigration", 4)])
@pytest.mark.parametrize("politics", ["centrist", "war-n"])
def test_w4_the_top_colonist_votes_in_peace_and_war(module, votes, politics):
    play = game(
        f"colonist {module}", white={}, red={}, decks={"colonist": ["Islamic Refugees"]}, politics=politics
    )
    assert free_votes(play.view) == {"white": votes, "red": 0}


@pytest.mark.parametrize(("die", "votes"), [(1, {"green": 0, "red": 2}), (2, {"green": 0, "red": 1})])
def test_w4_a_roll_below_the_purple_cards_promotes_it_for_one_election(die, votes):
    top = {"colonist": ["Botany Bay Convicts"]}
    play = game("colonist exomigration", (die,), green=TWO_PURPLE, red={}, decks=top).do(Activism())
    bid(play)
    assert announced(play, "votes")[0].data["votes"] == votes
    play.answer("red", "stay")
    assert free_votes(play.view)["red"] == 1


def test_w4_a_robot_has_no_vote_and_needs_no_roll():
    play = game("colonist exomigration", red=TWO_PURPLE, green={}, decks={"colonist": ["Squid Turing"]})
    assert rolled(play.do(Activism())) == []
    assert not any(free_votes(play.view).values())


@pytest.mark.parametrize(("year", "votes"), [(2, 0), (3, 1), (14, 1), (15, 2), (27, 3)])
def test_w5_rises_on_entering_yellow(year, votes):
    assert game("political-threshold", red={}, year=year).view[Threshold].votes == votes


def test_w5_rises_only_after_the_mandatory_election():
    play = end_year(game("mandatory-elections political-threshold", red={}, year=14))
    bid(play, red=1)
    play.answer("red", "stay")
    assert play.view[Threshold].votes == 2


@pytest.mark.parametrize(
    ("module", "lead", "chooses"),
    [
        ("", 1, True),
        ("political-threshold", 1, False),
        ("political-threshold", 2, True),
        (f"{STRUGGLE} political-threshold", 1, False),
    ],
)
def test_w5_a_narrow_winner_drifts_one_step(module, lead, chooses):
    play = game(module, orange={}, red={}, year=23).do(Activism())
    bid(play, orange=1 + lead, red=1)
    assert bool(play.view.blocking) == chooses
    assert spot(play) == ("centrist" if chooses else "egalitarianism")


def test_w5_a_broken_tie_has_no_lead():
    play = game("political-threshold", red={}, purple={}, year=11).do(Activism())
    bid(play)
    assert spot(play.answer("purple", "red")) == "press-gangs"
