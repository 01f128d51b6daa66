"""A position that meets each Future, and one that misses it by a single condition."""

from typing import NamedTuple

from rules.engine import Answer
from rules.modules.endgame.stars import Stars
from rules.solar.scoring import score
from tests.rules.solar.scenes import scene, stack
from tests.support.expansions import GENERATOR, promoted

SUPPORTS = (GENERATOR, "Hula-Hoop", "Microtube Array")
"""Enough for any TW thruster but the Colliding FRC."""

SIXES = (6,) * 4
SPECIALISTS = ("Biomechs", "Svalbard Caretakers", "Malcolm")
FRC = ("Colliding FRC", GENERATOR, "Hula-Hoop", "Pebble Bed Fission", "Fast-Neutron Fission")
MEDUSA = ("Solem Medusa", GENERATOR)


def futures_game(dice=SIXES, options="", preset="futures", **entries):
    return scene(dice, preset=preset, options=options.split(), **entries)


def stars(*filled):
    """A position's state, from (seat, Future) pairs. A third item busts the star."""
    return {"stars": {"filled": [{"seat": s, "future": f, "busted": bool(rest)} for s, f, *rest in filled]}}


def outpost(at, *cards):
    return {"outposts": [stack(at, *cards)]}


def freighter(at, *cards):
    return {"freighter": stack(at, *cards)}


def achieved(play, seat="red"):
    return play.view[Stars].of(seat)


def points(play, seat="red"):
    return {line.label: line.points for line in score(play.view, seat)}


def time_out(play):
    """Give the time-out answer to everything that is being asked."""
    while play.game.decisions:
        asked = play.game.decisions[0]
        play.do(Answer(asked.id, asked.timeout), asked.seats[0])
    return play


class Case(NamedTuple):
    """`miss` replaces some of Red's holdings, or of the `world`, so that only `key` is unmet."""

    red: dict
    key: str
    miss: dict
    world: dict = {}

    def play(self, *, missing=False, dice=SIXES, options=""):
        red, world = dict(self.red), dict(self.world)
        for name, value in self.miss.items() if missing else ():
            (world if name in world else red)[name] = value
        return futures_game(dice, options, red=red, **world)


def _comet(colonist):
    return Case(
        {"factories": ["encke"], **outpost("encke", colonist, *MEDUSA)},
        "engine",
        outpost("encke", colonist, "Mini-Mag Orion Z-Pinch Fission", GENERATOR),
    )


def _starship(engine, tanks, *crew):
    return {"rocket": stack("sol-exit-oort", *engine, *crew, tanks=tanks, grade="isotope")}


_ANTIPROTON = "Antiproton Sail and Harvester"
_LENS = freighter("mars-north-pole", "Archimedes Palmer Lens")
_CANDLE = outpost("uranus-aerostat", "Zubrin-GDM", *SUPPORTS, "Malcolm")
_BLACK_HOLE = ("Amat-Initiated H-B Magnetic-Inertial", *SUPPORTS, "Cryo Librarians")
_PROTIUM = ("Crossfire H-B Focus Fusion", GENERATOR, "Rental Body Guild", "Kaluga Naniteers")

