"""Each of the 84 faces is flown to fulfilment by real moves: from LEO by a very strong rocket, save one.

The isobank and augmentations are stand-ins here. Their own packages test these faces with the real ones.
"""

from functools import cache

import pytest

from rules.components.contracts import COMPANY, QUALITIES
from rules.engine import Answer
from rules.modules.colonization.sunspots import sector
from rules.modules.contracts import hooks
from rules.modules.contracts.places import TESTS
from rules.modules.contracts.progress import Fulfil
from rules.planning import routes
from rules.planning.errands import errands
from rules.solar.stacks.transfer import Transfer
from rules.solar.turn import begin_turn
from tests.rules.solar.scenes import stack
from tests.support.contracts import carrying, change, fulfilled, job, tow, with_hooks
from tests.support.expansions import EVERY_MODULE, GENERATOR, haul, promoted
from tests.support.game import BOARD, CARDS, card

FACES = [face for each in CARDS.of_kind("contract") for face in each.faces.values()]
COLONIST, OTHER_COLONIST = "Botany Bay Convicts", "Malcolm"

SETTINGS = {
    "Home on Lagrange": {"bernal": {"at": "ceres"}, "factories": ["ceres"]},
    "Extreme Sports": {"cargo": ["crew"], "factories": ["icarus"]},
    "Goo Spores": {"cargo": [COLONIST]},
    "Fugitive": {"colonies": ["deimos"]},
    "Daedalus Starship Research": {"cargo": ["Dense Plasma H-B Focus Fusion", GENERATOR]},
    "Beehive": {"cargo": ["Flywheel Tractor", "CVD Molding", GENERATOR], "world": {"busted": ["deimos"]}},
    "Cyborg Transhumans": {"cargo": [COLONIST]},
    "Planetary Rail Network": {"colonies": ["mars-arsia-caves", "mars-hellas-glaciers"]},
    "Subnubilar Zeppelin": {"colonies": ["venus-aerostat"]},
    "Rescue Team": {"cargo": ["crew"]},
    "Mercury Sunset Convoy": {
        "cargo": [COLONIST, "Flywheel Tractor", GENERATOR],
        "colonies": ["mercury-north-pole"],
    },
    "Skyhook": {"factories": ["phobos"]},
    "Junket": {"colonies": ["deimos", "phobos"]},
    "Spaceborn Political Rally": {"cargo": [COLONIST]},
    "Drug Smuggling": {"colonies": ["deimos"]},
    "Chipjack": {"cargo": [COLONIST, OTHER_COLONIST]},
    "Isotope Fueling Station": {"factories": ["charon"], "isotope": BOARD.sites["charon"].spectral},
    "Rival Isobank": {"factories": ["charon"]},
    "Life Support Reconfig Team": {"bernal": {"at": "deimos"}, "factories": ["deimos"]},
    "Life Support Test Protocol": {"bernal": promoted("1203a")},
}
"""What must exist before a contract has anywhere to go, or must come along."""

REST_OF_EXODUS = (
    hooks.ISOBANK.on(lambda view, _: hooks.Isobank("deimos", "orange")),
    hooks.AUGMENTED.on(lambda view, _, piece: CARDS[piece.card].kind == "colonist"),
    hooks.SPACEBORN.on(lambda view, _, piece: True),
)


@cache
def ways_from(start):
    return routes(BOARD, start, 14, "years")


def fly_in_a_new_turn(play, path, season="", flown=tow):
    def wait(table):
        table.game.year += 1
        while season and sector(table) != season:
            table.game.year += 1
        begin_turn(table, "red")

    change(play, wait).do(flown(" ".join(path)))


def finish(play):
    if job(play):
        play.do(Fulfil())
    while play.view.blocking:
        asked = play.view.blocking[0]
        play.do(Answer(asked.id, asked.timeout), asked.seats[0])


def test_4a2_there_are_42_cards_in_four_decks_and_every_term_has_a_test():
    decks = [each.front.contract.deck for each in CARDS.of_kind("contract")]
    assert sorted(map(decks.count, set(decks))) == [6, 12, 12, 12]
    assert len(FACES) == 84
    assert all(face.contract.late_fee == -(-face.contract.advance // 3) for face in FACES)
    assert set(TESTS) == set(QUALITIES)
    assert {need for face in FACES for step in face.contract.steps for need in step.company} == set(COMPANY)


@pytest.mark.parametrize(
    "face", [f for f in FACES if f.name != "Ring Industrialization"], ids=lambda f: f.name
)
def test_4b4_it_can_be_fulfilled_on_this_board(face):
    setting = dict(SETTINGS.get(face.name, {}))
    modules = EVERY_MODULE if "bernal" in setting else "colonist gw-thruster"
    cargo = setting.pop("cargo", [])
    play = carrying(
        "leo", face.name, *cargo, modules=modules, dice=[2] * 99, contract={"due": 999}, **setting
    )
    if {"isobank", "augmentations", "spaceborn"} & set(face.contract.requires):
        with_hooks(play, *REST_OF_EXODUS)
    (errand,) = errands(play.view, "red", face.contract.steps, "leo", 18, most=1)
    timed = [term.values[0] for step in face.contract.steps for term in step.terms if term.name == "sector"]
    moves, at = [], "leo"
    for stop in errand.stops:
        if stop in BOARD.neighbours[at] and moves and len(errand.stops) > 3:
            moves[-1] += (stop,)
        else:
            moves += ways_from(at)[stop].moves
        at = stop
    for move in moves:
        site = BOARD.sites.get(move[-1])
        fly_in_a_new_turn(play, move, site and (site.synodic or "".join(timed)))
    if errand.dash:
        fly_in_a_new_turn(play, errand.dash, "blue")
    finish(play)
    assert fulfilled(play) == [face.name]


def test_4b4_ring_industrialization_is_flown_by_the_freighter():
    steps = CARDS[card("Beehive")].faces["gold"].contract.steps
    play = carrying("leo", None, modules="freighter")
    errand = errands(play.view, "red", steps, "leo", 1, most=1)[0]
    hold = stack(errand.stops[0], "Fission GCR", "Ring Industrialization")
    play = carrying(errand.stops[0], None, modules="freighter", freighter=hold)
    assert fulfilled(play.do(haul(" ".join(errand.dash)))) == ["Ring Industrialization"]
    play = carrying(errand.stops[0], None, modules="freighter", freighter=hold)
    play.do(Transfer((card("Beehive"),), "rocket")).do(tow(" ".join(errand.dash)))
    assert "lacks your freighter" in play.refused(Fulfil()).reason
