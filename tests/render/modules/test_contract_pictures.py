import pytest

from render.board.pieces import describe_pieces
from render.mat import market_picture, mat_picture, table_picture
from tests.rules.solar.scenes import scene, stack
from tests.support.contracts import game
from tests.support.lettering import Lettering


@pytest.fixture(scope="module")
def view():
    red = {
        "rocket": stack("mars-heo", "Green Magnetosphere"),
        "contract": {"due": 6, "steps": ["mars-north-pole"]},
        "enterprises": ["Equatorial Launch Railway", "Hubris"],
        "defaulted": "blue",
    }
    green = {"hand": ["HAVOC"], "contract": {"due": 2}}
    tops = ["Extreme Sports", "Daedalus Starship Research", "Chipjack", "Radiation Shield Prototype"]
    return game(year=5, politics="capitalism", contracts=tops, red=red, green=green).view


@pytest.mark.parametrize(
    ("draw", "more", "words"),
    [
        (market_picture, (), "HAVOC late: 7 WT a turn, 40 still owed"),
        (table_picture, (), "closed"),
        (mat_picture, ("red",), "done at Mars: North Pole 2 Halt at Sol-Mars L1"),
    ],
)
def test_offers_deadlines_and_steps_are_drawn_tidily(view, draw, more, words):
    drawn = Lettering(draw, view, *more)
    assert words in drawn.text
    assert drawn.faults() == []


def test_the_map_marks_the_next_step(view):
    assert "Red's destination of Green Magnetosphere, due in year 6" in describe_pieces(view, ["sol-mars-l1"])


def test_the_market_gives_the_fixed_term_where_there_is_no_bidding():
    drawn = Lettering(market_picture, scene(preset="exodus-solitaire").view)
    assert "due in 6 years" in drawn.text and "bid down" not in drawn.text
