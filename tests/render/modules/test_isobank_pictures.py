import pytest

from render.board.pieces import describe_pieces
from render.mat import market_picture, mat_picture
from tests.rules.solar.scenes import stack
from tests.support.exodus import BERTH, FFT, TW, besieged, founded, launch
from tests.support.lettering import Lettering


@pytest.fixture(scope="module")
def view():
    green = {"rocket": stack("geo", TW, FFT, FFT)}
    return founded({"red": 12, "green": 3, "white": 1}, green=green, white={}, purple={}).view


@pytest.mark.parametrize(
    ("draw", "more", "words"),
    [(market_picture, (), "3 banked + 2 elsewhere"), (mat_picture, ("red",), "12 isotopes banked")],
)
def test_accounts_are_drawn_tidily(view, draw, more, words):
    drawn = Lettering(draw, view, *more)
    assert words in drawn.text
    assert drawn.faults() == []


def test_the_map_and_the_mat_show_the_isobank_and_then_the_starship(view):
    assert "isobank of 16 isotopes" in describe_pieces(view, [BERTH])
    fled = besieged().do(launch()).view
    assert "starship" in describe_pieces(fled, [BERTH])
    assert "8 isotopes, reckless fueling" in Lettering(mat_picture, fled, "red").text
