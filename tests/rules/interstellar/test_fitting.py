"""Y.1, Y.8A: the quick starts, the exits and manifests."""

import pytest

from rules.engine import Refusal
from rules.interstellar.charts.tracks import Charts
from rules.interstellar.ending.colony import FoundColony
from rules.interstellar.fitting.ideas import Enlist, Govern, Idea, Inspire, Pick, Stow
from rules.interstellar.fitting.launch import Launch, ballast
from rules.interstellar.fitting.manifest import legacy_of
from rules.interstellar.fitting.search import Search
from rules.interstellar.flight.autopilot import flight_plan
from rules.interstellar.flight.helm import SetCourse
from rules.interstellar.operations.network import Wisp
from rules.interstellar.ship import decks
from rules.interstellar.turn import EndTurn
from rules.orders.timeouts import timeout_action
from tests.support import voyages as v
from tests.support.game import CARDS, card
from tests.support.voyages import Voyage, who

FOUND = {"explored": {"Tau Ceti": 4}}


def ready(*engines, dice=(), **tops):
    return Voyage.fitting(dice, sky=FOUND, decks={"engine": list(engines or ["Antiproton Sail"]), **tops})


def starshot(*cards, colour="white", dice=(), **manifest):
    cargo = [{"card": each} if isinstance(each, str) else each for each in cards]
    return Voyage.fitting(dice, seats={colour: {"manifest": {"cards": cargo, **manifest}}})


def test_y1a_the_decks_leave_out_solar_generators_and_beehive_engines():
    play = Voyage.fitting()
    dealt = decks.dealt(play.view, play.ship)
    assert play.game.wts["white"] == 16 and play[v.CREW].age == 5
    assert not [each for each in dealt if dealt[each] == "generator" and CARDS[each].faces["black"].solar]
    assert {v.SAIL, card("HIIPER")} <= set(dealt) and card("Solem Medusa") not in dealt


def test_y1a_the_search_is_free_and_compulsory_until_it_finds_a_world():
    play = Voyage.fitting(dice=[6, 6, 2, 2])
    assert play.rule_against(Idea("engine")) == "Y.1A"
    assert "habitable" in play.refused(Search("sirius")).reason
    play.do(Search("alpha-centauri")).do(Search("tau-ceti"))
    assert play.game.wts["white"] == 16 and play.fleet.planets("alpha-centauri") == []
    assert play.do(Search("sirius")).game.wts["white"] == 15


def test_y1a_one_inspiration_comes_before_the_ideas():
    play = ready("Daedalus 3He-D", "Crossfire").do(Inspire(("engine", "robot")))
    assert play.rule_against(Inspire(("engine",))) == "Y.1A"
    play.do(Idea("engine"))
    assert (play.ship.stack[0].card, play.ship.stack[0].side) == (card("Crossfire"), "purple")
    assert play.game.wts["white"] == 14 and play.rule_against(Search("sirius")) == "Y.1A"


def test_y1a_the_engine_needs_its_supports_and_a_second_replaces_the_first():
    play = ready("Daedalus 3He-D", "Crossfire", generator=["Superconducting Adductor"])
    assert "engine" in play.refused(Launch("neptune")).reason
    play.do(Idea("engine")).do(Idea("engine")).do(Idea("generator", hand=True))
    assert "pulsed generator" in play.refused(Launch("neptune")).reason
    play.do(Stow(v.ADDUCTOR, "aboard")).do(Launch("neptune"))
    assert (play.ship.dry, play.ship.wet, play.ship.step) == (6, 130, 0)


@pytest.mark.parametrize(("mass", "spot"), [(34, 30), (8 + 20, 25), (25 + 80, 100), (3, 6)])
def test_y1a_y1d_examples_masses_round_down_to_the_strip(mass, spot):
    assert Voyage.fitting().view[Charts].spot(mass) == spot


def test_y1d_example_dry_mass_25_and_80_tanks_make_100():
    play = starshot("Antiproton Sail", "crew", "bernal-white", "Islamic Refugees", cubes=2, decatanks=8)
    play.do(Launch("neptune"))
    assert (play.ship.dry, play.ship.wet) == (25, 100)


def test_y1a_the_dipole_may_stay_black_for_double_fuel():
    play = ready("Levitated Dipole", radiator=["Curie Point"]).do(Idea("engine")).do(Idea("radiator"))
    assert "therms" in play.refused(Launch("neptune")).reason
    play.do(Idea("bernal")).do(Idea("bernal")).do(Idea("bernal")).do(Idea("bernal")).do(Idea("bernal"))
    play.do(Launch("neptune", dipole=True))
    assert (play.ship.stack[0].side, play.ship.dry, play.ship.wet) == ("black", 50, 230)
    assert play.ship.bernals == [False] * 5


def test_y1b_the_beehive_starts_with_five_bernals_and_takes_no_exit():
    tops = {"engine": ["Solem Medusa"], "generator": ["Superconducting Adductor"]}
    play = Voyage.fitting(preset="beehive", sky=FOUND, decks=tops)
    assert play.game.wts["white"] == 8 and len(decks.pile(play.view, play.ship, "engine")) == 2
    play.do(Idea("engine")).do(Idea("generator"))
    assert play.rule_against(Launch("oort")) == "Y.1C"
    assert play.do(Launch()).ship.bernals == [True] * 5


