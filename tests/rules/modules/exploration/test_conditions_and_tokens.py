import pytest

from rules.computer import choose
from rules.modules.endgame.departures import Departures
from rules.modules.exploration.conditions import achievements
from rules.modules.exploration.starshots import Starshot
from rules.modules.exploration.tokens import tokens_left
from rules.modules.glories.exploring import SearchForLife, SoundOcean
from rules.modules.glories.ventures import BuyVenture
from rules.solar.ending import Countdown
from rules.solar.turn import EndTurn
from tests.rules.solar.scenes import stack
from tests.support.expansions import CALM, promoted
from tests.support.futures import (
    CASES,
    MEDUSA,
    achieved,
    freighter,
    futures_game,
    outpost,
    points,
    stars,
    time_out,
)
from tests.support.game import card

W8, W10 = "endgame-conditions", "exploration-tokens"
STARSHIP = {"rocket": stack("sol-exit-neptune", "Dusty Plasma")}
PRIZES = ["Space Pharmacy", "Space Tourism", "Saving the Earth"]


def last_year(play):
    return play.view[Countdown].last_year


@pytest.mark.parametrize(("options", "ends"), [(W8, None), ("", 3)])
def test_a_future_alone_no_longer_ends_the_game(options, ends):
    assert last_year(CASES["seti"].play(options=options)) == ends


@pytest.mark.parametrize(("prizes", "ends"), [(PRIZES, 3), (PRIZES[:2], None)])
def test_nine_achievements_end_a_game_of_two(prizes, ends):
    filled = stars(("red", "seti"), ("orange", "daedalus"), ("red", "uplift", "busted"))
    play = futures_game(options=W8, red={"achievements": prizes}, state=filled)
    assert (achievements(play.view), last_year(play)) == (6 + len(prizes), ends)


def test_any_number_of_futures_score_and_the_fifth_is_worth_4():
    filled = stars(*(("red", name) for name in ("seti", "uplift", "revolution", "time-vault")))
    play = futures_game(options=W8, red=CASES["neo-mines"].red, state=filled)
    assert (points(play)["Time Vault Future"], points(play)["NEO Mines Future"]) == (5, 4)


@pytest.mark.parametrize(
    ("red", "craft", "state"),
    [
        (STARSHIP, "rocket", {}),
        (freighter("sol-exit-oort", "Antiproton Sail and Harvester"), "freighter", {}),
        ({"factories": ["encke"], "bernal": promoted("encke", MEDUSA[0])}, "bernal", {}),
        (freighter("holmes", "KESTS Hoop Dirt Launcher"), "freighter", stars(("red", "beehive-ark"))),
    ],
)
def test_a_starshot_is_two_achievements_and_3_vp(red, craft, state):
    play = futures_game(options=W8, red=red, state=state)
    before = achievements(play.view)
    play.do(Starshot(craft))
    assert (points(play)["starshot"], achievements(play.view)) == (3, before + 2)
    assert play.view[Departures].of("red") and "only one" in play.refused(Starshot(craft)).reason


@pytest.mark.parametrize("ship", [stack("sol-exit-oort", "Hall Effect"), stack("em-sunlens", "Dusty Plasma")])
def test_a_starshot_needs_a_starship_at_an_exit(ship):
    assert futures_game(options=W8, red={"rocket": ship}).refused(Starshot("rocket")).rule == "Y.1"


def test_when_everyone_has_made_a_starshot_the_year_is_the_last_even_without_futures():
    green = {"rocket": stack("sol-exit-oort", "Zubrin-GDM")}
    play = futures_game(CALM, f"gw-thruster {W8}", "colonization", red=STARSHIP, green=green)
    assert last_year(play.do(Starshot("rocket"))) is None
    play.do(EndTurn()).do(Starshot("rocket")).do(EndTurn())
    assert "last election" in play.text and time_out(play).game.result.rule == "W8"


def test_footfall_ends_the_game_with_no_thresholds():
    comets = {"comets": {"aimed": [{"future": "footfall", "seat": "red", "site": "encke", "due": 12}]}}
    play = futures_game(options=W8, year=12, red={"factories": ["encke"]}, state=comets)
    assert achieved(play) and last_year(play) == 12


@pytest.mark.parametrize(("options", "tokens"), [(W10, 1), ("", None)])
def test_a_token_is_taken_even_by_a_failed_search(options, tokens):
    play = futures_game(options=options, red=outpost("enceladus", "crew")).do(SearchForLife("enceladus"))
    assert points(play).get("1 exploration token") == tokens


@pytest.mark.parametrize(("options", "offered"), [(W10, 1), ("", 0)])
def test_tokens_can_be_taken_after_the_glory_is_gone(options, offered):
    taken = {"achievements": ["Search for Alien Life"]}
    play = futures_game(options=options, red=outpost("enceladus", "crew"), green=taken)
    assert len(play.offers(SearchForLife)) == offered


def test_a_site_has_a_token_for_each_quest_even_without_the_endgame_module():
    red = {"claims": ["pluto"], **outpost("pluto", "crew", "Nanobot")}
    play = futures_game(options=W10, preset="colonization", red=red).do(SoundOcean(card("Nanobot")))
    assert points(play)["2 exploration tokens"] == 2
    assert not any(site.id == "pluto" for sites in tokens_left(play.view).values() for site in sites)


@pytest.mark.parametrize(
    ("options", "red", "action"),
    [
        (W10, outpost("enceladus", "crew"), SearchForLife("enceladus")),
        (W8, STARSHIP, Starshot("rocket")),
        ("double-sided", {"wts": 5, "claims": ["eros", "toro", "ivar"]}, BuyVenture("space-pharmacy")),
    ],
)
def test_a_computer_player_takes_what_is_within_reach_in_the_last_year(options, red, action):
    play, taken = futures_game(options=options, red=red, last_year=1), []
    while play.game.active == "red" and action not in taken:
        taken.append(choose(play.view, "red"))
        time_out(play.do(taken[-1]))
    assert action in taken
