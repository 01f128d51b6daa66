"""Random play from positions in which every isobank action is near at hand."""

from rules.simulation.playout import play_out
from tests.rules.solar.scenes import stack
from tests.support.exodus import BERTH, DIRTSIDE, FFT, TW, besieged, game, launch

SEATS = ["red", "green"]


def neighbour():
    return {"wts": 30, "bernal": {"at": BERTH, "cards": ["Biomechs", FFT, FFT]}, "isotope": "S"}


def busy_tables():
    """Before the founding, in a war, with the ship launched, and in the last year."""
    bank, war = {"deposits": {"red": 5, "green": 5}}, {"green": neighbour(), "worn": {"Biomechs": "shield"}}
    red = {"wts": 30, "bernal": {"at": BERTH}, "factories": [DIRTSIDE], "isotope": "S"}
    yield game(bank, dice=(), red=red, green=neighbour())
    yield besieged({"red": 9, "green": 3}, dice=(), **war)
    yield besieged(dice=(), **war).do(launch())
    yield game(bank, dice=(), red={"outposts": [stack("ceres", TW)]}, green=neighbour(), year=72)


def test_random_play_keeps_the_invariants_around_the_isobank():
    reports = [play_out(play.state, 1, SEATS, 3, menus_every=20) for play in busy_tables()]
    assert {"found-isobank", "buy-isotopes"} <= {kind for report in reports for kind in report.actions}
    assert "board-starship" in {kind for report in reports for kind in report.decisions}
