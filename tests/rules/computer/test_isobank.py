"""The computer banks isotope, founds the isobank, and plays its part in a starshot."""

import pytest

from rules.computer import choose
from rules.modules.exodus.starshot import Project
from rules.modules.isobank.founding import FoundIsobank
from rules.modules.isobank.teller import BuyIsotopes, DepositIsotopes
from rules.simulation.playout import play_out
from tests.rules.solar.scenes import stack
from tests.support.exodus import BERTH, DIRTSIDE, FFT, TW, besieged, close, game, launch, put


def test_it_founds_the_isobank_and_deposits_there():
    red = {"bernal": {"at": BERTH, "cards": [FFT, FFT]}, "factories": [DIRTSIDE], "isotope": "S"}
    play = game(red=red, green={})
    for expected in (FoundIsobank(), DepositIsotopes(2, "bernal")):
        assert choose(play.view, "red") == expected
        play.do(expected)


@pytest.mark.parametrize(("isotopes", "choice"), [(8, "stay"), (20, "board")])
def test_it_boards_unless_the_fueling_is_reckless(isotopes, choice):
    green = {"rocket": stack(DIRTSIDE, "Biomechs")}
    play = besieged({"red": isotopes}, green=green, worn={"Biomechs": "warden"}).do(launch())
    assert choose(play.state.view("green"), "green").choice == choice


def test_standing_in_for_a_commander_it_flies_the_starship_out():
    report = play_out(put(besieged().do(launch()), "0509a").state, 1, max_years=2, checks=False)
    assert report.ended_by == "4C3"


def test_it_buys_the_command_medal_in_the_last_exchange():
    bank = {"deposits": {"red": 4, "green": 5}}
    play = close(game(bank, red={"wts": 60}, green={"wts": 0, "leo": [TW]}, year=72))
    while not play.game.result:
        seat = play.view.awaited[0]
        play.do(choose(play.state.view(seat), seat), seat)
    assert play.view[Project].launched.medals["command"] == "red"


def test_it_does_not_part_with_isotope_for_a_favours_price():
    play = game({"deposits": {"green": 5}}, red={"wts": 20}, green={}).do(BuyIsotopes(5, "green"))
    assert choose(play.state.view("green"), "green").choice == "refuse"
