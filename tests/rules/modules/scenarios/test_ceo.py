"""CEO (V4)."""

import pytest

from rules.modules.colonist.people import colonist_limit
from rules.modules.colonization.politics import Politics
from rules.modules.endgame.claiming import AttemptFuture
from rules.modules.endgame.comets import AimComet
from rules.modules.endgame.stars import Stars
from rules.modules.scenarios.ceo.board import demand
from rules.modules.scenarios.ceo.module import grade
from rules.solar.operations.income import Income
from rules.solar.scoring import total_score
from rules.solar.sites.claims import Claims
from rules.solar.sites.colonies import FoundColony
from rules.solar.stacks.scrap import Decommission
from rules.solar.turn import EndTurn
from tests.rules.solar.scenes import CREW, stack
from tests.support.expansions import CALM, GENERATOR, warned
from tests.support.scenarios import MASS_BEAM, from_set_up, goal_text, scenario

REBELS = stack("eros", "New Attica Secessionists", "Malcolm", "Biomechs")


def ceo(year=1, meetings=0, losses=0, dice=CALM, **red):
    return scenario(
        "ceo", dice, red=red, year=year, state={"board": {"meetings": meetings, "losses": losses}}
    )


def test_a_b_it_starts_with_10_wts_and_luna_busted():
    play = from_set_up("ceo", "red")
    assert play.game.wts["red"] == 10 and "luna-shackleton" in play.view[Claims].busted


def test_d_the_meetings_demand_0_10_and_20():
    play, demands = ceo(year=12, factories=["eros"]), []
    assert total_score(play.view, "red") == 10
    while not play.game.result:
        events = play.do(EndTurn()).last.events
        demands += [event.data["demand"] for event in events if event.kind == "board-meeting"]
    assert (demands, play.game.year, play.game.result.winners) == ([0, 10, 20], 36, [])


def test_e_a_lost_human_adds_3_to_the_next_meeting_only():
    play = ceo(year=12, leo=["crew", "Smart Pets"], factories=["eros"])
    assert "rises by 3 VP" in warned(play, Decommission((CREW, "smart-pets")))
    play.do(Decommission((CREW, "smart-pets")))
    assert "demands 3 VP" in goal_text(play) and demand(play.do(EndTurn()).view) == 10


def test_e_a_pad_explosion_can_lose_the_first_meeting():
    play = ceo(year=11, leo=["crew"], dice=[4]).do(EndTurn()).do(EndTurn())
    assert "closed the space programme" in play.game.result.reason


def test_e_colonies_glory_and_the_cryo_librarians_excuse_a_loss():
    settled = ceo(factories=["eros"], outposts=[stack("eros", "crew")]).do(FoundColony("eros"))
    frozen = ceo(leo=["crew", "Cryo Librarians"]).do(Decommission((CREW,)))
    assert demand(settled.view) == demand(frozen.view) == 0
    deeds = {"findings": {CREW: ["cudos"]}}
    famous = scenario("ceo", red={"leo": ["crew"]}, state={"deeds": deeds}).do(Decommission((CREW,)))
    assert "Search for CUDOs" in famous.text and demand(famous.view) == 0


def test_c_g_revolution_costs_10_instead_of_war_and_needs_a_tno_factory():
    revolt = AttemptFuture("heavy-water-survivalists", "revolution")
    assert "TNO" in ceo(wts=11, outposts=[REBELS]).refused(revolt).reason
    play = ceo(wts=11, outposts=[REBELS], factories=["huya"], dice=[2]).do(revolt)
    assert (play.game.wts["red"], play.game.result.winners) == (0, ["red"])


@pytest.mark.parametrize(("busted", "is_over"), [(2, False), (3, True)])
def test_f_the_fourth_busted_star_loses(busted, is_over):
    filled = [{"seat": "red", "future": f, "busted": True} for f in ("uplift", "seti", "time-vault")[:busted]]
    red = {"wts": 11, "outposts": [REBELS], "factories": ["huya"]}
    play = scenario("ceo", [1], red=red, state={"stars": {"filled": filled}})
    play.do(AttemptFuture("heavy-water-survivalists", "revolution"))
    assert len(play.view[Stars].filled) == busted + 1 and bool(play.game.result) == is_over


def test_g_pan_sapiens_takes_two_rolls_beside_two_humans():
    attempt = AttemptFuture("biomechs", "pan-sapiens")
    lonely = ceo(factories=["huya"], outposts=[stack("huya", "Group Mind Immortalists", "Malcolm")])
    assert "(1 of 2)" in lonely.refused(attempt).reason
    play = ceo(factories=["huya"], outposts=[stack("huya", "Group Mind Immortalists", "Malcolm", "Iceworms")])
    assert play.do(attempt).game.result is None and play.next_year().do(attempt).game.result.winners


@pytest.mark.parametrize(("fourth", "won"), [("Renaissance Man", True), ("Malcolm", False)])
def test_g_the_cult_leader_needs_10_ballot_boxes_besides_its_own(fourth, won):
    flock = ["Josephson Implants", "Islamic Refugees", "Soldier Caste", "Blue Goo Sybonts", fourth]
    assert bool(ceo(outposts=[stack("eros", *flock)]).game.result) == won


def test_g_a_comet_starts_no_war_and_the_board_meets_before_it_lands():
    outposts = [stack("encke", "Eugenic Pilgrims", "Solem Medusa", GENERATOR)]
    play = ceo(year=24, meetings=2, factories=["encke"], outposts=outposts).do(AimComet("footfall"))
    assert play.view[Politics].spot == "centrist" and play.do(EndTurn()).game.result.winners == []


@pytest.mark.parametrize(("at", "operations"), [("eros", 3), ("toro", 2)])
def test_g_the_rock_rats_allow_a_second_colonist_who_works_only_beside_them(at, operations):
    together = [stack("eros", "Rock Rats", "Project Orion", "Malcolm")]
    apart = [stack("eros", "Rock Rats", "Project Orion"), stack(at, "Malcolm")]
    play = ceo(outposts=together if at == "eros" else apart)
    assert colonist_limit(play.view, "red") == 2
    for _ in range(operations):
        play.do(Income())
    play.refused(Income())


def test_h_the_score_is_vp_less_10_for_each_blue_disc():
    result = ceo(year=40, meetings=3, losses=2, **MASS_BEAM).game.result
    margin = result.total("red") - 30
    assert (result.winners, result.verdict.merit, result.verdict.grade) == (["red"], (margin,), grade(margin))


def test_i_the_scale_of_success():
    assert [grade(margin) for margin in (-1, 0, 11, 12, 16, 17, 20, 21)] == [
        *("Controversial", "Fair", "Fair", "Good", "Good", "Very Good", "Very Good", "Excellent")
    ]
