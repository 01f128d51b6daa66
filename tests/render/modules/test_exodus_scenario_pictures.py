import pytest

from render.mat import market_picture, table_picture
from tests.rules.solar.scenes import scene, stack
from tests.support.lettering import Lettering

FIVE = {colour: {} for colour in ("red", "white", "green", "orange", "purple")}
UNION = {**FIVE, "red": {"factories": ["eros"], "outposts": [stack("eros", "Malcolm")]}}
ASSEMBLY = {"delegates": {"unity": 5, "equality": 2}, "law": "unity", "assisted": True}
WON = {"victor": "loyalist", "losers": ["green"]}


@pytest.mark.parametrize(
    ("draw", "position", "words"),
    [
        (market_picture, {"preset": "union-war", "year": 40, **UNION}, "50% for S; 17% for"),
        (table_picture, {"preset": "exodus-war", "politics": "war-n", **FIVE}, "Independence"),
        (market_picture, {"preset": "exodus-war", "state": {"conflict": WON}, **FIVE}, "Green may flee"),
        (
            market_picture,
            {"preset": "exodus-ceo", "options": ["solitaire-laws"], "state": {"assembly": ASSEMBLY}},
            "The law is Sol Unification",
        ),
    ],
)
def test_blocs_risks_and_laws_are_drawn_tidily(draw, position, words):
    drawn = Lettering(draw, scene(**position).view)
    assert words in drawn.text
    assert drawn.faults() == []
