"""W1."""

from rules.engine import run
from rules.modules.colonization.elections import free_votes
from rules.modules.exomigration.council import Council, council_discs
from rules.positions.exporting import write_position
from rules.solar.deals import Goods, Propose
from rules.solar.scoring import total_score
from rules.solar.sites.claims import Claims
from rules.solar.sites.colonies import DisbandColony, FoundColony
from tests.rules.solar.scenes import claim, stack
from tests.support.expansions import game
from tests.support.game import Play, card

W1 = "colonist interplanetary-council"
SETTLERS = {"factories": ["eros"], "outposts": [stack("eros", "crew", "Malcolm")]}
INDEPENDENT = {"colonies": ["eros"], "independent": ["eros"]}
WITNESSED = {**INDEPENDENT, "outposts": [stack("eros", "Malcolm")]}


def test_a_colonists_colony_may_be_independent_for_two_votes_and_a_point():
    off = game("colonist", red=SETTLERS).do(FoundColony("eros", card("Malcolm")))
    assert not off.view.blocking
    play = game(W1, red=SETTLERS).do(FoundColony("eros", card("Malcolm"))).answer("red", "independent")
    assert total_score(play.view, "red") == total_score(off.view, "red") + 1
    assert free_votes(play.view)["red"] == 2
    assert play.view[Claims].spare_discs("red") == 8
    assert not play.view[Claims].is_open("eros")


def test_it_may_be_kept_and_a_crews_colony_always_is():
    kept = game(W1, red=SETTLERS).do(FoundColony("eros", card("Malcolm"))).answer("red", "keep")
    assert council_discs(kept.view, "red") == 0
    assert not game(W1, red=SETTLERS).do(FoundColony("eros")).view.blocking


def test_disbanding_is_a_felony_that_needs_another_human():
    assert "felony" in game(W1, orange=WITNESSED).refused(DisbandColony("eros")).reason
    assert game(W1, red=INDEPENDENT).refused(DisbandColony("eros")).rule == "W1"


def test_a_lost_colony_takes_its_disc_back_from_the_council():
    play = game(W1, red=WITNESSED).do(DisbandColony("eros"))
    assert (council_discs(play.view, "red"), claim(play, "eros").factory) == (0, True)


def test_another_claim_may_be_withdrawn_instead():
    play = game(W1, red={**WITNESSED, "claims": ["toro"]}).do(DisbandColony("eros")).answer("red", "toro")
    assert (council_discs(play.view, "red"), claim(play, "toro")) == (1, None)
    assert play.view[Claims].spare_discs("red") == 7
    assert council_discs(Play(write_position(play.view)).view, "red") == 1


def test_the_disc_stays_on_the_council_when_the_site_is_destroyed():
    after = run(game(W1, red=INDEPENDENT).state, lambda table: table[Claims].destroy("eros")).state.view()
    assert (after[Council].independent, total_score(after, "red")) == ({}, 2)


def test_an_independent_colony_cannot_be_traded():
    assert game(W1, red=INDEPENDENT).refused(Propose("orange", Goods(sites=("eros",)), Goods())).rule == "W1"


def test_the_secessionists_free_every_colony_in_a_war():
    orange = {"colonies": ["eros", "toro"], "outposts": [stack("nyx", "New Attica Secessionists")]}
    assert council_discs(game(W1, orange=orange).view, "orange") == 0
    assert council_discs(game(W1, orange=orange, politics="war-n").view, "orange") == 2
