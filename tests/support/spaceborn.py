"""Shorthand for tests of the Spaceborn module."""

from rules.modules.spaceborn.chits import augmentations
from rules.modules.spaceborn.implant import Implant
from rules.solar.stacks import cargo
from tests.rules.solar.scenes import scene
from tests.support.expansions import CALM
from tests.support.game import card

EVERY_ICON = ["Closest Planet", "Solar Observatory", "Search for Life Center"]
"""Enterprises that have all six cybernetics icons between them."""


def game(worn=None, dice=CALM, modules="", state=None, **entries):
    """`worn` gives each colonist's chits, separated by spaces."""
    chits = {card(name): words.split() for name, words in (worn or {}).items()}
    state = {"augmentations": {"worn": chits}, **(state or {})}
    options = ["contracts", "spaceborn", *modules.split()]
    return scene(dice, preset="futures", options=options, state=state, **entries)


def clinic(*colonists, worn=None, world=None, **holdings):
    """Red's colonists are in the Bernal at home, and Red has a colony and every icon."""
    red = {"bernal": {"cards": list(colonists)}, "colonies": ["ceres"], "enterprises": EVERY_ICON}
    return game(worn, red=red | holdings, **(world or {}))


def implant(name, *chits):
    return Implant(tuple((chit, card(name)) for chit in chits))


def chits(play, name):
    return augmentations(play.view, card(name))


def face(play, name):
    return cargo.face_of(play.view, cargo.locate(play.view, card(name))[1])


def colonists(play, seat="red"):
    return sorted(cargo.face_of(play.view, p).name for _, p in cargo.in_play(play.view, seat, "colonist"))
