"""The Fuel Strip (E4, R4-R6)."""

import pytest

from tests.support.game import STRIP


def test_r4_the_top_of_the_strip_goes_by_twos():
    wet = STRIP.position(31)
    assert [STRIP.labels[STRIP.burn(wet, steps)] for steps in range(1, 6)] == ["29", "27", "25", "23", "22"]
    assert STRIP.steps(wet, 22) == 5


def test_r4_the_first_tank_is_seven_steps():
    assert STRIP.steps(STRIP.position(2), 1) == 7


@pytest.mark.parametrize(
    ("lightest", "heaviest", "modifier"),
    [(1, "1 6/7", 2), (2, "4 1/3", 1), ("4 2/3", 8, 0), ("8 1/2", 16, -1), (17, 32, -2)],
)
def test_r5_the_five_classes(lightest, heaviest, modifier):
    classes = STRIP.classes[STRIP.position(lightest) : STRIP.position(heaviest) + 1]
    assert {each.amount for each in classes} == {modifier}


def test_r6_taking_on_cargo_and_dropping_it_never_creates_fuel():
    for position in range(len(STRIP.labels)):
        for mass in range(1, STRIP.room(position) + 1):
            assert STRIP.shift(STRIP.shift(position, mass), -mass) <= position


def test_e4_nothing_runs_off_the_strip():
    with pytest.raises(ValueError, match="off the end"):
        STRIP.shift(STRIP.position(32), 1)
