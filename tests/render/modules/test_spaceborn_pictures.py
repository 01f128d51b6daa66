from pathlib import Path

import pytest

from render.cards import card_picture
from render.mat import market_picture, mat_picture
from tests.support.game import CARDS, Play
from tests.support.lettering import Lettering

UNION = (Path(__file__).parents[2] / "rules/simulation/positions/spaceborn/union.toml").read_text()


@pytest.mark.parametrize(
    ("picture", "words"),
    [
        ((market_picture,), ["Smart Pets", "Colonist queues", "In the Spacer Union: Green and White"]),
        ((mat_picture, "red"), ["Augmentations", "in reserve", "comes of age in year 13"]),
        ((mat_picture, "green"), ["Spacer Union", "no icon yet"]),
    ],
)
def test_queues_chits_and_children_are_drawn_tidily(picture, words):
    draw, *more = picture
    drawn = Lettering(draw, Play(UNION).view, *more)
    assert drawn.faults() == [] and [phrase for phrase in words if phrase not in drawn.text] == []


def test_every_new_colonist_is_drawn_tidily():
    for each in CARDS.of_kind("spaceborn"):
        drawn = Lettering(card_picture, CARDS, each.id)
        assert drawn.faults() == [] and each.faces["purple"].future in drawn.text
