"""A crowded late game with every Colonization module, for the gallery and the tests."""

from collections.abc import Iterator

from render import Picture, space_picture
from render.mat import market_picture, mat_picture
from rules.components import shipped_sheets
from rules.engine import Chance
from rules.positions import start_from

ALL_MODULES = """
preset = "colonization"
options = ["freighter", "bernal", "colonist", "gw-thruster"]
"""

LATE_GAME = f"""{ALL_MODULES}
year = 31
politics = "capitalism"

[seats.red]
wts = 23
hand = ["De Laval Nozzle"]
factories = ["Vesta", "Ceres"]
colonies = ["Deimos"]
cubes = ["LEO"]
isotope = "M"
ersatz = []
freighter = {{ at = "Phobos", cards = ["Fission GCR", "Kuck Mosquito"] }}

[seats.red.bernal]
at = "Deimos"
promoted = true
cards = ["Cascade Photovoltaic", "Microtube Array (heavy)", "Martian Assembly", "Siren Cybernautics Inc."]

[seats.red.rocket]
at = "Ceres"
tanks = 4
cards = [
    "Hall Effect", "Brayton Turbine", "Pebble Bed Fission", "Bubble Membrane (heavy)", "Ti/K Heat Pipe",
    "Metastable Helium", "water FFT", "water FFT", "dirt FFT",
]

[seats.green]
factories = ["Hygiea"]
rocket = {{ at = "Phobos", cards = ["Mirror Steamer", "Malcolm"], tanks = 2 }}

[seats.purple]
[seats.white]
[seats.orange]
"""


def colonization_pictures() -> Iterator[tuple[str, Picture]]:
    view = start_from(LATE_GAME, Chance.from_number(1), shipped_sheets()).state.view()
    yield "colonization-market", market_picture(view)
    yield "colonization-mat", mat_picture(view, "red")
    yield "colonization-map", space_picture(view, "phobos")
