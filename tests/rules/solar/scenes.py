"""Shorthand for writing positions and moves in tests of the rules."""

import json

from rules.solar.factions import COLOURS
from rules.solar.flight.fly import Fly
from rules.solar.flight.launch import Launch
from rules.solar.sites.claims import Claim, Claims
from tests.support.game import Play, card

CREW = "crew-red"
NINE_SITES = ["eros", "toro", "ivar", "yorp", "nyx", "nereus", "oljato", "cruithne", "phobos"]


def scene(dice=(), **entries):
    """Colours are seats, in playing order; other keywords are the position's own keys."""
    seats = {colour: entries.pop(colour) for colour in list(entries) if colour in COLOURS}
    document = {**entries, "seats": seats or {"red": {}}}
    return Play("\n".join(f"{key} = {_toml(value)}" for key, value in document.items()), dice)


def stack(at, *cards, **fuel):
    return {"at": at, "cards": list(cards), **fuel}


def rocket(at, *cards, dice=(), tanks=None, wet_mass=None, grade=None, **holdings):
    """Red's rocket, with anything else that Red holds, against an idle rival."""
    fuel = {"tanks": tanks, "wet_mass": wet_mass, "grade": grade}
    given = {key: value for key, value in fuel.items() if value is not None}
    return scene(dice, red={"rocket": stack(at, *cards, **given), **holdings})


def fly(path, thruster=None, *, craft="rocket", hazards="roll", drops=(), **launch):
    engine = thruster if thruster is None or thruster.startswith("crew-") else card(thruster)
    return Fly(craft, tuple(path.split()), Launch(engine, **launch), hazards, tuple(drops))


def cards(*names):
    return tuple(name if name.startswith("crew-") else card(name) for name in names)


def aboard(play, stack_id="rocket", seat=None):
    return tuple(piece.card for piece in play.stack(stack_id, seat).cards)


def claim(play, site) -> Claim | None:
    return play.view[Claims].held.get(site)


def rolled(play):
    return [roll.value for roll in play.last.rolls]


def announced(play, kind):
    return [event for event in play.last.events if event.kind == kind]


def _toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{json.dumps(key)} = {_toml(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_toml, value)) + "]"
    return json.dumps(value)
