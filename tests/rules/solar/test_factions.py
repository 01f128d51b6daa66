"""Faction privileges, favours and felonies (Glossary)."""

import pytest

from rules.solar.operations.boost import Boost
from rules.solar.operations.industrialize import Industrialize
from rules.solar.operations.prospect import Prospect
from rules.solar.operations.refuel import Refuel
from rules.solar.operations.research import Research
from rules.solar.sites.claim_jump import JumpClaim
from rules.solar.stacks.scrap import Decommission
from rules.solar.turn import Turn
from tests.rules.solar.scenes import CREW, cards, claim, fly, rocket, rolled, scene, stack

FACTIONS = {
    ("white", "legacy"): "launch fees",
    ("orange", "radical"): "launch fees",
    ("orange", "legacy"): "skunkworks",
    ("purple", "radical"): "skunkworks",
    ("green", "legacy"): "powersat",
    ("white", "radical"): "powersat",
    ("red", "legacy"): "felonies",
    ("green", "radical"): "felonies",
    ("purple", "legacy"): "taxes",
    ("red", "radical"): "taxes",
}


def as_faction(colour, side, **holdings):
    rival = "white" if colour != "white" else "red"
    return scene(**{colour: {"side": side, **holdings}, rival: {"side": side}})


@pytest.mark.parametrize(("colour", "side"), FACTIONS)
def test_r89_r100_each_crew_has_its_own_privilege_and_no_other(colour, side):
    crew = f"crew-{colour}"

    def play(**holdings):
        return as_faction(colour, side, **holdings)

    pushed = play(rocket=stack("earth-heo", "Hall Effect")).do(fly("leo", "Hall Effect"))
    prospected = play(rocket=stack("ceres", "Kuck")).do(Prospect("kuck-mosquito", "missile", ("ceres",)))
    shown = {
        "launch fees": play().do(Boost((crew,))).game.wts[colour] == 4,
        "skunkworks": bool(play(hand=["Dumbo", "NERVA", "Kuck", "Nanobot"]).offers(Research)),
        "powersat": "+ 1 (powersat)" in pushed.text,
        "felonies": bool(play(rocket=stack("eros", "crew")).offers(Decommission)),
        "taxes": prospected.game.wts[colour] == 5,
    }
    assert [privilege for privilege, held in shown.items() if held] == [FACTIONS[colour, side]]


@pytest.mark.parametrize("load", [("Mirror Steamer",), ("Mirror Steamer", "Kuck", CREW)])
def test_r31_r61_one_launch_fee_for_a_rivals_boost_of_any_size(load):
    play = scene(red={"hand": ["Mirror Steamer", "Kuck"]}, white={}).do(Boost(cards(*load)))
    assert play.game.wts["white"] == 5


def test_r61_tax_on_each_claim_and_factory_but_not_on_a_bust():
    play = scene([1, 1, 6], red={"rocket": stack("kleopatra", "Free Electron", "CVD Molding")}, purple={})
    play.do(Prospect("free-electron-laser", "raygun", ("kleopatra", "alexhelios", "cleoselene")))
    assert play.game.wts["purple"] == 6
    play.next_year().do(Industrialize("kleopatra", "cvd-molding", "free-electron-laser"))
    assert play.game.wts["purple"] == 7


def test_f2_a_powersat_pushes_only_cards_with_the_icon_and_a_magbeam_by_three():
    def pushed(thruster):
        return rocket("earth-heo", thruster, powersat=True).do(fly("leo", thruster)).text

    assert "powersat" not in pushed("Dumbo")
    assert "+ 3 (powersat)" in pushed("MagBeam")


def asking_for_a_push(wts=4):
    play = scene(red={"rocket": stack("nysa-family-heo", "Hall Effect", tanks=3), "wts": wts}, green={})
    return play.do(fly("hertha", "Hall Effect", push="green"))


def test_int21_the_powersat_holder_is_not_asked_unless_the_mover_wants_it():
    play = scene(red={"rocket": stack("earth-heo", "Hall Effect")}, green={}).do(fly("leo", "Hall Effect"))
    assert (play.stack().at, play.game.decisions) == ("leo", [])


def test_int21_a_granted_push_flies_the_move_and_cannot_be_undone():
    play = asking_for_a_push().answer("green", "allow")
    assert (play.stack().at, play.last.irreversible) == ("hertha", True)


