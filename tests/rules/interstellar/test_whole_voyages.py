"""Seeded games by random and computer players, with the invariants checked at every step."""

import pytest

from rules.interstellar.ship.model import Fleet
from rules.simulation import Series

BUSY_SHIP = """
hand = ["Curie Point", "Smart Pets", "Fusor"]
[seats.{seat}.ship]
passengers = [
  {{ card = "crew", discs = ["business", "domestic"] }},
  {{ card = "Blue Goo Sybonts", discs = ["pilot", "biotech"] }},
  {{ card = "Rock Rats", discs = ["engineer", "network"] }},
  {{ card = "Squid Turing", discs = ["scientist", "pilot"] }},
  "Babbage", "Security System", "Nanobot", "Helical Railgun", "Malcolm", "Islamic Refugees",
]
stack = ["{engine}", "Superconducting Adductor", "Marangoni (heavy)"]
graveyard = ["Biomechs", "Bernal"]
bernals = 2
cubes = 4
politics = "anarchy-n"
breakthroughs = ["protium", "scholastics"]
dry = 20
wet = 25
step = 1
at = "sol:alpha-centauri:5"
came_from = "Sol"
"""


def busy(preset, *seats):
    """Every profession aboard, in anarchy, just short of a cloud."""
    engine = "Crossfire" if preset == "interstellar" else "Solem Medusa"
    ships = seats[:1] if preset == "generation-ship" else seats
    tables = (
        f"[seats.{seat}]" + BUSY_SHIP.format(seat=seat, engine=engine) * (seat in ships) for seat in seats
    )
    return f'preset = "{preset}"\n' + "\n".join(tables)


@pytest.mark.parametrize(
    "table",
    [
        ("interstellar", "white"),
        ("beehive", "red"),
        ("interstellar", "white", "green"),
        ("generation-ship", "white", "orange"),
    ],
)
def test_random_play_keeps_a_busy_ship_sound(table):
    report = Series(position=busy(*table), random_seats=None, max_years=5, menus_every=8).play(1)
    assert len(report.actions) >= 8


@pytest.mark.parametrize("preset", ["interstellar", "beehive", "generation-ship"])
def test_the_computer_finishes_its_voyages_and_settles_in_some(preset):
    reports = [Series(preset, checks=False).play(seed) for seed in range(1, 6)]
    fates = {ship.fate for report in reports for ship in report.state.view()[Fleet].ships.values()}
    assert all(report.finished for report in reports) and {"colony"} < fates
