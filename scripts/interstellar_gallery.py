"""The gallery's Interstellar pictures, from a position with three ships under way."""

from collections.abc import Iterator

from render import Picture
from render.interstellar import ship_picture, star_map_picture
from rules.components import shipped_sheets
from rules.engine import Chance
from rules.positions import start_from

RACE = """
preset = "interstellar"
year = 8
sky = { explored = { "Barnard's Star" = 11, "Lalande 21185" = 9 } }

[seats.white]
hand = ["Marangoni"]

[seats.white.ship]
passengers = [
    { card = "crew", discs = ["pilot", "network"], age = 8, stress = 2 },
    { card = "Malcolm", discs = ["domestic"], age = 4, assignments = [{ kind = "self-promote" }] },
    "Babbage",
    "Svalbard",
    "Siren Cybernautics",
]
stack = ["Antiproton Sail", "Superconducting Adductor"]
bernals = 2
bernal_age = 8
cubes = 1
dry = 35
wet = 80
step = 5
at = "sol:luyten-726-8:13"
came_from = "Sol"
course = "Tau Ceti"
claims = { "Tau Ceti" = 3, "Luyten 726-8" = 6 }

[seats.red.ship]
passengers = ["crew", "Rock Rats"]
stack = ["Antiproton Sail"]
step = 2
at = "sol:alpha-centauri:7"
came_from = "Sol"
course = "Alpha Centauri"
claims = { "Alpha Centauri" = 5 }

[seats.green.ship]
beehive = true
passengers = ["crew", "Pantrophists"]
bernals = 5
at = "sol:barnards-star:5"
came_from = "Sol"
course = "61 Cygni"
claims = { "61 Cygni" = 4 }
"""


def interstellar_pictures() -> Iterator[tuple[str, Picture]]:
    view = start_from(RACE, Chance.from_number(1), shipped_sheets()).state.view()
    yield "star-map", star_map_picture(view)
    yield "age-track", ship_picture(view, "white")
