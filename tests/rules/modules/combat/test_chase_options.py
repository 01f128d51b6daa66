"""Buggy chases under the realism options (T4, X2, X3)."""

import pytest

from rules.modules.combat.chase import free_thrusts, sprints
from rules.modules.combat.forces import muster
from tests.support.expansions import GENERATOR
from tests.support.war import BUGGY, ORBIT, post, ship, war


def chased(modules, *cards, grade="water"):
    """The free thrust of Red's rocket, and what fuel would buy it."""
    red = ship(ORBIT, *cards, tanks=2)
    red["rocket"]["grade"] = grade
    view = war(red, post(ORBIT, BUGGY), modules=modules).view
    thrusts = free_thrusts(view, ORBIT, muster(view, "green", ORBIT))
    return thrusts["red rocket"], sprints(view, ORBIT, "red", thrusts)


def test_x2_a_flush_is_not_free():
    free, paid = chased(
        "open-cycle", "Hall Effect", "Cascade Thermoacoustic", "Pebble Bed Fission", "Bubble Membrane"
    )
    assert free == 0 and paid and all(sprint.steps > 0 for sprint in paid)


@pytest.mark.parametrize(("option", "helps"), [("", True), ("torch-ships", False)])
def test_x3_a_gigawatt_afterburn_does_not_outrun_a_buggy(option, helps):
    free, paid = chased(
        f"gw-thruster {option}", "Dense Plasma H-B Focus Fusion", GENERATOR, "Mass Driver", grade="isotope"
    )
    assert any(sprint.steps == 1 and sprint.thrust > free + 1 for sprint in paid) == helps
