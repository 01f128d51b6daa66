"""Implants, the six chits and parenthood (4D3-4D6)."""

import pytest

from rules.engine import Refusal
from rules.modules.colonist.poaching import HostileRecruit
from rules.modules.colonization.ffts import RefuelFfts, ffts
from rules.modules.colonization.radiation import rad_hard
from rules.modules.colonization.sunspots import sector
from rules.modules.combat.forces import muster
from rules.modules.spaceborn.augments import JarIndustrialize
from rules.modules.spaceborn.chits import Augmentations
from rules.modules.spaceborn.implant import Implant, spare_chits
from rules.solar.operations.prospect import Prospect
from rules.solar.stacks import cargo
from rules.solar.stacks.scrap import Decommission
from rules.solar.turn import EndTurn
from tests.rules.solar.scenes import NINE_SITES, cards, claim, stack
from tests.support.contracts import change
from tests.support.expansions import GENERATOR, side
from tests.support.game import card
from tests.support.spaceborn import chits, clinic, colonists, face, game, implant

VATICAN = "Vatican Observers"


def test_4d4_two_hearts_and_a_triangle_implant_one_of_each_in_one_operation():
    play = clinic(VATICAN, enterprises=["New Horizons", "Artemis", "Largest Object"])
    assert play.refused(implant(VATICAN, "life-support", "life-support")).rule == "4D4"
    assert "has the shield icon" in play.refused(implant(VATICAN, "shield")).reason
    play.do(implant(VATICAN, "life-support", "isotope"))
    assert chits(play, VATICAN) == ["life-support", "isotope"] and not spare_chits(play.view, "red")


def test_4d4_one_operation_serves_several_colonists_in_one_space_and_each_chit_once():
    play = clinic("Cobots", "Teleoperators", outposts=[stack("eros", "Smart Pets")])
    assert "one space" in play.refused(Implant((("jars", "cobots"), ("shield", "smart-pets")))).reason
    assert "Eros has none" in play.refused(implant("Smart Pets", "jars")).reason
    assert "not one" in play.refused(Implant((("jars", "crew-red"),))).reason
    play.do(Implant((("jars", "cobots"), ("shield", "teleoperators")))).next_year()
    assert "is on Cobots" in play.refused(implant("Teleoperators", "jars")).reason


def test_4d4b_it_needs_a_colony():
    assert "need a colony" in clinic("Malcolm", colonies=[]).refused(implant("Malcolm", "jars")).reason


@pytest.mark.parametrize(("name", "why"), [("Cobots", "a robot"), ("Teleoperators", "spaceborn")])
def test_4d1b_robots_and_spaceborn_are_sterile(name, why):
    assert f"is {why}" in clinic(name).refused(implant(name, "life-support")).reason


def test_4d5a_so_is_a_colonist_in_jars():
    play = clinic("Malcolm", worn={"Malcolm": "jars"})
    assert "in jars" in play.refused(implant("Malcolm", "life-support")).reason


@pytest.mark.parametrize(
    ("refinery", "worn", "tanks"),
    [((), "", 2), ((), "isotope", 3), (("Femtochemistry",), "", 4), (("Femtochemistry",), "isotope", 5)],
)
def test_4d3a_the_isotope_chit_adds_one_to_the_turns_refuels_and_is_not_multiplied(refinery, worn, tanks):
    supports = ["Penning Trap", GENERATOR, "Ti/K Heat Pipe (heavy)"] * bool(refinery)
    red = {"factories": ["ceres"], "outposts": [stack("ceres", "Teleoperators", *refinery, *supports)]}
    play = game({"Teleoperators": worn}, red=red)
    for _ in ("crew", "miner"):
        play.do(RefuelFfts("factory", "isotope", craft="outpost-1"))
    assert len(ffts(play.view, play.stack("outpost-1"), "isotope")) == tanks


def test_4d3a_the_isotope_chit_must_be_at_the_factory():
    red = {"factories": ["ceres"], "outposts": [stack("ceres", "crew")], "leo": ["Malcolm"]}
    play = game({"Malcolm": "isotope"}, red=red).do(RefuelFfts("factory", "isotope", craft="outpost-1"))
    assert len(ffts(play.view, play.stack("outpost-1"), "isotope")) == 1


@pytest.mark.parametrize(("worn", "lacks"), [("", ["a pulsed generator"]), ("battery", [])])
def test_4d3b_the_battery_is_a_pulsed_generator(worn, lacks):
    play = game({"Malcolm": worn}, red={"rocket": stack("eros", "Dense Plasma H-B Focus Fusion", "Malcolm")})
    assert cargo.lacks(play.view, play.stack(), play.stack().cards[0]) == lacks


def test_4d3c_jars_found_a_colony_with_no_robonaut():
    def on_eros(name, worn):
        red = {"claims": ["eros"], "rocket": stack("eros", name, "CVD Molding", GENERATOR)}
        return game({name: worn}, red=red), JarIndustrialize("eros", card("CVD Molding"), card(name))

    play, build = on_eros("Malcolm", "jars")
    assert play.offers(JarIndustrialize) == [build]
    assert claim(play.do(build), "eros").colony and not colonists(play)
    for name, worn, rule in (("Malcolm", "", "4D3"), ("Cobots", "jars", "4D6")):
        play, build = on_eros(name, worn)
        assert play.refused(build).rule == rule


