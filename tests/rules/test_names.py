"""Names as people type them."""

import pytest

from rules.engine import Refusal
from tests.support.game import BOARD, CARDS


@pytest.mark.parametrize(
    ("typed", "space"),
    [
        ("  CERES ", "ceres"),
        ("aneas", "aneas"),
        ("Äneas", "aneas"),
        ("Hi’iaka", "hiiaka"),
        ("shackleton", "luna-shackleton"),
        ("mars hell", "mars-hellas-glaciers"),
        ("Enceladas", "enceladus"),
        ("LEO", "leo"),
        ("3218a", "3218a"),
    ],
)
def test_a_space_is_found_as_typed(typed, space):
    assert BOARD.find(typed) == space


def test_every_printed_name_finds_its_own_site_or_card():
    assert [site.name for site in BOARD.sites.values() if BOARD.find(site.name) != site.id] == []
    faces = [face for card in CARDS.all.values() for face in card.faces.values()]
    assert [face.name for face in faces if CARDS.face_names.find(face.name) != (face.card, face.side)] == []


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("Luna", "Aristarchus Plateau or Luna: Shackleton"),
        ("comet", r"\d+ more"),
        ("Vulcanoid", "no space called"),
        ("", "no space called"),
        ("x" * 5000, "too long"),
    ],
)
def test_an_unclear_name_is_refused_with_the_cause(typed, message):
    with pytest.raises(Refusal, match=message):
        BOARD.find(typed)


def test_suggestions_put_the_best_first_and_keep_to_the_limit():
    assert BOARD.names.suggest("ceres")[0] == "ceres"
    assert len(BOARD.names.suggest("")) == len(BOARD.names.suggest("l")) == 25
