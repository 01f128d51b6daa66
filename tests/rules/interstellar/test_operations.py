"""Y.4 and Y.8C: every operation but the pilot's."""

import pytest

from rules.interstellar.operations.biotech import Bioengineer, WetNano
from rules.interstellar.operations.business import Activism, Invent, Mentor, Recruit, Service, Suffrage
from rules.interstellar.operations.domestic import Marriage, Parenthood, SelfPromote
from rules.interstellar.operations.duties import School
from rules.interstellar.operations.engineer import Drydock, Nanofacture, Print, Reconfigure
from rules.interstellar.operations.network import CallHome, Sos, Wisp
from rules.interstellar.operations.research import Research, Rework
from rules.interstellar.operations.scientist import Endowment, Eureka, Explore, Promote
from rules.interstellar.operations.spacewalker import PatchRadiator, Refuel, RepairShields
from rules.interstellar.ship import decks
from rules.interstellar.ship.equipment import drive
from rules.interstellar.ship.passengers import brakes
from tests.support import voyages as v
from tests.support.game import CARDS, card
from tests.support.voyages import BETWEEN, CREW, Voyage, who

DOCKED = {"at": "Sirius", "claims": {"Sirius": 6}}
GENERATOR = ["Superconducting Adductor"]


def crew(*discs, **figures):
    return who("crew", *discs, **figures)


def only_human_left(name):
    """Position figures under which no other human colonist can be drawn."""
    humans = [each for each in CARDS.of_kind("colonist") if each.is_human]
    return lambda *aboard: [each.id for each in humans if each.id not in (name, *aboard)]


def test_y4a_a_printed_robot_is_age_1_and_idle_until_next_turn():
    play = Voyage(crew("engineer"), hand=["Security System"]).do(Print(CREW, v.SECURITY, ("network",)))
    assert (play[v.SECURITY].age, play[v.SECURITY].stress, play[CREW].stress) == (1, 0, 1)
    assert play.rule_against(Wisp(v.SECURITY, "alpha-centauri")) == "Y.2A"


@pytest.mark.parametrize("hull", [{"bernals": 0}, {"bernal_age": 9}])
def test_y4a_printing_without_a_sound_bernal_stresses_a_robot(hull):
    assert Voyage("Babbage", **hull).do(Print(v.HALBONAUTS, v.HALBONAUTS))[v.HALBONAUTS].stress == 2


def test_y2b_an_engine_is_reprinted_over_its_supports_and_must_be_promoted():
    engine = card("Crossfire")
    assert Voyage(crew("engineer"), hand=["Crossfire"]).rule_against(Print(CREW, engine)) == "Y.2B"
    play = Voyage(crew("engineer", "scientist"), hand=["Crossfire"], stack=GENERATOR, dice=[4])
    assert drive(play.do(Print(CREW, engine)).view, play.ship) is None
    assert drive(play.do(Promote(CREW, engine)).view, play.ship).thrust == 2


def test_y4a_nanofacture_spends_the_supports_but_only_a_humans_reactor():
    stack = ["MHD Open-Cycle"]
    play = Voyage(crew("engineer"), "Helical Railgun", "Rock Rats", stack=stack)
    play.do(Nanofacture(CREW, card("Helical Railgun")))
    assert (play.ship.cubes, play.ship.stack, play[v.ROCK_RATS].reactor) == (1, [], False)
    assert set(play.ship.discarded) == {card("Helical Railgun"), card("MHD Open-Cycle")}
    assert (
        Voyage(who("Utility Fog", "engineer")).rule_against(Nanofacture(v.HALBONAUTS, v.HALBONAUTS)) == "Y.4A"
    )


def test_y4a_example_reconfiguring_takes_two_cubes_for_each_ten_mass():
    play = Voyage(crew("engineer"), "Babbage", cubes=4, dry=35, wet=50)
    assert play.rule_against(Reconfigure(CREW, cubes=1)) == "Y.4A"
    assert (play.do(Reconfigure(CREW, cubes=2)).ship.dry, play.ship.wet) == (25, 40)
    assert (play.do(Reconfigure(v.HALBONAUTS, cubes=2)).ship.dry, play.ship.wet) == (15, 30)


def test_y4a_with_protium_reconfiguring_changes_speed():
    ship = {"stack": ["Antiproton Sail"], "step": 3, "dry": 12}
    order = Reconfigure(CREW, bernal=True, steps=-1)
    assert "Protium" in Voyage(crew("engineer"), **ship).refused(order).reason
    play = Voyage(crew("engineer"), breakthroughs=["protium"], **ship).do(order)
    assert (play.ship.step, play.ship.dry, play.ship.graveyard) == (2, 6, ["bernal"])
    crowded = Voyage(crew("engineer"), who("Malcolm", "business"))
    assert "felony" in crowded.refused(Reconfigure(CREW, bernal=True)).reason


