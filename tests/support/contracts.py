"""Shorthand for tests of the Contracts module."""

from dataclasses import replace

from rules.catalogue import ruleset
from rules.components import Cards, shipped_sheets
from rules.corrections.figures import Correction, corrected
from rules.engine import Module, Ruleset, run
from rules.modules.contracts.ledger import Ledger
from rules.solar.stacks.model import Stacks
from tests.rules.solar.scenes import fly, scene, stack
from tests.support.expansions import CALM
from tests.support.game import CARDS, card

FREEDOM, HONOR, EQUALITY = "individuality-freedom", "honor-unity", "equality-authority"
TUG = "Cermet NERVA"
"""With `refit`, a thruster of thrust 18 that needs neither fuel nor supports."""


def game(modules="", dice=CALM, **entries):
    return scene(dice, preset="contracts", options=modules.split(), **entries)


def carrying(at, name, *cargo, modules="", dice=CALM, world=None, **holdings):
    """Red's tug, with a contract aboard. `world` gives the position's other keys."""
    red = {"rocket": stack(at, TUG, *filter(None, [name]), *cargo), **holdings}
    return refit(game(modules, dice, red=red, **(world or {})))


def tow(path, **choices):
    return fly(path, TUG, **choices)


def face(name):
    card_id, side = CARDS.face_names.find(name)
    return CARDS[card_id].faces[side]


def job(play, seat="red"):
    return play.view[Ledger].jobs.get(seat)


def fulfilled(play, seat="red"):
    owned = play.view[Ledger].enterprises.get(seat, [])
    return [play.view[Cards][each.card].faces[each.side].name for each in owned]


def change(play, how):
    """An unchecked change to the game, after which play settles."""
    play.last = run(play.state, how)
    play.state = play.last.state
    return play


def moved(play, at):
    def move(table):
        table[Stacks].need("red", "rocket").at = at

    return change(play, move)


def with_hooks(play, *bindings):
    """Stands in for the modules that answer these hooks."""
    rules = play.state.rules
    modules = [*rules.modules, Module("stand-in", "Stand-in", "", hooks=bindings)]
    play.state = replace(play.state, rules=Ruleset(modules, rules.sheets, ruleset))
    return play


def refit(play, sheets=None):
    play.state = replace(play.state, rules=ruleset(tuple(play.game.modules), sheets or TUG_SHEETS))
    return play


def altered(sheets, sheet, name, **cells):
    row = f"{card(name)} {face(name).side}"
    corrections = [Correction(sheet, row, name, column, "", value) for column, value in cells.items()]
    return corrected(sheets, corrections, "test")


TUG_SHEETS = altered(
    shipped_sheets(), "cards/thrusters.csv", TUG, thrust="18", fuel="0", needs="", rad_hard="20", mass="0"
)