def test_int21_a_refused_favour_leaves_the_move_unspent():
    play = asking_for_a_push()
    assert play.asked("green").timeout == "refuse"
    assert play.answer("green", "refuse").do(fly("2108b", "Hall Effect")).stack().at == "2108b"


@pytest.mark.parametrize(("reply", "at", "wts"), [("pay", "hertha", 1), ("withdraw", "nysa-family-heo", 4)])
def test_d3_a_favour_may_have_a_price(reply, at, wts):
    play = asking_for_a_push().answer("green", "price", 3).answer("red", reply)
    assert (play.stack().at, play.game.wts) == (at, {"red": wts, "green": 8 - wts})


def test_d3_a_price_beyond_the_movers_means_ends_the_request():
    play = asking_for_a_push(wts=2).answer("green", "price", 3)
    assert (play.stack().at, play.game.decisions, play.game.wts["red"]) == ("nysa-family-heo", [], 2)


def test_d3_a_price_that_makes_the_move_unaffordable_is_returned():
    play = scene(red={"freighter": stack("hertha", "Ion Drive")}, green={"factories": ["hertha"]})
    play.do(fly("nysa-family-heo", craft="freighter", hazards="pay"))
    play.answer("green", "price", 1).answer("red", "pay")
    assert (play.stack("freighter").at, play.game.wts) == ("hertha", {"red": 4, "green": 4})


def test_r58_even_a_felon_needs_leave_for_an_assist():
    red = {"rocket": stack("hertha", "crew", "Hall Effect", tanks=3)}
    play = scene([2], red=red, green={"factories": ["hertha"]}).do(fly("nysa-family-heo", "Hall Effect"))
    assert rolled(play) == []
    assert rolled(play.answer("green", "allow")) == [2]


@pytest.mark.parametrize(("reply", "wet", "operations"), [("allow", "9", 1), ("refuse", "1", 0)])
def test_h5_1_a_rivals_factory_refuels_only_with_leave(reply, wet, operations):
    play = scene(red={"rocket": stack("eros", "crew")}, green={"factories": ["eros"]})
    play.do(Refuel("factory")).answer("green", reply)
    assert (play.wet_mass(), len(play.view[Turn].operations)) == (wet, operations)


def test_r90_a_hijack_needs_no_leave_and_uses_the_operation():
    play = scene(red={"rocket": stack("eros", "crew")}, green={"factories": ["eros"]})
    assert play.do(Refuel("factory", hijack=True)).wet_mass() == "9"
    assert play.refused(Refuel("factory", hijack=True)).rule == "H"


def test_r90_a_colony_may_veto_a_hijack_at_no_cost_to_the_felon():
    play = scene(red={"rocket": stack("eros", "crew")}, green={"colonies": ["eros"]})
    play.do(Refuel("factory", hijack=True)).answer("green", "refuse")
    assert (play.wet_mass(), play.view[Turn].operations) == ("1", [])


def test_r91_claim_jump_example_is_free_and_untaxed():
    white = {"claims": ["encke"], "rocket": stack("encke", "Kuck")}
    play = scene(red={"rocket": stack("encke", "crew")}, white=white, purple={}).do(JumpClaim("encke"))
    assert (claim(play, "encke").owner, play.game.wts["purple"], play.view[Turn].operations) == ("red", 4, [])


@pytest.mark.parametrize(("bystander", "owner"), [("allow", "red"), ("refuse", "white")])
def test_r90_int28_every_human_present_may_veto_and_silence_favours_the_victim(bystander, owner):
    here = {"rocket": stack("encke", "crew")}
    play = scene(red=here, white={**here, "claims": ["encke"]}, green=here).do(JumpClaim("encke"))
    assert (play.asked("white").timeout, play.asked("green").timeout) == ("refuse", "allow")
    assert claim(play.answer("white", "allow").answer("green", bystander), "encke").owner == owner


@pytest.mark.parametrize(
    ("red", "white", "cause"),
    [
        ({"rocket": stack("encke", "Kuck")}, {"claims": ["encke"]}, "needs one of your humans"),
        ({"rocket": stack("encke", "crew")}, {"factories": ["encke"]}, "has a factory"),
        ({"rocket": stack("encke", "crew")}, {}, "No other player"),
        ({"rocket": stack("encke", "crew"), "side": "radical"}, {"claims": ["encke"]}, "may not commit"),
    ],
)
def test_r89_r91_what_bars_a_claim_jump(red, white, cause):
    assert cause in scene(red=red, white=white).refused(JumpClaim("encke")).reason
