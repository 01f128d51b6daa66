from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from render.board.pieces import describe_pieces
from render.cards.livery import livery
from render.chronicle.time_lapse import time_lapse
from render.mat import market_picture, mat_picture, table_picture
from render.status import status_height
from rules.catalogue import every_card
from rules.components import shipped_sheets
from tests.support.game import Play
from tests.support.lettering import Lettering

BRINK = (Path(__file__).parents[2] / "rules/simulation/positions/futures/brink.toml").read_text()


@pytest.fixture(scope="module")
def view():
    return Play(f"last_year = 39\n{BRINK}").view


@pytest.mark.parametrize(
    ("picture", "words"),
    [
        ((market_picture,), ["Green: Daedalus, busted", "Every faction has", "Exploration tokens"]),
        ((table_picture,), ["Neujmin 1 strikes Venus in year 38", "Last year 39"]),
        ((mat_picture, "red"), ["Planet Hunt", "A factory on Sedna", "is an astrobiology site"]),
    ],
)
def test_the_endgame_is_drawn_tidily(view, picture, words):
    draw, *more = picture
    drawn = Lettering(draw, view, *more)
    assert drawn.faults() == [] and [phrase for phrase in words if phrase not in drawn.text] == []


def test_the_map_marks_comets_and_each_exploration_once(view):
    words = describe_pieces(view, ["neujmin-1", "enceladus"])
    assert "comet, to strike Venus in year 38" in words and words.count("search for life") == 1


def test_a_time_lapse_has_room_for_a_status_strip_that_grows(view):
    start = Play('preset = "futures"\n[seats.red]\n[seats.green]\n[seats.white]').view
    growing, shrinking = (
        Image.open(BytesIO(time_lapse(views).data)) for views in ([start, view], [view, start])
    )
    assert status_height(view) > status_height(start) and growing.size == shrinking.size


def test_an_orange_side_looks_like_neither_a_yellow_one_nor_a_patent():
    cards = every_card(shipped_sheets())
    faces = [*cards["space-elevator"].faces.values(), cards["hall-effect"].front]
    assert len({livery(face) for face in faces}) == 3
