"""The cards, and sheets that cannot be loaded."""

import pytest

from rules.components import Cards, SheetError, shipped_sheets
from tests.support.game import CARDS

REFINERIES = "cards/refineries.csv"


@pytest.mark.parametrize("deck", ["thruster", "robonaut", "refinery"])
def test_b1_a_patent_has_a_white_side_a_black_side_and_a_letter(deck):
    assert {tuple(card.faces) for card in CARDS.of_kind(deck)} == {("white", "black")}
    assert all(card.letter for card in CARDS.of_kind(deck))


def test_b2_ten_crews_each_of_mass_one_with_a_thruster():
    crews = [face for card in CARDS.of_kind("crew") for face in card.faces.values()]
    assert [(face.mass, face.engine is not None) for face in crews] == [(1, True)] * 10


def test_r70_six_glories_and_four_ventures():
    assert (len(CARDS.of_kind("glory")), len(CARDS.of_kind("venture"))) == (6, 4)


@pytest.mark.parametrize(
    ("sheet", "printed", "edited", "problem"),
    [
        (REFINERIES, "refuel-factor 2", "teleport 2", 'column effects: nothing implements "teleport"'),
        (REFINERIES, "refuel-factor 2", "", "column effects: .* no effect implements it"),
        (REFINERIES, "refuel-factor 2", "refuel-factor lots", "wrong arguments"),
        (REFINERIES, "Molding,,M,3", "Molding,,M,-3", "row 6, column basic_mass"),
        (REFINERIES, "Molding,,M,3", "Molding,,C,3", "column letter"),
        ("cards/thrusters.csv", ",1/10,", ",1/0,", "column fuel"),
    ],
)
def test_a_bad_cell_stops_the_load_and_is_named(sheet, printed, edited, problem):
    sheets = shipped_sheets()
    with pytest.raises(SheetError, match=problem):
        Cards.of(sheets.with_files({sheet: sheets.files[sheet].replace(printed, edited)}))
