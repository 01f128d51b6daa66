"""Positions from bare to crowded, for the pictures of mats and the market."""

OPENING = "[seats.red]\n[seats.green]"

CROWDED = """
year = 23
turn = "red"
decks = { thruster = ["Photon Heliogyro"], robonaut = ["Rock Splitter"], refinery = ["Electroforming"] }

[seats.red]
wts = 112
hand = ["Hall Effect", "Solar-Pumped MHD Exciplex Laser", "Basalt Fiber Spinning", "Dumbo"]
leo = ["CVD Molding", "Flywheel Tractor"]
freighter = { at = "Vesta", cards = ["Femtochemistry"] }
outposts = [
    { at = "Triton Tuonela", cards = ["Photon Kite Sail"] },
    { at = "Deimos", cards = ["Magnetic Nozzle", "Neutral Beam", "Termite Nest", "Nanobot"] },
]
claims = ["Eros", "Psyche", "Hygiea", "Schwassmann-Wachmann 1", "Enceladus", "Phobos"]
factories = ["Vesta", "Deimos"]
colonies = ["Mars Hellas Glaciers"]
achievements = ["God of War", "Doomsayer of the Gods"]
powersat = true

[seats.red.rocket]
at = "Ceres"
cards = ["crew", "Mirror Steamer", "Helical Railgun", "Cat Fusion", "Kuck Mosquito"]
wet_mass = "10 1/2"

[seats.green]
wts = 3
hand = ["Ablative Plate"]
rocket = { at = "Luna Shackleton", cards = ["crew", "Ponderomotive VASIMR"], tanks = 2 }
factories = ["Luna Shackleton"]
achievements = ["Space Tourism"]

[seats.white]
hand = ["Free Electron Laser", "Magma Electrolysis", "Mass Driver"]
leo = ["Cermet NERVA"]

[seats.orange]
rocket = { at = "LEO", cards = ["Metastable Helium", "Tungsten Resistojet"], tanks = 9 }
claims = ["Nysa"]

[seats.purple]
conceded = true
"""


def expanding(year):
    """Two seats that fly outward and claim a site every few years."""
    tours = {
        "red": ["Luna Shackleton", "Deimos", "Eros", "Ceres", "Vesta", "Hygiea", "Callisto Asgard"],
        "green": ["Khufu", "Phobos", "Nysa", "Psyche", "Hertha", "Himalia", "Enceladus"],
    }
    position = f"year = {year}\n"
    for pace, (seat, tour) in enumerate(tours.items(), 4):
        reached = min(year // pace, len(tour))
        at = tour[reached - 1] if reached else "LEO"
        position += f'[seats.{seat}]\nrocket = {{ at = "{at}", cards = ["crew"] }}\n'
        position += f"claims = {tour[:reached][1:]}\nfactories = {tour[: min(1, reached)]}\n"
    return position
