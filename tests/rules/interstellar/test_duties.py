"""Y.2A, Y.2D, Y.3, Y.4I: school, the vats, assignments, ageing and felonies."""

import pytest

from rules.interstellar.ending.scoring import voyage_vp
from rules.interstellar.operations.assignments import Assign, StandDown
from rules.interstellar.operations.duties import PowerDown, Retire, School, Scrap
from rules.interstellar.operations.engineer import Print
from rules.interstellar.operations.network import Wisp
from rules.interstellar.operations.scientist import Eureka, Promote
from rules.interstellar.ship.equipment import drive
from rules.interstellar.turn import EndTurn
from tests.support import voyages as v
from tests.support.game import card
from tests.support.voyages import BETWEEN, Voyage, who

CRUISE = {**BETWEEN, "step": 1}


def test_y2a_example_from_the_vats_to_two_science_discs_but_no_third():
    play = Voyage("Pantrophists", who("Nanobot", "biotech"), **CRUISE).do(
        School(v.PANTROPHISTS, ("scientist",))
    )
    assert not play.last.rolls and play.rule_against(Eureka(v.PANTROPHISTS, "ecology")) == "Y.2A"
    assert play.rule_against(School(v.PANTROPHISTS, ("scientist",))) == "Y.3C"
    play.roll(1).do(Promote(v.NANOBOT, v.PANTROPHISTS)).end(1)
    play.do(School(v.PANTROPHISTS, ("scientist",))).end(1)
    play.do(Eureka(v.PANTROPHISTS, "ecology")).do(Eureka(v.PANTROPHISTS, "ecology"))
    assert play.rule_against(Eureka(v.PANTROPHISTS, "ecology")) == "Y.2A"
    assert (play[v.PANTROPHISTS].stress, play[v.NANOBOT].stress) == (2, 0)
    assert play.end(1).rule_against(School(v.PANTROPHISTS, ("spacewalker",))) == "Y.3C"


def test_y2a_scholastics_allows_one_operation_at_school():
    play = Voyage(who("crew", "network"), breakthroughs=["scholastics"]).do(School(v.CREW, ("scientist",)))
    assert play.do(Eureka(v.CREW, "ecology")).rule_against(Wisp(v.CREW, "alpha-centauri")) == "Y.2A"


def test_y4_an_operation_needs_its_disc_and_a_waking_worker():
    play = Voyage(who("crew", "pilot"), "Svalbard")
    assert play.rule_against(Eureka(v.CREW, "ecology")) == "Y.4B"
    assert play.rule_against(Eureka(v.CARETAKERS, "ecology")) == "Y.4I"


def test_y3b_the_berths_limit_who_can_wake():
    assert (
        Voyage(who("crew", "pilot"), "Malcolm", bernals=0).rule_against(School(v.MALCOLM, ("business",)))
        == "Y.3B"
    )


@pytest.mark.parametrize(("die", "lives"), [(3, True), (4, False)])
def test_y4i_waking_with_no_midwife(die, lives):
    play = Voyage("Malcolm", "Babbage", dice=[die], **CRUISE).do(School(v.MALCOLM, ("business",)))
    assert (play[v.MALCOLM] is not None, play.ship.graveyard) == (lives, [] if lives else [v.MALCOLM])


def test_y7a_earth_is_midwife_at_sol():
    assert not Voyage("Malcolm").do(School(v.MALCOLM, ("business",))).last.rolls


@pytest.mark.parametrize(("breakthroughs", "stress"), [([], 2), (["neurology"], 0)])
def test_y4i_the_vats_stop_ageing_and_ease_stress(breakthroughs, stress):
    play = Voyage(who("crew", "pilot", stress=3), breakthroughs=breakthroughs, **CRUISE).do(Retire(v.CREW))
    assert play.rule_against(School(v.CREW, ("pilot",))) == "Y.2A"
    assert (play.end(1)[v.CREW].age, play[v.CREW].stress) == (5, stress)


