import pytest

from render.board.pieces import describe_pieces, overlay_of
from render.mat import market_picture, mat_picture, table_picture
from rules.components import Board, Government
from scripts.colonization_gallery import ALL_MODULES, LATE_GAME
from tests.support.game import Play
from tests.support.lettering import Lettering

SEATS = "[seats.red]\n[seats.green]"


@pytest.fixture(scope="module")
def late():
    return Play(LATE_GAME).view


def test_pictures_stay_tidy_from_set_up_to_a_late_game(late):
    for view in (Play(ALL_MODULES + SEATS).view, late):
        for draw, *more in ((market_picture,), (table_picture,), (mat_picture, "red")):
            assert Lettering(draw, view, *more).faults() == []


def test_every_spot_has_its_policy_and_marks_a_stand_in_price(late):
    for spot in late[Government].spots.values():
        drawn = Lettering(table_picture, Play(f'{ALL_MODULES}politics = "{spot.id}"\n{SEATS}').view)
        assert drawn.faults() == []
        assert f"hand cards sell for {spot.price} WT{'*' * (spot.id != 'centrist')}" in drawn.words


def test_the_market_shows_the_government_and_the_dial(late):
    text = Lettering(market_picture, late).text
    assert "Capitalism: Orange in power Income pays 1 WT for each factory" in text
    assert "Next event as year 32 begins; 5–6 is a solar flare. Blue from year 35." in text


@pytest.mark.parametrize(
    "words",
    [
        "Hall Effect ← Brayton Turbine ← Pebble Bed Fission needs 2 therms, has 2",
        "lacks an exotic reactor",
        "2 water and 1 dirt",
        "Promoted away from home; dirtside hydration 3 from Deimos (3)",
        "Load 0 of 6",
        "LEO idle",
        "science · 2 votes for Purple",
        "mined at type M sites",
    ],
)
def test_the_mat_shows_what_the_modules_add(late, words):
    assert words in Lettering(mat_picture, late, "red").text


def test_a_seated_cube_is_drawn_only_as_the_factory(late):
    board = late[Board]
    assert describe_pieces(late, [board.find("Vesta")]) == "Vesta: Red's factory."
    assert "Red's mobile factory" in describe_pieces(late, [board.find("LEO")])
    assert "Red's promoted Bernal, factory, colony" in describe_pieces(late, [board.find("Deimos")])
    assert "Red's elevator" in describe_pieces(late, ["mars-arsia-caves"])


def test_spaces_are_marked_only_when_out_of_season(late):
    board, shut = late[Board], overlay_of(late).out_of_season
    flyby = next(space.id for space in board.specials if space.special == "flyby-season:blue")
    assert flyby in shut
    assert {board.sites[space].synodic for space in shut if space in board.sites} == {"blue", "yellow"}
    assert flyby not in overlay_of(Play(ALL_MODULES + SEATS).view).out_of_season
    assert not overlay_of(Play(SEATS).view).out_of_season