def test_y4a_a_drydock_renews_machines_and_rebuilds_a_bernal():
    assert Voyage(crew("engineer")).rule_against(Drydock(CREW)) == "Y.4A"
    play = Voyage(crew("engineer"), "Nanobot", bernal_age=9, graveyard=["Bernal"], dry=15, wet=20, **DOCKED)
    play.do(Drydock(CREW, rebuild=True))
    assert (play.ship.bernal_age, play[v.NANOBOT].age, play[CREW].age) == (1, 1, 5)
    assert (play.ship.bernals, play.ship.dry, play.ship.wet) == ([True, False], 25, 30)
    hive = Voyage(crew("engineer"), preset="beehive", cubes=3, graveyard=["Bernal"])
    assert hive.do(Drydock(CREW, rebuild=True)).ship.cubes == 0


@pytest.mark.parametrize(("die", "side"), [(4, "purple"), (5, "white")])
def test_y4b_promotion_needs_a_roll_under_the_scientists_age(die, side):
    play = Voyage(crew("scientist"), who("Malcolm", "business"), dice=[die])
    assert play.do(Promote(CREW, v.MALCOLM))[v.MALCOLM].side == side


def test_y4b_what_cannot_be_promoted():
    play = Voyage(crew("scientist"), "Malcolm", "Babbage", stack=["Levitated Dipole"], demoted=1)
    for target, why in [
        (v.MALCOLM, "vats"),
        (v.HALBONAUTS, "centre"),
        (v.DIPOLE, "Dipole"),
        ("bernal", "generator"),
    ]:
        assert why in play.refused(Promote(CREW, target)).reason
    centrist = Voyage(crew("scientist"), "Babbage", politics="centrist", dice=[1])
    assert centrist.do(Promote(CREW, v.HALBONAUTS))[v.HALBONAUTS].human


def test_y4b_a_scientist_promotes_bernals_one_at_a_time():
    play = Voyage(crew("scientist"), bernals=2, demoted=2, stack=GENERATOR, dice=[4])
    assert sorted(play.do(Promote(CREW, "bernal")).ship.bernals) == [False, True]


def test_y4g_a_biotech_promotes_too_even_itself():
    play = Voyage(who("Svalbard", "biotech"), dice=[1]).do(Promote(v.CARETAKERS, v.CARETAKERS))
    assert play[v.CARETAKERS].promoted


def test_y4b_research_takes_up_to_three_cards_of_five_mass():
    tops = {
        "robot": ["Babbage"],
        "robonaut": ["Helical Railgun", "H-B Cat Inertial"],
        "radiator": ["Marangoni"],
    }
    play = Voyage(crew("scientist"), cubes=1, dice=[4], table={"decks": tops}).do(Research(CREW))
    play.reply("robot").reply("robonaut")
    assert "robonaut" not in [choice.id for choice in play.asked("white").choices]
    assert (len(play.reply("radiator").hand), play.ship.cubes, play.game.decisions) == (3, 0, [])
    assert Voyage(crew("scientist"), cubes=1, dice=[5]).do(Research(CREW)).ship.cubes == 1


def test_y7b_example_a_3_at_tau_ceti_finds_everything():
    assert Voyage(crew("scientist"), at="Tau Ceti", step=1).rule_against(Explore(CREW)) == "Y.4B"
    play = Voyage(crew("scientist"), at="Tau Ceti", dice=[1, 2]).do(Explore(CREW))
    assert play.fleet.planets("tau-ceti") == ["living", "habitable", "gas-giant", "fuel"]


@pytest.mark.parametrize(("dice", "planets"), [([2, 2], ["fuel"]), ([2, 3], [])])
def test_y7c_a_cloud_hides_a_fuel_planet_on_4_or_less(dice, planets):
    play = Voyage("Nanobot", at="sol:sirius:3", dice=dice).do(Explore(v.NANOBOT))
    assert play.fleet.surveys["sol:sirius:3"].planets == planets


