"""Shorthand for tests of the isobank and the starshot."""

from rules.modules.isobank.launch import LaunchStarship
from rules.modules.isobank.vault import Vault
from rules.solar.scoring import score
from rules.solar.stacks.model import Stacks
from rules.solar.turn import EndTurn
from tests.rules.solar.scenes import cards, scene, stack
from tests.support.contracts import change
from tests.support.expansions import CALM
from tests.support.game import card

TW = "Dusty Plasma"
"""Base thrust 2, burning M isotope."""

RADIATOR = "Qu Tube (heavy)"
FFT = "isotope FFT"
BERTH, DIRTSIDE = "neptune-nereid-lagrange", "nereid"


def game(bank=None, worn=None, dice=CALM, modules="", state=None, **entries):
    """Unless `bank` says otherwise, everyone has built a GW thruster. `worn` gives each colonist's chits."""
    seats = [name for name in entries if name in ("red", "green", "purple", "white", "orange")]
    chits = {card(name): words.split() for name, words in (worn or {}).items()}
    state = {
        "isobank": {"builders": seats, **(bank or {})},
        "augmentations": {"worn": chits},
        **(state or {}),
    }
    return scene(dice, preset="exodus", options=modules.split(), state=state, **entries)


def founded(deposits=None, red=None, berth=BERTH, site=DIRTSIDE, builders=None, **entries):
    """Red's Bernal is the isobank, over Red's factory."""
    bank = {"banker": "red", "at": berth, "berth": berth, "deposits": deposits or {}}
    bank |= {"builders": builders} if builders else {}
    holdings = {"bernal": {"at": berth}, "factories": [site], "isotope": "S", **(red or {})}
    return game(bank, red=holdings, **{"green": {}, **entries})


def besieged(deposits=None, red=None, worn=None, berth=BERTH, **entries):
    """The same in a war, with all that a starship needs."""
    holdings = {"rocket": stack(berth, TW, RADIATOR, "Malcolm"), **(red or {})}
    entries = {
        "modules": "combat",
        "politics": "War N",
        "worn": {"Malcolm": "jars", **(worn or {})},
        **entries,
    }
    return founded({"red": 8} if deposits is None else deposits, holdings, berth, **entries)


def launch(*more):
    return LaunchStarship(
        cards(TW, "Malcolm") + tuple(m if m.startswith("bernal-") else card(m) for m in more)
    )


def vault(play):
    return play.view[Vault]


def points(play, seat):
    return {line.label: line.points for line in score(play.view, seat)}


def put(play, at, craft="starship", seat="red"):
    """Set a stack down somewhere, with no move."""
    return change(play, lambda table: setattr(table[Stacks].need(seat, craft), "at", at))


def close(play):
    """Play out the last year and its election, up to the first question of the ceremony."""
    while not play.game.result:
        asked = play.view.blocking
        if asked and asked[0].rule == "4E3":
            break
        play.answer(asked[0].seats[0], asked[0].timeout) if asked else play.do(EndTurn())
    return play
