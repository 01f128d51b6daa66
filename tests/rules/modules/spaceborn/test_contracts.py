"""The contracts that need augmented colonists or spaceborn, and the enterprises that help them."""

import pytest

from rules.modules.contracts import hooks
from rules.modules.contracts.partners import Partner
from rules.modules.contracts.progress import Fulfil
from rules.modules.spaceborn.exomigration import BuryColonist
from rules.solar.operations.income import Income
from rules.solar.operations.produce import Produce
from rules.solar.stacks.model import Stacks
from rules.solar.turn import Turn
from tests.rules.solar.scenes import stack
from tests.support.contracts import TUG_SHEETS, altered, change, fulfilled, job, moved, refit, with_hooks
from tests.support.expansions import GENERATOR, promoted
from tests.support.game import card
from tests.support.spaceborn import EVERY_ICON, chits, clinic, colonists, game, implant

ISOBANK = hooks.ISOBANK.on(lambda view, _: hooks.Isobank("deimos", "orange"))


def arrive(contract, at, *cargo, worn=None, world=None, **holdings):
    red = {"rocket": stack("eros", contract, *cargo), **holdings}
    return moved(with_hooks(game(worn, red=red, **(world or {})), ISOBANK), at)


@pytest.mark.parametrize(
    ("contract", "at", "cargo", "colonies"),
    [
        ("Goo Spores", "ceres", [], []),
        ("Cyborg Transhumans", "deimos", [], []),
        (
            "Mercury Sunset Convoy",
            "mercury-north-pole",
            ["Flywheel Tractor", GENERATOR],
            ["mercury-north-pole"],
        ),
        ("Chipjack", "io-loki", ["Biomechs"], []),
    ],
)
def test_4b4_it_is_fulfilled_with_an_augmented_colonist_and_not_with_a_plain_one(
    contract, at, cargo, colonies
):
    assert "augmented" in arrive(contract, at, "Malcolm", *cargo, colonies=colonies).refused(Fulfil()).reason
    play = arrive(contract, at, "Malcolm", *cargo, colonies=colonies, worn={"Malcolm": "jars"})
    assert fulfilled(play.do(Fulfil()) if job(play) else play) == [contract]


def test_4b2_the_rally_needs_a_spaceborn_and_brings_another_in_its_place():
    rally = "Spaceborn Political Rally"
    assert "spaceborn" in arrive(rally, "deimos", "Cobots").refused(Fulfil()).reason
    world = {"decks": {"spaceborn": ["Prehensilists"]}}
    play = arrive(rally, "deimos", "Teleoperators", colonies=["ceres"], world=world).do(Fulfil())
    play.answer("red", "spaceborn")
    assert colonists(play) == ["Prehensilists"] and play.stack("outpost-1").at == "deimos"


def test_4b2_r4_a_robot_cannot_make_way_for_a_human_at_the_limit():
    world = {"decks": {"spaceborn": ["Prehensilists"]}}
    cargo = ("Teleoperators", "Cobots")
    play = arrive("Spaceborn Political Rally", "deimos", *cargo, colonies=["ceres"], world=world)
    assert colonists(play.do(Fulfil())) == ["Cobots", "Prehensilists"]


def test_4b4c_the_books_test_protocol_takes_a_promoted_bernal_and_an_augmented_colonist_there_and_back():
    protocol = "Life Support Test Protocol"
    steps = "site zone=saturn with=promoted-bernal with=augmented; return"
    sheets = altered(TUG_SHEETS, "cards/contracts.csv", protocol, destination=steps)

    def tour(worn):
        play = refit(game({"Malcolm": worn}, red={"bernal": promoted("home", protocol, "Malcolm")}), sheets)
        home = play.stack("bernal").at
        for at in ("phoebe", home):
            change(play, lambda table, at=at: setattr(table[Stacks].need("red", "bernal"), "at", at))
        return play

    assert fulfilled(tour("jars")) == [protocol] and not fulfilled(tour(""))


def test_4b8_a_partners_icon_makes_the_fourth_implant_at_a_rivals_bernal():
    red = {"colonies": ["ceres"], "rocket": stack("deimos", "Malcolm")}
    green = {"enterprises": ["Hubris"], "bernal": {"at": "deimos"}, "factories": ["deimos"]}
    play = game({"Malcolm": "isotope shield warden"}, red=red, green=green)
    assert "no icons" in play.refused(implant("Malcolm", "jars")).reason
    play.do(Income()).do(Partner(card("Hubris"))).answer("green", "allow").next_year()
    play.do(implant("Malcolm", "jars")).answer("green", "price", 2).answer("red", "pay")
    assert len(chits(play, "Malcolm")) == 4


@pytest.mark.parametrize("enterprise", [["Chipjack"], []])
def test_chipjack_lets_a_colony_host_implants(enterprise):
    play = clinic(enterprises=EVERY_ICON + enterprise, outposts=[stack("ceres", "Malcolm")])
    assert bool(play.offers(type(implant("Malcolm")))) == bool(enterprise)


def test_the_test_protocol_makes_every_implant_free():
    play = clinic("Malcolm", enterprises=[*EVERY_ICON, "Life Support Test Protocol"])
    assert not play.do(implant("Malcolm", "jars")).do(implant("Malcolm", "shield")).view[Turn].operations


def test_deep_freeze_buries_a_queues_top_card_once_a_turn_and_before_a_free_draw():
    world = {"decks": {"spaceborn": ["Smart Pets", "Teleoperators", "Prehensilists"]}}
    assert not clinic(world=world).offers(BuryColonist)
    play = clinic("Malcolm", enterprises=["Deep Freeze"], hand=["Cobots"], world=world)
    assert "already" in play.do(BuryColonist("spaceborn")).refused(BuryColonist("colonist")).reason
    play.do(Produce("cobots", "ceres", "outpost")).answer("red", "bury")
    assert colonists(play) == ["Cobots", "Prehensilists"]