def test_y4b_example_an_endowment_fails_on_age_plus_data():
    play = Voyage(who("Alchemist", "scientist"), cubes=1, dice=[2, 3]).do(Endowment(v.ROCK_RATS))
    assert (play.ship.data, play.ship.breakthroughs, play[v.ROCK_RATS].stress) == ({"cancer-cure": 1}, [], 1)
    play = Voyage(who("Alchemist", "scientist"), cubes=1, dice=[2, 2]).do(Endowment(v.ROCK_RATS))
    assert (play.ship.data, play.ship.breakthroughs, play.ship.cubes) == ({}, ["cancer-cure"], 0)
    assert Voyage(crew("scientist"), politics="anarchy-n").rule_against(Endowment(CREW)) == "Y.4B"


def test_y4b_a_eureka_doubles_with_mathematics_and_adds_a_die_with_no_bernal():
    play = Voyage(crew("scientist"), breakthroughs=["mathematics"]).do(Eureka(CREW, "ecology"))
    assert play.ship.data == {"ecology": 4} and not play.last.rolls
    assert Voyage(crew("scientist"), cubes=1, dice=[2] * 3).do(Eureka(CREW, "ecology")).ship.breakthroughs
    assert (
        not Voyage(crew("scientist"), cubes=1, bernals=0, dice=[2] * 4)
        .do(Eureka(CREW, "ecology"))
        .ship.breakthroughs
    )


def test_y4c_service_halves_stress_down_and_a_robonauts_age_up():
    play = Voyage(crew("business"), "Security System", who("Malcolm", stress=5), who("Nanobot", age=5))
    play.do(Service(CREW, v.MALCOLM)).do(Service(v.SECURITY, v.NANOBOT))
    assert (play[v.MALCOLM].stress, play[v.NANOBOT].age) == (2, 3)


def test_y4c_a_mentored_disc_can_be_worked_at_once():
    play = Voyage(crew("network"), "Security System").do(Wisp(CREW, "alpha-centauri"))
    assert play.do(Mentor(v.SECURITY, CREW, "scientist")).do(Eureka(CREW, "ecology"))[CREW].stress == 2


def test_y4c_activism_moves_one_spot_but_not_to_the_centre():
    play = Voyage(crew("business"), politics="nationalism")
    assert (
        play.rule_against(Activism(CREW, "centrist"))
        == play.rule_against(Activism(CREW, "anti-nuke"))
        == "Y.4C"
    )
    assert play.do(Activism(CREW, "anarchy-se")).ship.politics == "anarchy-se"


@pytest.mark.parametrize(("die", "spot"), [(3, "centrist"), (4, "paleoconservatism")])
def test_y4c_suffrage_counts_every_purple_card(die, spot):
    play = Voyage(crew("business"), "Iceworms", stack=["Antiproton Sail"], dice=[die])
    assert play.do(Suffrage(CREW)).ship.politics == spot


def test_y4c_an_invented_pilot_has_a_drogue_until_it_is_reprinted():
    play = Voyage(crew("business", "engineer"), "Nanobot", hand=["Smart Pets"], dice=[4])
    play.do(Invent(CREW, card("Smart Pets"), v.NANOBOT, "pilot"))
    assert (brakes(play.view, play[v.NANOBOT]), play.ship.discarded) == (("drogue",), [card("Smart Pets")])
    assert play.do(Print(CREW, v.NANOBOT))[v.NANOBOT].discs == ["spacewalker"]


def test_y4c_a_failed_invention_keeps_the_robot():
    play = Voyage(crew("business"), "Nanobot", hand=["Smart Pets"], dice=[5])
    play.do(Invent(CREW, card("Smart Pets"), v.NANOBOT, "pilot"))
    assert (play[v.NANOBOT].discs, play.hand) == (["spacewalker"], [card("Smart Pets")])


def test_y7a_a_ship_back_at_sol_recruits_unless_earth_is_lost():
    ship = {"graveyard": ["Malcolm", "Bernal"], "came_from": "Sirius"}
    assert Voyage(crew("business"), **ship).do(Recruit(CREW))[v.MALCOLM].age == 2
    assert Voyage(crew("business"), earth_lost=True, **ship).rule_against(Recruit(CREW)) == "Y.1D"
    assert Voyage(crew("business"), graveyard=["Malcolm"]).rule_against(Recruit(CREW)) == "Y.7A"


def test_y4e_shield_repair_promotes_the_whole_stack():
    play = Voyage("Nanobot", bernals=3, demoted=2, stack=GENERATOR).do(RepairShields(v.NANOBOT))
    assert play.ship.bernals == [True] * 3