def test_y2a_robonauts_power_down_by_choice_or_for_want_of_supports():
    play = Voyage("Nanobot", who("Helical Railgun", "network"), **CRUISE).do(PowerDown(v.NANOBOT))
    assert "pulsed generator" in play.refused(Wisp(card("Helical Railgun"), "alpha-centauri")).reason
    assert [each.discs for each in play.end(2).ship.passengers] == [[], []]


def test_y2d_example_a_worn_out_bernal_ages_passengers_by_one_plus_the_speed():
    play = Voyage(who("Malcolm", "business"), bernal_age=8, step=5, **BETWEEN).end(5)
    assert (play.ship.bernal_age, play[v.MALCOLM].age) == (9, 3)
    assert (play.end(5).ship.bernal_age, play[v.MALCOLM].age) == (10, 6)


@pytest.mark.parametrize(("bernals", "age"), [(1, 4), (0, 5)])
def test_y2d_a_beehive_ages_by_two_or_three(bernals, age):
    play = Voyage(who("Malcolm", "business"), preset="beehive", bernals=bernals, **BETWEEN)
    assert play.end(5)[v.MALCOLM].age == age


def test_y3e_example_utility_fog_makes_every_generator_both_kinds_even_from_the_vats():
    stack = ["Crossfire", "Dusty Plasma MHD"]
    plain, foggy = Voyage("Babbage", stack=stack), Voyage(who("Utility Fog", "vats"), stack=stack)
    assert drive(plain.view, plain.ship) is None and drive(foggy.view, foggy.ship).thrust == 2


def test_an_assignment_is_carried_out_every_turn_that_it_is_possible():
    play = Voyage("Babbage", stack=["Superconducting Adductor"], **CRUISE)
    play.do(Assign(Print(v.HALBONAUTS, v.ADDUCTOR).fields())).do(
        Assign(Print(v.HALBONAUTS, v.HALBONAUTS).fields())
    )
    assert (play.end(4)[v.HALBONAUTS].age, play.hand) == (2, [v.ADDUCTOR])
    assert (play.end(5)[v.HALBONAUTS].age, play.hand) == (3, [])
    assert play.end(5)[v.HALBONAUTS].age == 2
    assert play.do(StandDown(v.HALBONAUTS)).end(5)[v.HALBONAUTS].age == 3


def test_an_assignment_must_be_an_operation_of_the_passengers_profession():
    play = Voyage("Babbage")
    assert play.rule_against(Assign(Eureka(v.HALBONAUTS, "ecology").fields())) == "Y.4B"
    assert play.rule_against(Assign(EndTurn().fields())) == "Y.2A"


def test_a_felony_needs_anarchy_and_a_failed_mutiny():
    crowd = (who("Malcolm", "business"), who("Islamic Refugees", "engineer"))
    assert "anarchy" in Voyage(*crowd).refused(Scrap(v.MALCOLM)).reason
    assert Voyage(*crowd, politics="anarchy-n").do(Scrap(v.MALCOLM)).ship.graveyard == [v.MALCOLM]
    foiled = Voyage(*crowd, politics="anarchy-n").do(Scrap(v.REFUGEES))
    assert (foiled.ship.graveyard, foiled.ship.politics) == ([], "paleoconservatism")


def test_desperation_allows_one_felony_even_on_oneself_and_halves_the_score():
    claims = {"Sirius": 2, "Procyon": 2, "Wolf 359": 2}
    play = Voyage(who("crew", "pilot"), "Malcolm", claims=claims).do(Scrap(v.CREW, desperate=True))
    assert play.ship.graveyard == [v.CREW] and voyage_vp(play.view, play.ship) == 1
    assert "has been used" in play.refused(Scrap(v.MALCOLM, desperate=True)).reason


def test_retiring_in_a_beehive_is_a_felony_without_neurology():
    assert "felony" in Voyage(who("crew", "pilot"), preset="beehive").refused(Retire(v.CREW)).reason
    assert (
        Voyage(who("crew", "pilot"), preset="beehive", breakthroughs=["neurology"])
        .do(Retire(v.CREW))[v.CREW]
        .asleep
    )
