"""Werner's Star (V1)."""

import pytest

from rules.engine import Refusal
from rules.modules.scenarios.werner.ageing import Family
from rules.modules.scenarios.werner.growing import Parent, SelfPromote
from rules.modules.scenarios.werner.wages import WageRecruit, WageResearch
from rules.positions.exporting import write_position
from rules.solar.operations.free_market import Sell
from rules.solar.operations.income import Income
from rules.solar.operations.research import Research
from rules.solar.stacks.scrap import Decommission
from rules.solar.stacks.transfer import Transfer
from rules.solar.turn import EndTurn
from tests.rules.solar.scenes import CREW, aboard, fly, stack
from tests.support.expansions import CALM, side, warned
from tests.support.scenarios import MASS_BEAM, from_set_up, goal_text, scenario

SCIENTIST = "svalbard-caretakers"


def family(*colonists, ages=None, dice=CALM, year=1, **red):
    holdings = {"wts": 10, "bernal": {"cards": list(colonists)}, **red}
    return scenario("werners-star", dice, red=holdings, year=year, state={"werner": {"ages": ages or {}}})


def age(play, card=CREW):
    return play.view[Family].age(card)


def test_werner_starts_in_the_bernal_with_two_discs_and_36_years():
    play = from_set_up("werners-star", "red")
    assert CREW in aboard(play, "bernal") and age(play) == 2 and "year 36 is his last" in goal_text(play)


@pytest.mark.parametrize(("roll", "dead"), [(2, [SCIENTIST]), (3, [])])
def test_senility_ages_humans_and_all_but_werner_risk_cancer(roll, dead):
    play = family(SCIENTIST, "Smart Pets", year=12, dice=[roll]).do(EndTurn())
    assert (age(play), len(play.last.rolls), play.view[Family].dead) == (3, 1, dead)
    assert (SCIENTIST in aboard(play, "bernal")) != bool(dead) and SCIENTIST not in play.game.decks[
        "colonist"
    ]


def test_nobody_ages_in_other_years():
    assert age(family(year=11).do(EndTurn())) == 2


def test_the_fifth_disc_loses():
    result = family(ages={CREW: 4}, year=36).do(EndTurn()).game.result
    assert "too old" in result.reason and result.winners == []


def test_decommissioning_werner_loses_even_in_leo():
    play = family(leo=["crew"])
    assert "loses the game" in warned(play, Decommission((CREW,)))
    assert play.do(Decommission((CREW,))).game.result.winners == []


def test_the_goal_warns_when_debris_would_take_werner():
    assert "would kill him" not in goal_text(family("Malcolm"))
    play = family(dice=[4])
    assert "would kill him" in goal_text(play) and play.do(EndTurn()).game.result.winners == []


def test_a_flare_ages_humans_and_ruins_machines():
    exposed = [stack("earth-luna-l3", "crew", SCIENTIST, "Smart Pets")]
    play = family(outposts=exposed, year=7, dice=[5, 6, 6]).do(EndTurn())
    assert (age(play), age(play, SCIENTIST)) == (3, 3) and aboard(play, "outpost-1") == (CREW, SCIENTIST)


def test_a_belt_ages_werner_instead_of_killing_him():
    play = family(rocket=stack("earth-luna-l3", "crew", "Mirror Steamer", tanks=6), year=7, dice=[6] * 4)
    play.do(fly("3121a 3120c", "Mirror Steamer"))
    assert age(play) == 3 and CREW in aboard(play)


@pytest.mark.parametrize(("colonist", "wage"), [(SCIENTIST, 3), ("Smart Pets", 1)])
def test_the_crew_works_free_a_human_for_its_age_and_a_robot_for_1(colonist, wage):
    play = family(colonist, ages={SCIENTIST: 3} if colonist == SCIENTIST else {}).do(Income())
    assert play.game.wts["red"] == 12
    assert play.do(Income()).game.wts["red"] == 14 - wage


def test_a_wage_covers_the_card_and_its_supports():
    play = scenario(
        "werners-star",
        red={"wts": 0, "bernal": {"cards": [SCIENTIST]}},
        decks={"refinery": ["Fluidized Bed"]},
    ).do(Income())
    assert "costs 4 WT" in play.refused(Research("refinery")).reason
    play.do(WageResearch("refinery", colonist=SCIENTIST))
    assert (play.game.wts["red"], len(play.game.hands["red"])) == (0, 2)


def test_a_human_is_never_paid_a_wage_on_top_of_the_price():
    play = family(SCIENTIST, hand=["Dumbo"]).do(Sell("dumbo"))
    assert "wage covers the card" in play.refused(Research("refinery")).reason


def test_a_wage_covers_a_recruit():
    play = family("Malcolm", wts=2).do(WageRecruit(colonist="malcolm"))
    play.answer("red", play.asked("red").timeout)
    assert play.game.wts["red"] == 0 and play.game.hands["red"]


@pytest.mark.parametrize(("roll", "up"), [(3, "purple"), (4, "white")])
def test_self_promotion_costs_1_needs_a_roll_below_the_age_and_keeps_it(roll, up):
    play = family(SCIENTIST, ages={SCIENTIST: 4}, dice=[roll]).do(SelfPromote(SCIENTIST))
    assert (side(play, SCIENTIST), play.game.wts["red"], age(play, SCIENTIST)) == (up, 9, 4)


def test_parenthood_needs_a_roll_above_the_age_and_takes_the_operation():
    play = family(dice=[2]).do(Parent(CREW))
    assert play.view[Family].parents == {} and play.refused(Parent(CREW)).rule == "M1"


def test_a_child_is_a_human_who_neither_works_nor_leaves_until_its_first_disc():
    play = family(dice=[3], year=12).do(Parent(CREW))
    (child,) = play.view[Family].children_of(CREW)
    assert age(play, child) == 0 and play.stack("bernal").tank.dry > family().stack("bernal").tank.dry
    assert "stays in the Bernal" in play.refused(Transfer((child,), "outpost")).reason
    play.refused(Income())
    play.do(EndTurn())
    assert "(Werner's child): 1 disc" in goal_text(play) and play.last.rolls == []
    play.do(Income()).do(Income()).do(Transfer((child,), "outpost"))


def test_a_parent_is_a_human_in_a_bernal_with_room_for_another():
    assert "dirtside hydration" in family(SCIENTIST).refused(Parent(CREW)).reason
    assert "in a Bernal" in family(leo=["crew"]).refused(Parent(CREW)).reason
    assert "not a human" in family("Smart Pets").refused(Parent("smart-pets")).reason


def test_only_a_thruster_future_wins():
    result = family(year=30, **MASS_BEAM).game.result
    assert (result.winners, result.rule, result.verdict.merit) == (["red"], "V1", (-30, -2))
    mines = family(
        claims=["apophis", "khufu", "hathor"], outposts=[stack("eros", "Alchemist", "Project Orion")]
    )
    assert (
        "NEO Mines" in mines.text
        and mines.next_year().next_year().next_year().next_year().game.result is None
    )


def test_ages_are_exported_in_a_position_and_checked_on_reading():
    assert f"{SCIENTIST} = 3" in write_position(family(SCIENTIST, ages={SCIENTIST: 3}).view)
    with pytest.raises(Refusal, match="not the id of a human in space"):
        family(ages={SCIENTIST: 3})