def test_y4e_a_patch_is_light_unless_another_card_is_given_up():
    play = Voyage("Nanobot", "Ablative Laser", hand=["Marangoni", "Curie Point"])
    play.do(PatchRadiator(v.NANOBOT, v.MARANGONI)).do(PatchRadiator(v.LASER, card("Curie Point"), v.NANOBOT))
    assert [gear.heavy for gear in play.ship.stack] == [False, True]
    assert play.game.decks["white:robonaut"][-1] == v.NANOBOT


def test_y4e_refuelling_gives_five_less_isru_decatanks_and_s_fuel_needs_a_gas_giant():
    assert Voyage("Nanobot", stack=["Antiproton Sail"], dry=20, **DOCKED).do(Refuel(v.NANOBOT)).ship.wet == 60
    assert (
        "gas giant" in Voyage("Nanobot", stack=["Colliding FRC"], **DOCKED).refused(Refuel(v.NANOBOT)).reason
    )


def test_y4f_example_a_wisp_busts_sirius_and_earth_explores_procyon():
    play = Voyage(who("Security System", "network"), "Lorentz", at="sol:sirius:9", dice=[4, 5, 1, 1, 1])
    assert play.refused(Wisp(v.SECURITY, "procyon")).figures == {"distance": 18}
    play.do(Wisp(v.SECURITY, "sirius")).do(Sos(v.MICROPROBE, Explore(v.MICROPROBE, "procyon").fields()))
    assert (play.fleet.surveys["sirius"].by, play.fleet.surveys["procyon"].by) == ("", "white")


def test_y4f_an_sos_claims_a_breakthrough_on_a_1_and_gathers_no_data():
    sos = Sos(CREW, Eureka(CREW, "ecology").fields())
    assert Voyage(crew("network"), cubes=1, dice=[1]).do(sos).ship.breakthroughs == ["ecology"]
    assert Voyage(crew("network"), cubes=1, dice=[2]).do(sos).ship.data == {}
    assert "emancipated" in Voyage(crew("network"), cubes=1, politics="centrist").refused(sos).reason
    assert "12 spaces" in Voyage(crew("network"), cubes=1, at="Sirius").refused(sos).reason


def test_y4f_earth_promotes_and_researches_with_no_age_roll_or_extra_stress():
    play = Voyage(who("Rock Rats", "network", age=1), dice=[1])
    play.do(Sos(v.ROCK_RATS, Promote(v.ROCK_RATS, v.ROCK_RATS).fields()))
    assert (play[v.ROCK_RATS].promoted, play[v.ROCK_RATS].stress) == (True, 1)
    play = Voyage(crew("network"), cubes=1, dice=[1]).do(Sos(CREW, Research(CREW).fields()))
    assert (play.asked("white").kind, play.ship.cubes) == ("research-pick", 0)


def test_y4f_earth_inspires_the_decks():
    play = Voyage(crew("network"), table={"decks": {"robot": ["Babbage", "Squid Turing"]}})
    assert decks.top(play.do(CallHome(CREW, ("robot",))).view, play.ship, "robot") == v.SQUID


def hive_that_draws(drawn, dice):
    """The example's left-wing beehive: the Caretakers, and one other badge."""
    gone = only_human_left(drawn)(v.CARETAKERS, card("Biomechs"))
    aboard = (who("Svalbard", "biotech"), who("Biomechs", "engineer"))
    play = Voyage(*aboard, preset="beehive", politics="egalitarianism", discarded=gone, dice=dice)
    return play.do(Bioengineer(v.CARETAKERS))


def test_y4g_example_one_vote_against_four_badges_dies_in_a_vats_mutiny():
    assert hive_that_draws(v.PANTROPHISTS, [2, 1])[v.PANTROPHISTS] is None


def test_y4g_example_a_content_colonist_goes_quietly():
    play = hive_that_draws(v.SIRENS, [])
    assert (play[v.SIRENS].asleep, play[v.SIRENS].age, play.last.rolls) == (True, 1, [])


@pytest.mark.parametrize(("die", "spot", "aboard"), [(5, "nationalism", 2), (6, "egalitarianism", 3)])
def test_y4g_example_five_votes_take_over_unless_the_loyalists_roll_a_6(die, spot, aboard):
    play = hive_that_draws(v.REFUGEES, [2, die])
    assert (play.ship.politics, len(play.ship.passengers), play[v.REFUGEES].asleep) == (spot, aboard, True)


def test_y4g_bioengineering_is_for_beehives_and_calm_under_red_neurology():
    assert Voyage(crew("biotech")).rule_against(Bioengineer(CREW)) == "Y.4G"
    gone = only_human_left(v.MALCOLM)()
    play = Voyage(
        crew("biotech"), preset="beehive", politics="press-gangs", breakthroughs=["neurology"], discarded=gone
    )
    assert not play.do(Bioengineer(CREW)).last.rolls and play[v.MALCOLM]


