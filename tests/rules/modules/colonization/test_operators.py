"""The price of extra operations, and who is assigned to them (M1, R24)."""

from rules.modules.colonization.hooks import Operator
from rules.modules.colonization.operators import CREW, cheapest

ENGINEERS = [Operator("first", "engineering"), Operator("second", "engineering")]
SCIENTIST = Operator("third", "science")


def test_m_example_two_engineers_and_a_scientist():
    engineering, science = [CREW, *ENGINEERS], [CREW, SCIENTIST]
    shifts = [[CREW], engineering, science, engineering]
    assert [cheapest(shifts[:done]).cost for done in (1, 2, 3, 4)] == [0, 1, 2, 4]
    assert cheapest([*shifts, science]) is None


def test_m1_the_crew_is_freed_for_what_only_it_can_do():
    assert cheapest([[CREW, SCIENTIST], [CREW]]) == (1, (SCIENTIST, CREW))
