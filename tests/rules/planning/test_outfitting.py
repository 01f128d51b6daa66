import random
from itertools import product

import pytest

from rules.planning import Fitting, design, imagined_rocket
from rules.planning.outfitting import outfitting
from rules.solar.flight.launch import launches
from rules.solar.hooks import Use
from rules.solar.stacks import cargo
from tests.support.expansions import game, promoted
from tests.support.game import CARDS

TOPS = {"generator": ["Rankine MHD"], "reactor": ["Project Orion"], "radiator": ["Qu Tube"]}
SUPPORTS = [card for kind in TOPS for card in CARDS.of_kind(kind)]


def fit(*names):
    return [Fitting(*CARDS.face_names.find(name.rstrip("+")), name.endswith("+")) for name in names]


def holding(*hand, modules="", **red):
    return game(modules, red={"hand": list(hand), "wts": 20, **red}, decks=TOPS)


def test_one_chain_runs_the_thruster_the_robonaut_and_the_refinery():
    play = holding("In-Core Thermionic", "Fast-Neutron Fission", "Mo/Li Heat Pipe")
    found = outfitting(play.view, "red", fit("Ponderomotive VASIMR", "Free Electron Laser", "CVD Molding"))
    assert list(found.dead.values()) == [["a pulsed generator"]] * 2
    (outfit,) = found.outfits
    assert list(outfit.supports) == fit(
        "In-Core Thermionic", "Fast-Neutron Fission", "Mo/Li Heat Pipe+", "Qu Tube"
    )
    assert outfitting(play.view, "red", outfit.cards) == ({}, {}, (), [])


def test_afterburning_saves_the_heavy_end_and_the_other_way_is_offered_too():
    play = holding("In-Core Thermionic", "Fast-Neutron Fission", "Mo/Li Heat Pipe")
    hot, cool = outfitting(play.view, "red", fit("Ponderomotive VASIMR")).outfits
    assert (hot.mass, list(hot.vented), cool.mass, cool.vented) == (2, fit("Ponderomotive VASIMR"), 3, ())


def test_what_no_support_on_offer_mends_is_named():
    found = outfitting(holding().view, "red", fit("Metastable Helium"))
    assert (list(found.hopeless.values()), found.outfits) == ([["an exotic reactor"]], [])


def test_a_promoted_bernal_keeps_its_generator():
    play = holding("Cascade Photovoltaic", modules="bernal", bernal=promoted())
    (outfit,) = outfitting(play.view, "red", fit("Hall Effect")).outfits
    assert list(outfit.supports) == fit("Cascade Photovoltaic")


@pytest.mark.parametrize("seed", range(25))
def test_no_set_of_supports_is_lighter_than_the_one_suggested(seed):
    dice = random.Random(seed)
    hand = dice.sample([card for card in SUPPORTS if [card.front.name] not in TOPS.values()], 4)
    thruster = dice.choice([card.front for card in CARDS.of_kind("thruster") if card.front.needs])
    view, engine = holding(*(card.id for card in hand)).view, Fitting(thruster.card, thruster.side)
    pool = [*(Fitting(card.id, "white") for card in hand), *fit(*(top for (top,) in TOPS.values()))]
    ends = [[None, each, *[each._replace(heavy=True)] * bool(each.face(view).heavy)] for each in pool]
    masses = []
    for picks in product(*ends):
        supports = [each for each in picks if each]
        mass = cargo.mass_of(view, [each.piece("red") for each in supports])
        if mass < min(masses, default=20):
            rockets = (imagined_rocket(view, "red", [engine, *supports], tanks) for tanks in (0, 1, 2))
            masses += [mass] * any(any(launches(view, rocket)) for rocket in rockets)
    outfits = outfitting(view, "red", [engine]).outfits
    if masses:
        assert outfits[0].mass == min(masses)
    for outfit in outfits:
        rocket = imagined_rocket(view, "red", outfit.cards)
        assert not cargo.lacks(view, rocket, rocket.cards[0], Use("move", bool(outfit.vented)))


def test_a_radiator_in_orbit_can_be_lightened_but_never_made_heavy():
    play = holding("Mo/Li Heat Pipe", "Mirror Steamer")
    for cards, cost in (("Mo/Li Heat Pipe+", 2), ("Mo/Li Heat Pipe", 0)):
        made = design(play.view, "red", fit("Mirror Steamer", cards), tanks=0)
        for action in made.building.actions:
            play.do(action)
        assert (made.cost, play.stack().tank) == (cost, made.rocket.tank)
    assert design(play.view, "red", fit("Mo/Li Heat Pipe+")).building.obstacle.rule == "O4"
