"""Interstellar positions for tests of commands and pictures."""

from rules.interstellar.ship.model import ship_of

CRUISE = """
preset = "interstellar"
year = 6
sky = { explored = { "Barnard's Star" = 11 } }
[seats.white]
hand = ["Marangoni"]
[seats.white.ship]
passengers = [
  { card = "crew", discs = ["pilot", "scientist"], age = 7, stress = 1 },
  { card = "Malcolm", discs = ["domestic"], age = 4 },
  "Svalbard",
  "Babbage",
]
stack = ["Antiproton Sail", "Superconducting Adductor"]
bernals = 1
cubes = 1
dry = 25
wet = 50
step = 3
at = "sol:luyten-726-8:6"
came_from = "Sol"
course = "Tau Ceti"
claims = { "Tau Ceti" = 3, "Luhman 16" = 7 }
"""

RIVAL = """
[seats.red.ship]
passengers = [{ card = "crew", discs = ["network"] }, "Rock Rats"]
stack = ["Antiproton Sail"]
bernals = 1
wet = 40
step = 3
at = "sol:alpha-centauri:4"
came_from = "Sol"
course = "Alpha Centauri"
claims = { "Alpha Centauri" = 5 }
"""


async def ship_at(table, seat="white"):
    return ship_of((await table.match()).view(), seat)
