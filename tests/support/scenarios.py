"""Shorthand for tests of the solitaires and variants."""

from rules.catalogue import Setup, new_game
from rules.components import shipped_sheets
from rules.engine import Chance
from rules.solar.ending import goals
from rules.solar.scoring import score
from tests.rules.solar.scenes import scene
from tests.support.expansions import CALM
from tests.support.game import Play

MASS_BEAM = {
    "factories": ["mercury-north-pole", "venus-aerostat", "io-loki"],
    "outposts": [{"at": "io-loki", "cards": ["Dusty Plasma", "Microtube Array (heavy)"]}],
}
"""Holdings that achieve a TW thruster's Future at once."""


def scenario(preset, dice=CALM, options="", **entries):
    return scene(dice, preset=preset, options=options.split(), **entries)


def from_set_up(preset, *colours, options="", dice=(), side="legacy"):
    play = Play()
    setup = Setup(preset, tuple(options.split()), dict.fromkeys(colours, side), first=colours[0])
    play.last = new_game(setup, Chance.from_number(1, tuple(dice)), shipped_sheets())
    play.state = play.last.state
    return play


def points(play, seat="red"):
    return {line.label: line.points for line in score(play.view, seat)}


def goal_text(play, seat="red"):
    return " ".join(goal.text for goal in goals(play.view, seat))