def test_y1c_jupiter_takes_the_highest_of_three_dice_and_spares_the_vats():
    play = ready(dice=[1, 5, 2], human=["Malcolm"]).do(Idea("engine")).do(Idea("human"))
    play.do(Enlist(v.CREW, ("pilot",))).do(Launch("jupiter"))
    assert (play[v.CREW], play[v.MALCOLM].age, play.ship.step) == (None, 2, 2)


def test_y1c_oort_rolls_radiation_and_an_event_and_a_dead_engine_means_a_dead_stop():
    play = ready("Crossfire", dice=[1, 4], generator=["Superconducting Adductor"])
    play.do(Idea("engine")).do(Idea("generator")).do(Launch("oort"))
    assert (play.hand, play.ship.step) == ([v.ADDUCTOR], 0)
    assert ready(dice=[1, 4]).do(Idea("engine")).do(Launch("oort")).ship.step == 1


def test_y1f_starting_discs_must_suit_and_fit_the_berths():
    play = ready(human=["Malcolm"]).do(Idea("engine")).do(Idea("human")).do(Govern("nationalism"))
    assert play.rule_against(Enlist(v.MALCOLM, ("pilot",))) == "Y.3A"
    assert play.rule_against(Govern("capitalism")) == "Y.1"
    assert play.rule_against(EndTurn()) == "Y.1A"
    play.do(Enlist(v.MALCOLM, ("business", "domestic"))).do(Enlist(v.CREW, ("biotech", "pilot")))
    assert play.rule_against(Launch("neptune")) == "Y.1F"


def test_y1d_a_starshot_keeps_what_a_starship_can_use():
    old = {"card": "Blue Goo Sybonts", "augmentations": ["shields"]}
    play = starshot("Spheromak", "Crossfire", "Hall Effect", "Utility Fog", "Nuclear Drill", old, exit="oort")
    assert [(gear.card, gear.side) for gear in play.ship.stack] == [(v.FRC, "purple")]
    aboard = [(each.side, each.age) for each in play.ship.passengers]
    assert aboard == [("black", 3), ("black", 6), ("purple", 4)]
    assert play.rule_against(Idea("human")) == "Y.1D" and play.rule_against(Launch("neptune")) == "Y.1C"
    assert play.do(Launch("oort")).ship.step == 0 and not play.last.rolls


def test_4e4_the_spaceborn_are_in_no_deck_but_can_be_brought_along():
    assert "prehensilists" not in Voyage.fitting().game.decks["white:human"]
    play = starshot("Antiproton Sail", "prehensilists", "cobots").do(Launch("neptune"))
    assert [each.kind for each in play.ship.passengers] == ["colonist", "robot"]


def test_y1d_robots_stay_promoted_under_a_centrist_government():
    play = starshot("Antiproton Sail", "Utility Fog", colour="purple")
    assert play.fleet.ships["purple"].passengers[0].promoted


def test_y1d_futures_give_colonists_searches_and_protium():
    futures = ["Star Wisp", "Planet Hunt", "Protium Fusion"]
    play = starshot("Antiproton Sail", futures=futures).do(Search("tau-ceti"))
    assert play.rule_against(Search("sirius")) == "Y.1D"
    play.do(Search("alpha-centauri")).do(Pick(v.MALCOLM)).do(Pick(v.SIRENS)).do(Pick(v.SQUID))
    assert play.ship.breakthroughs == ["protium-fusion"] and play.rule_against(Pick(v.REFUGEES)) == "Y.1D"


def test_y1b_a_beehive_engine_or_the_ark_future_makes_a_beehive():
    assert starshot("Solem Medusa", "crew").ship.beehive
    play = starshot(beehive=True)
    assert (play.ship.beehive, len(play.ship.bernals), play.game.wts["white"]) == (True, 5, 8)


def test_y1d_a_starshot_needs_an_engine_and_at_most_80_mass():
    with pytest.raises(Refusal, match="starship thrust triangle"):
        starshot("crew", "Hall Effect")
    play = starshot("Antiproton Sail", "crew", cubes=16)
    assert play.refused(Launch("neptune")).figures == {"mass": 83}
    assert play.do(Stow("cube", "behind")).do(Launch("neptune")).ship.dry == 70


def test_y1d_a_futures_search_is_kept_while_the_compulsory_one_is_free():
    play = starshot(beehive=True, futures=["Planet Hunt"], dice=[2, 2]).do(Search("alpha-centauri"))
    assert play.do(Search("tau-ceti")).game.wts["white"] == 8


def test_y1d_a_beam_rider_takes_no_tanks_and_so_can_brake():
    rider = starshot("Magnetic Mirror", "crew", decatanks=9)
    assert Launch("neptune").warnings(rider.view, "white") == []
    assert rider.do(Launch("neptune")).ship.wet == rider.ship.dry == 6
    laden = starshot("Magnetic Mirror", "crew", cubes=6)
    assert "under 30" in Launch("neptune").warnings(laden.view, "white")[0]


