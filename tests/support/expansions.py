"""Shorthand for tests of the Freighter, Bernal, Colonist and GW Thruster modules."""

from rules.engine import warnings_for
from rules.solar.flight.launch import Launch, ignite
from rules.solar.stacks import cargo
from tests.rules.solar.scenes import fly, scene
from tests.support.game import card

EVERY_MODULE = "freighter bernal colonist gw-thruster"
GENERATOR = "Superconducting Adductor"
"""Mass 1, electric and pulsed, with no needs and no effect on thrust."""

CALM = (2,) * 30
"""Dice that survive every hazard and make every event an Inspiration."""


def game(modules, dice=CALM, **entries):
    return scene(dice, preset="colonization", options=modules.split(), **entries)


def promoted(at="home", *cards, **fuel):
    return {"at": at, "promoted": True, "cards": [GENERATOR, *cards], **fuel}


def haul(path, craft="freighter", **choices):
    return fly(path, craft=craft, **choices)


def drive(play, craft="freighter", thruster=None, **launch):
    return ignite(play.view, play.stack(craft), Launch(thruster and card(thruster), **launch)).drive


def side(play, name):
    """The side up of a card in play, or None if it is not in a stack."""
    return next((piece.side for _, piece in cargo.in_play(play.view) if piece.card == card(name)), None)


def warned(play, action):
    return " ".join(warnings_for(play.view, play.game.active, action))
