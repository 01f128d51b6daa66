"""Carrying a contract through its steps (4B2, 4B4)."""

import pytest

from rules.components import Cards, SheetError
from rules.modules.contracts import hooks
from rules.modules.contracts.ledger import Ledger
from rules.modules.contracts.progress import Fulfil
from rules.solar.achievements import Achievements
from rules.solar.operations.boost import Boost
from rules.solar.operations.free_market import Sell
from rules.solar.operations.research import may_bid
from rules.solar.scoring import total_score
from rules.solar.sites.claim_jump import JumpClaim
from rules.solar.stacks.model import Stacks
from rules.solar.stacks.scrap import Decommission, Discard
from rules.solar.stacks.transfer import Transfer
from rules.solar.turn import EndTurn
from tests.rules.solar.scenes import announced, rolled, stack
from tests.support.contracts import (
    TUG_SHEETS,
    altered,
    carrying,
    change,
    fulfilled,
    game,
    job,
    moved,
    refit,
    tow,
    with_hooks,
)
from tests.support.expansions import promoted, warned
from tests.support.game import card

SHEET = "cards/contracts.csv"
INNER_TOUR = (
    "2813a 3117b 3219a earth-flyby 3220a 3024b 2824a 2624a 2523a 2422a sol-venus-l5 2520b sol-mercury-l2 "
    "mercury-flyby 2520a 2620b 2621a venus-flyby"
)


def places(play):
    return [stage.at for stage in job(play).reached]


def test_4b2ab_a_contract_is_no_patent_and_goes_up_on_the_side_that_was_auctioned():
    play = game(red={"wts": 9, "hand": ["HAVOC", "Hall Effect", "Mirror Steamer", "CVD Molding"]})
    assert may_bid(play.view, "red")
    play.refused(Sell(card("HAVOC")))
    play.refused(Discard(card("HAVOC")))
    play.do(Boost((card("HAVOC"),)))
    assert (play.stack("leo").cards[0].side, play.game.wts["red"], job(play).boosted) == ("gold", 6, True)


def test_4b2c_neither_a_pad_explosion_nor_budget_cuts_touch_it():
    assert game(dice=[4], red={"leo": ["Hubris"]}).next_year().stack("leo")
    assert card("Hubris") in game(dice=[5], year=3, red={"hand": ["Hubris"]}).next_year().game.hands["red"]


def test_4b2d_a_manned_contract_is_human_for_glitches_and_glory():
    assert len(carrying("eros", "Hardened Base", dice=[3]).next_year().stack().cards) == 1
    assert len(carrying("eros", "Artemis", dice=[3]).next_year().stack().cards) == 2
    play = carrying("mars-lmo", "Mars Polar Walk").do(tow("3413a mars-arsia-caves"))
    assert "mars-arsia-caves" in play.stack().cards[1].visited


def test_r171_a_contract_cannot_be_scrapped_or_slipped_to_a_rival():
    assert "until it is late" in carrying("leo", "Hubris").refused(Decommission((card("Hubris"),))).reason
    assert "people aboard" in carrying("leo", "Artemis").refused(Decommission((card("Artemis"),))).reason
    gift = Transfer((card("Hubris"),), "leo", "orange")
    assert "pass the contract on" in carrying("leo", "Hubris").refused(gift).reason


def test_4b2f_a_tophat_pays_for_one_hazard_a_move_unless_it_is_late():
    there_and_on = tow("eros-rapid-rotation eros")
    play = carrying("2711a", "Chiron Quest").do(there_and_on)
    assert (rolled(play), len(announced(play, "hazard-spared"))) == ([], 1)
    assert rolled(carrying("2711a", "Hardened Base").do(there_and_on)) == [2]
    late = carrying("2711a", "Chiron Quest", contract={"late": True}, wts=9).answer("red", "pay")
    assert rolled(late.do(there_and_on)) == [2]
    two = carrying("sol-venus-l2", "Chiron Quest").do(tow("2722a venus-acid-clouds venus-aerostat"))
    assert rolled(two) == [2]


def test_4b2f_the_felony_icon_lets_its_stack_commit_felonies():
    def jumper(name):
        return game(green={"rocket": stack("eros", "crew", name)}, orange={"claims": ["eros"]})

    jumper("Fugitive").do(JumpClaim("eros"))
    assert "felony" in jumper("Hardened Base").refused(JumpClaim("eros")).reason


def test_4b4_arriving_fulfils_it_frees_the_timepiece_and_scores():
    play = carrying("mars-heo", "Hubris").do(tow("deimos"))
    assert (fulfilled(play), job(play), total_score(play.view, "red")) == (["Hubris"], None, 2)
    assert len(play.stack().cards) == 1