CASES = {
    "antimatter-creation": Case(
        {"factories": ["toro"], "wts": 9, **freighter("toro", _ANTIPROTON), **outpost("toro", "Iceworms")},
        "performer",
        outpost("toro", "Islamic Refugees"),
    ),
    "beanstalk": Case(
        {
            "factories": ["pluto", "charon"],
            "achievements": ["Space Tourism"],
            **freighter("leo", "D-Nanotube Dirt Launcher"),
        },
        "venture",
        {"achievements": ["Space Pharmacy"]},
    ),
    "beehive-ark": Case(
        {"factories": ["holmes"], **freighter("holmes", "KESTS Hoop Dirt Launcher", "Smart Pets")},
        "performer",
        freighter("holmes", "KESTS Hoop Dirt Launcher", "Malcolm"),
        {"emancipator": "orange"},
    ),
    "climate-mirror-terraform": Case(
        {"factories": ["mars-north-pole"], "bernal": promoted("mars-north-pole", "Malcolm"), **_LENS},
        "humans",
        {"hand": ["crew"]},
    ),
    "planet-hunt": Case(
        {"factories": ["sedna"], **freighter("leo", "Fission GCR")},
        "sedna",
        {"factories": [], "claims": ["sedna"]},
    ),
    "spacefaring": Case(
        {
            "factories": ["ceres", "minerva", "aegis"],
            "bernal": promoted("gefion-family-heo"),
            **freighter("leo", "Z-Pinch 3He-D Target Fusion"),
        },
        "hydration",
        {"factories": ["ceres", "minerva", "miahelena"]},
    ),
    "star-wisp": Case(
        {
            "factories": ["quaoar", "io-loki"],
            "cubes": ["em-sunlens"],
            **freighter("leo", "Magnetic Mirror Beam-Rider"),
        },
        "sunlens",
        {"cubes": ["sol-earth-l2"]},
    ),
    "artificial-consciousness": Case(
        {"factories": ["quaoar"], **outpost("quaoar", "Renaissance Man")},
        "star",
        {"state": stars(("orange", "seti"))},
        {"state": stars(("orange", "seti", "busted"))},
    ),
    "footfall": _comet("Eugenic Pilgrims"),
    "neo-mines": Case(
        {"claims": ["hathor", "apophis", "eros"], **outpost("eros", "Alchemist Aviatrices")},
        "mines",
        {"claims": ["hathor", "apophis", "gaspra"]},
    ),
    "new-venus": _comet("Wet-Nano Seed Sail"),
    "pan-sapiens": Case(
        outpost("eros", "Group Mind Immortalists"),
        "assimilations",
        {"orange": outpost("eros", "Smart Pets")},
        {"orange": outpost("eros", "Smart Pets", "Squid Turing")},
    ),
    "revolution": Case(
        outpost("eros", "New Attica Secessionists", "Malcolm", "Biomechs"),
        "war",
        {"politics": "anarchy-se"},
        {"politics": "war-n"},
    ),
    "seti": Case(
        {"factories": ["hektor", "patroclus"], **outpost("eros", "Blue Goo Sybonts")},
        "trojan",
        {"factories": ["hektor", "achilles"]},
    ),
    "supreme-cult-leader": Case(
        {"wts": 9, **outpost("eros", "Josephson Implants", "Juiced Cosmonauts")},
        "ballots",
        outpost("eros", "Josephson Implants", "Juiced Cosmonauts", "Malcolm"),
    ),
    "time-vault": Case(
        {"factories": ["sao"], "bernal": promoted("sao", "Cryo Librarians")},
        "place",
        {"factories": ["setebos"], "bernal": promoted("setebos", "Cryo Librarians")},
    ),
    "uplift": Case(
        {"factories": ["quaoar"], **outpost("quaoar", "Creeper Neogen", "Svalbard Caretakers")},
        "emancipator",
        {"emancipator": "orange"},
        {"emancipator": "red"},
    ),
    "von-neumann": Case(
        {"factories": ["eros"], **outpost("eros", "Neumann Matter", "Smart Pets")},
        "robots",
        outpost("eros", "Neumann Matter", "Malcolm"),
        {"emancipator": "orange"},
    ),
    "daedalus": Case(
        {
            "factories": ["saturn-aerostat", "uranus-aerostat", "huya"],
            **outpost("eros", "Daedalus 3He-D Inertial Fusion", *SUPPORTS),
        },
        "card",
        outpost("eros", "Daedalus 3He-D Inertial Fusion", GENERATOR),
    ),
    "enzmann-starship": Case(_starship(FRC, 8, *SPECIALISTS), "tanks", _starship(FRC, 7, *SPECIALISTS)),
    "fusion-candle": Case(
        {"colonies": ["miranda", "puck"], **_CANDLE}, "colonies", {"colonies": ["miranda", "nereid"]}
    ),
    "lithiated-ammonia-starship": Case(
        _starship(MEDUSA, 8, *SPECIALISTS),
        "colonists",
        _starship(MEDUSA, 8, "Biomechs", "Svalbard Caretakers", "Juiced Cosmonauts"),
    ),
    "mass-beam": Case(
        {
            "factories": ["mercury-north-pole", "venus-aerostat", "io-loki"],
            **outpost("eros", "Dusty Plasma", *SUPPORTS),
        },
        "venus",
        {"factories": ["mercury-north-pole", "io-gish-bar", "io-loki"]},
    ),
    "mini-black-hole-creation": Case(
        {"factories": ["eros"], **outpost("eros", *_BLACK_HOLE)},
        "place",
        {"factories": ["ida"], **outpost("ida", *_BLACK_HOLE)},
    ),
    "protium-fusion": Case(
        outpost("eros", *_PROTIUM, "Renaissance Man"), "promoted", outpost("eros", *_PROTIUM, "Malcolm")
    ),
}