def test_y4g_the_wet_nano_lab_turns_a_grave_into_another_professions_operation():
    play = Voyage(crew("biotech"), hand=GENERATOR, graveyard=["Malcolm"])
    assert play.rule_against(WetNano(CREW, v.MALCOLM, Suffrage(CREW).fields())) == "Y.4G"
    play.do(WetNano(CREW, v.MALCOLM, Print(CREW, v.ADDUCTOR).fields()))
    assert (play.ship.graveyard, play.ship.stack[0].card, play[CREW].stress) == ([], v.ADDUCTOR, 1)


def test_y4h_marriage_eases_two_alert_humans():
    play = Voyage(crew("domestic"), who("Malcolm", "business", stress=2), who("Utility Fog", "engineer"))
    assert "centre" in play.refused(Marriage(CREW, (CREW, v.HALBONAUTS))).reason
    assert [each.stress for each in play.do(Marriage(CREW, (CREW, v.MALCOLM))).ship.passengers] == [0, 1, 0]


def test_y4h_a_child_replaces_the_dead_goes_to_school_and_has_no_reactor():
    assert "graveyard" in Voyage(crew("domestic")).refused(Parenthood(CREW)).reason
    ship = {"graveyard": ["Malcolm"], "discarded": only_human_left(v.ROCK_RATS)(v.MALCOLM)}
    assert Voyage(crew("domestic"), dice=[5], **ship).do(Parenthood(CREW))[v.ROCK_RATS] is None
    play = Voyage(crew("domestic"), dice=[3, 3], breakthroughs=["ecology"], **ship).do(Parenthood(CREW))
    child = play.reply("engineer").do(School(v.ROCK_RATS, ("network",)))[v.ROCK_RATS]
    assert (child.age, child.discs, child.reactor, play.ship.graveyard) == (
        1,
        ["engineer", "network"],
        False,
        [],
    )


def test_y4h_a_beehives_child_needs_no_grave_but_a_parent_of_age_2():
    assert "age 2" in Voyage(crew("domestic", age=1), preset="beehive").refused(Parenthood(CREW)).reason
    play = Voyage(crew("domestic"), preset="beehive", dice=[6]).do(Parenthood(CREW))
    assert [each.parent for each in play.ship.passengers] == ["", CREW]


def test_y4h_with_no_berth_parent_or_child_goes_into_the_vats():
    play = Voyage(crew("domestic"), bernals=0, graveyard=["Bernal"], dice=[6]).do(Parenthood(CREW))
    assert (play.reply(CREW)[CREW].asleep, play[CREW].stress) == (True, 3)


def test_y4h_a_domestic_promotes_itself():
    assert Voyage(who("Malcolm", "domestic"), dice=[1]).do(SelfPromote(v.MALCOLM))[v.MALCOLM].promoted


def test_y8c_conservation_has_no_cubes_and_trades_cards_by_type():
    tops = {
        "robot": ["Babbage"],
        "robonaut": ["Ablative Laser"],
        "radiator": ["Graphene"],
        "reactor": ["Fusor"],
    }
    ship = {"hand": ["Diamonoid"], "table": {"decks": tops}, **BETWEEN}
    play = Voyage(crew("scientist", "engineer"), "Nanobot", options=["conservation-of-mass"], **ship)
    tether = card("Diamonoid")
    assert (
        play.rule_against(Nanofacture(CREW, v.NANOBOT))
        == play.rule_against(Eureka(CREW, "ecology"))
        == "Y.8C"
    )
    assert "type V" in play.refused(Rework(CREW, tether, ("reactor",))).reason
    assert "under 2" in play.refused(Rework(CREW, tether, ("robot", "radiator"))).reason
    assert play.do(Rework(CREW, tether, ("robonaut", "radiator"))).hand == [v.LASER, card("Graphene")]


def test_y8c_strict_mass_and_the_mundane_challenge():
    options = ["conservation-of-mass", "strict-mass", "mundane"]
    ship = {"graveyard": ["Malcolm"], "discarded": only_human_left(v.SIRENS)(v.MALCOLM, v.CARETAKERS)}
    play = Voyage(crew("domestic"), who("Svalbard", "domestic"), options=options, dice=[6], **ship)
    assert play.do(Parenthood(CREW))[v.SIRENS] is None
    assert play.rule_against(SelfPromote(v.CARETAKERS)) == "Y.8C" and play.game.decks["white:robot"] == []