@pytest.mark.parametrize(
    ("at", "name", "world", "missing"),
    [
        ("deimos", "New Horizons", {}, "1 of 2: Land on a site (unexplored, size 2+)."),
        ("deimos", "New Horizons", {}, "is at Deimos, which has size 1"),
        ("ceres", "Hexapod Explorer", {"busted": ["ceres"]}, "Ceres, which is not unexplored"),
        ("leo", "Hexapod Explorer", {}, "which is not a site"),
        ("ceres", "Pleasure Garden", {}, "which is in the Ceres zone"),
        ("ceres", "Rescue Team", {}, "it lacks a human crew or colonist"),
        ("schwassmann-wachmann-1", "ET Holy Grail", {}, "in the blue sector"),
        ("leo", "Inner Tour", {}, "passed through 0 of the 4"),
    ],
)
def test_4b4_an_unmet_condition_is_refused_with_what_is_missing(at, name, world, missing):
    assert missing in carrying(at, name, world=world).refused(Fulfil()).reason


def test_4b4_a_zone_is_untrodden_until_the_turn_on_which_humans_land_is_over():
    assert fulfilled(carrying("mars-heo", "Hubris", "crew").do(tow("deimos"))) == ["Hubris"]
    play = carrying("mars-heo", None, "crew").do(tow("deimos")).do(EndTurn())
    assert play.view[Ledger].trodden == ["mars"]
    assert fulfilled(carrying("mars-heo", "Hubris", "crew", visited=["phobos"]).do(tow("deimos"))) == []


def test_4b4b_only_the_later_of_two_landings_counts():
    play = carrying("mars-heo", "Rivalry").do(tow("deimos"))
    assert places(play) == ["deimos"]
    assert places(moved(play, "ceres")) == ["ceres"]
    assert fulfilled(moved(play, "leo")) == ["Rivalry"]


def test_4b4c_a_round_trip_needs_the_same_cards_at_the_bank():
    protocol, steps = (
        "Life Support Test Protocol",
        "site zone=saturn with=promoted-bernal with=augmented; return",
    )
    red = {"rocket": stack("leo", protocol, "Malcolm"), "bernal": promoted("phoebe")}
    play = refit(game("bernal colonist", red=red), altered(TUG_SHEETS, SHEET, protocol, destination=steps))
    with_hooks(play, hooks.AUGMENTED.on(lambda view, _, piece: piece.card == card("Malcolm")))
    assert places(moved(play, "phoebe")) == ["phoebe"]
    assert "it lacks" in moved(play, "leo").refused(Fulfil()).reason

    def bring_the_bernal(table):
        table[Stacks].need("red", "bernal").at = "leo"

    assert fulfilled(change(play, bring_the_bernal)) == [protocol]


def test_4b4d_four_flybys_must_come_in_one_turn_and_venus_counts_only_in_blue():
    start, *path = INNER_TOUR.split()
    assert fulfilled(carrying(start, "Inner Tour").do(tow(" ".join(path)))) == ["Inner Tour"]
    assert fulfilled(carrying(start, "Inner Tour", world={"year": 3}).do(tow(" ".join(path)))) == []
    play = carrying(start, "Inner Tour").do(tow(" ".join(path[:-1])))
    assert len(job(play).passed) == 3
    assert "must begin this step again" in play.do(EndTurn()).text
    assert fulfilled(play.do(EndTurn()).do(tow(path[-1]))) == []


def test_4b4_a_step_tied_to_the_same_turn_lapses_with_it():
    play = carrying("mercury-polar-insert", "Sun-fired Laser").do(tow("sol-mercury-l1"))
    assert places(play) == ["sol-mercury-l1"]
    assert places(play.do(EndTurn())) == []


def test_4b4_the_bank_is_the_home_orbit_while_the_bernal_is_there():
    play = carrying("leo", "Artemis", modules="bernal", contract={"steps": ["luna-shackleton"]})
    assert "which is not your bank" in play.refused(Fulfil()).reason
    assert fulfilled(moved(play, "earth-luna-l3")) == ["Artemis"]


def test_i1_tourists_who_come_home_from_mars_earn_its_glory():
    play = carrying("mars-lmo", "New Horizons").do(tow("3413a mars-arsia-caves"))
    assert card("God of War") in moved(play, "leo").view[Achievements].of("red")


def test_4a7f_your_factory_is_never_a_rivals_but_anyones_colony_is():
    rival = {"orange": {"colonies": ["phobos"]}}
    assert "not your factory" in carrying("phobos", "Skyhook", world=rival).refused(Fulfil()).reason
    assert fulfilled(carrying("phobos", "Fugitive", world=rival).do(Fulfil())) == ["Fugitive"]


def test_a_double_edged_reward_waits_for_the_player_who_is_warned_before_leaving():
    play = carrying("2214c", "Goldilocks Luna Terraform", world={"year": 7}).do(
        tow("icarus-rapid-rotation icarus")
    )
    assert fulfilled(play) == []
    assert "could fulfil" in warned(play, EndTurn())


@pytest.mark.parametrize("steps", ["orbit", "site size>2", "site zone=pluto", "return", "site with=dog", ""])
def test_a_destination_that_nothing_implements_does_not_load(steps):
    with pytest.raises(SheetError, match="column destination"):
        Cards.of(altered(TUG_SHEETS, SHEET, "Hubris", destination=steps))