def test_4d3c_jars_need_a_dome_and_a_stranded_colony_uses_one():
    *settled, site = NINE_SITES[:7]
    red = {"colonies": settled, "claims": [site], "rocket": stack(site, "Malcolm", "CVD Molding", GENERATOR)}
    state = {"stranded": {"domes": {"sedna": {"owner": "red"}}}}
    play = game({"Malcolm": "jars"}, modules="combat", state=state, red=red)
    assert "domes are in use" in play.refused(JarIndustrialize(site, *cards("CVD Molding", "Malcolm"))).reason


def test_4d3e_the_warden_is_a_buggy_of_isru_1_and_leaves_a_raygun_as_printed():
    name = "Heavy Water Survivalists"
    buggy, raygun = (Prospect(card(name), platform, ("deimos",)) for platform in ("buggy", "raygun"))
    red = {"rocket": stack("deimos", name)}
    assert "no buggy" in game(red=red).refused(buggy).reason
    play = game({name: "warden"}, red=red, dice=[1])
    assert "You have ISRU 4" in play.refused(raygun).reason
    assert claim(play.do(buggy), "deimos")


@pytest.mark.parametrize(
    ("worn", "hardness", "weapons"), [("", 3, []), ("shield", 9, ["raygun"]), ("warden", 3, ["buggy"])]
)
def test_4d3f_the_shield_hardens_and_both_it_and_the_warden_are_weapons(worn, hardness, weapons):
    play = game({"Malcolm": worn}, modules="combat", red={"rocket": stack("eros", "Malcolm")})
    assert rad_hard(play.view, play.stack().cards[0]) == hardness
    assert [weapon.platform for weapon in muster(play.view, "red", "eros").weapons] == weapons
    assert not muster(play.view, "red", "ceres").weapons


def test_4d3f_the_shield_never_softens():
    assert (
        face(clinic("Lernaean Warbots", worn={"Lernaean Warbots": "shield"}), "Combat Quadrupeds").rad_hard
        == 10
    )


def test_4d5d_a_child_of_blues_last_year_comes_of_age_promoted_in_the_next_blues_second():
    play = clinic(VATICAN, world={"year": 2}).do(implant(VATICAN, "life-support", "isotope"))
    assert [sector(play.view, ahead) for ahead in (0, 1, 8, 9)] == ["blue", "yellow", "red", "blue"]
    change(play, lambda table: setattr(table.game, "year", 10)).next_year()
    assert play.game.year == 11 and colonists(play) == [VATICAN]
    asked = play.do(EndTurn()).do(EndTurn()).asked("red")
    assert asked.timeout == card(VATICAN) and len(asked.choices) == 14
    play.answer("red", "malcolm")
    assert colonists(play) == ["Renaissance Man"] and chits(play, "Malcolm") == ["life-support", "isotope"]
    assert card(VATICAN) in play.game.decks["colonist"] and not play.view[Augmentations].children


def expecting(name, **red):
    state = {"augmentations": {"worn": {card(name): ["life-support"]}, "children": {card(name): 3}}}
    return game(state=state, year=2, red=red)


def test_4d5d_the_parents_own_card_may_be_the_child_and_its_rocket_keeps_its_fuel():
    play = expecting("Malcolm", rocket=stack("eros", "Malcolm", tanks=3)).do(EndTurn()).do(EndTurn())
    play.answer("red", "malcolm")
    assert side(play, "Malcolm") == "purple" and play.wet_mass("red") == "4" and chits(play, "Malcolm")


def test_4d5c_a_child_too_heavy_for_the_craft_stays_beside_it():
    play = expecting("Malcolm", rocket=stack("eros", "Malcolm", GENERATOR, wet_mass="32"))
    play.do(EndTurn()).do(EndTurn()).answer("red", card("Rock Rats"))
    assert play.stack("outpost-1", "red").at == "eros" and chits(play, "Rock Rats")


def test_4d6c_a_dead_colonists_chits_return_and_its_child_is_lost():
    red = {"rocket": stack("mars-hellas-glaciers", "Malcolm"), "enterprises": ["Hubris"]}
    play = game({"Malcolm": "jars"}, politics="anarchy-n", red=red).answer("red", "peace")
    assert not spare_chits(play.view, "red")
    assert spare_chits(play.do(Decommission(cards("Malcolm"))).view, "red") == ["jars"]
    play = expecting("Malcolm", leo=["Malcolm"]).do(Decommission(cards("Malcolm")))
    assert "child is lost" in play.text and not play.next_year().view.blocking


def test_4d3_an_augmented_colonist_cannot_change_hands():
    seats = {
        "red": {"rocket": stack("eros", "crew")},
        "green": {"rocket": stack("eros", "Juiced Cosmonauts")},
    }
    poach = HostileRecruit(card("Juiced Cosmonauts"), "rocket")
    assert colonists(game(**seats).do(poach)) == ["Juiced Cosmonauts"]
    assert game({"Juiced Cosmonauts": "jars"}, **seats).refused(poach).rule == "4D3"


@pytest.mark.parametrize(
    ("worn", "words"),
    [({"Malcolm": "wings"}, "no augmentation"), ({"Biomechs": "jars"}, "not a colonist in play")],
)
def test_a_position_with_impossible_chits_is_refused(worn, words):
    with pytest.raises(Refusal, match=words):
        clinic("Malcolm", worn=worn)