def test_y1d_launching_warns_of_an_engine_that_cannot_run():
    play = starshot("Crossfire", "crew", decatanks=3)
    assert "lacks supports" in Launch("neptune").warnings(play.view, "white")[0]


def test_an_absent_players_overweight_ship_keeps_what_its_engine_needs():
    play = starshot("Crossfire", "crew", "Superconducting Adductor", "Marangoni", "Nanobot", cubes=16)
    assert [stow.card for stow in ballast(play.view, play.ship)] == ["cube", v.NANOBOT, v.MARANGONI]


def test_y7b_early_exit_rolls_one_die_now_and_the_other_on_the_way():
    play = Voyage.fitting([3, 1], options=["early-exit"], decks={"engine": ["Antiproton Sail"]})
    play.do(Search("tau-ceti")).do(Search("alpha-centauri")).do(Idea("engine"))
    assert play.fleet.glimpses == {"tau-ceti": 3, "alpha-centauri": 1} and not play.fleet.surveys
    play.do(Enlist(v.CREW, ("network",))).do(Launch("neptune")).roll(4).do(Wisp(v.CREW, "alpha-centauri"))
    assert play.fleet.surveys["alpha-centauri"].roll == 5


def test_y7d_a_colony_launches_the_legacy_voyage():
    claims = {"Tau Ceti": 4, "Sirius": 9, "sol:sirius:3": 2}
    first = Voyage(who("crew", "spacewalker"), at="Tau Ceti", claims=claims, breakthroughs=["ecology"])
    assert legacy_of(first.view, "white") is None
    manifest = legacy_of(first.do(FoundColony()).view, "white")
    play = Voyage.fitting(
        [2, 2], seats={"white": {"manifest": manifest}}, decks={"engine": ["Antiproton Sail"]}
    )
    assert (play.ship.at, play.ship.breakthroughs) == ("tau-ceti", ["ecology"])
    assert {star: survey.by for star, survey in play.fleet.surveys.items()} == {"tau-ceti": "", "sirius": ""}
    play.do(Search("epsilon-eridani")).do(Idea("engine"))
    assert play.rule_against(Launch("jupiter")) == "Y.1C"
    assert "colony already" in play.do(Launch()).refused(FoundColony()).reason


def test_y8a_example_the_seed_ship_gains_three_steps_and_loses_five():
    play = Voyage.fitting([1, 1, 1], options=["seed-ship"], sky=FOUND).do(Pick(v.SIRENS))
    assert play.rule_against(Launch("jupiter")) == "Y.8A"
    assert play.rule_against(Enlist(v.SIRENS, ("engineer",))) == "Y.8A"
    play.do(Pick(v.PANTROPHISTS)).do(Pick(v.ROCK_RATS))
    assert play.refused(Launch("jupiter")).figures == {"mass": 11}
    play.do(Stow(v.ROCK_RATS, "behind")).do(SetCourse("tau-ceti")).do(Launch("jupiter"))
    assert (play.ship.dry, play.ship.wet, play.ship.step, play[v.SIRENS].age) == (8, 25, 2, 1)
    plan = flight_plan(play.view, play.ship)
    assert (max(plan), play.view[Charts].speeds[max(plan)], plan[-1]) == (2 + 3, 2, 0)


def test_y8b_the_end_run_has_20_wts_and_no_search():
    play = Voyage.fitting(options=["end-run"])
    assert play.rule_against(Search("tau-ceti")) == "Y.8B"
    assert play.do(Idea("engine")).game.wts["white"] == 19


def test_a_time_out_searches_spends_nothing_and_gives_up_a_ship_with_no_engine():
    play = Voyage.fitting([1, 1])
    while action := timeout_action(play.view, "white"):
        play.do(action)
    assert (play.ship.fate, play.game.wts["white"], len(play.fleet.surveys)) == ("abandoned", 16, 1)


def test_a_position_cannot_mix_the_two_games():
    for position in ({"busted": ["Ceres"]}, {"seats": {"white": {"claims": ["Ceres"]}}}):
        with pytest.raises(Refusal, match="has only"):
            Voyage.fitting(**position)
    with pytest.raises(Refusal, match="needs an Interstellar preset"):
        Voyage.fitting(preset="basic", seats={"white": {"ship": {}}, "red": {}})


@pytest.mark.parametrize(
    ("ship", "complaint"),
    [
        ({"passengers": ["Malcolm", "Renaissance Man"]}, "two places"),
        ({"passengers": [who("Nanobot", "vats")]}, "not human"),
        ({"stack": ["Hall Effect"]}, "none of this ship's decks"),
        ({"dry": 33}, "not on the fuel strip"),
        ({"at": "Vega"}, "no star"),
        ({"step": 12}, "off the speed track"),
    ],
)
def test_an_impossible_position_is_refused(ship, complaint):
    with pytest.raises(Refusal, match=complaint):
        Voyage.fitting(seats={"white": {"ship": ship}})
