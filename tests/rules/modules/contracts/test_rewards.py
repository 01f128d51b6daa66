"""What happens once, as a contract is fulfilled (4B2e)."""

import pytest

from rules.modules.colonization.elections import Activism, free_votes
from rules.modules.colonization.ffts import ffts
from rules.modules.contracts import hooks
from rules.modules.contracts.progress import Fulfil
from rules.solar.sites.claims import Claims
from tests.rules.solar.scenes import aboard, claim, rolled, stack
from tests.support.contracts import TUG, carrying, fulfilled, moved, with_hooks
from tests.support.expansions import GENERATOR, promoted, side
from tests.support.game import CARDS, card

AUGMENTED = hooks.AUGMENTED.on(lambda view, _, piece: CARDS[piece.card].kind == "colonist")
ISOBANK = hooks.ISOBANK.on(lambda view, _: hooks.Isobank("eros", "orange"))


@pytest.mark.parametrize(
    ("at", "name", "wts"),
    [("miranda", "Highest Cliff", 24), ("chiron", "Chiron Quest", 12), ("rhea", "Ring Rain", 4)],
)
def test_a_bonus_in_wts(at, name, wts):
    assert carrying(at, name).game.wts["red"] == wts


def test_the_holy_grail_claims_an_unexplored_site():
    at = "schwassmann-wachmann-1"
    assert claim(carrying(at, "ET Holy Grail", world={"year": 7}), at).owner == "red"
    assert claim(carrying(at, "ET Holy Grail", world={"year": 7, "busted": [at]}), at) is None


def test_planetary_protection_busts_the_site_and_gives_two_votes_at_the_next_election():
    play = carrying("ceres", "Planetary Protection").do(Fulfil())
    assert "ceres" in play.view[Claims].busted
    play.do(Activism()).answer("red", "pass").answer("orange", "bid", 1).answer("red", "stay")
    assert free_votes(play.view)["red"] == 0


def test_the_beehive_prospects_a_bust_again_with_a_re_roll():
    play = carrying(
        "eros",
        "Beehive",
        "Flywheel Tractor",
        "CVD Molding",
        GENERATOR,
        dice=[4, 1],
        world={"busted": ["eros"]},
    )
    assert (rolled(play), claim(play, "eros").owner) == ([4, 1], "red")


def test_terraforming_clears_luna_and_pays_for_each_building():
    world = {"orange": {"colonies": ["luna-shackleton"], "factories": ["eros"]}}
    play = carrying("icarus", "Goldilocks Luna Terraform", world=world).do(Fulfil())
    assert (play.view[Claims].factories(), play.game.wts["orange"]) == (["eros"], 20)


def test_daedalus_takes_the_thruster_with_its_supports():
    cargo = ("Dense Plasma H-B Focus Fusion", GENERATOR)
    play = carrying("neujmin-1", "Daedalus Starship Research", *cargo, modules="gw-thruster").do(Fulfil())
    assert (aboard(play), play.game.wts["red"]) == ((card(TUG),), 16)


@pytest.mark.parametrize("name", ["Fugitive", "Refugees"])
def test_the_host_suffers_budget_cuts(name):
    world = {"orange": {"colonies": ["eros"], "hand": ["Hall Effect"]}}
    play = with_hooks(carrying("eros", name, world=world, hand=["CVD Molding"]), ISOBANK).do(Fulfil())
    assert [len(play.game.hands[seat]) for seat in ("red", "orange")] == [2, 1]


@pytest.mark.parametrize(("choice", "left"), [("pay", (True, 0)), ("yield", (False, 4))])
def test_drug_smuggling_costs_the_host_four_wts_or_the_colony(choice, left):
    play = carrying("eros", "Drug Smuggling", world={"orange": {"colonies": ["eros"]}}).do(Fulfil())
    assert (claim(play.answer("orange", choice), "eros").colony, play.game.wts["orange"]) == left


def test_chipjack_sends_its_target_to_leo_unless_it_is_ransomed():
    def chipjacked():
        world = {"orange": {"wts": 8, "outposts": [stack("rhea", "Siren Cybernautics Inc.")]}}
        play = carrying("rhea", "Chipjack", "Malcolm", modules="colonist", world=world)
        return with_hooks(play, AUGMENTED).do(Fulfil())

    assert aboard(chipjacked().answer("orange", "yield"), "leo", "orange") == (
        card("Siren Cybernautics Inc."),
    )
    assert chipjacked().answer("orange", "pay").game.wts["orange"] == 0


def test_the_cyborgs_take_an_augmented_colonist():
    play = with_hooks(
        carrying("eros", "Cyborg Transhumans", "Malcolm", modules="colonist"), AUGMENTED, ISOBANK
    )
    assert aboard(play.do(Fulfil())) == (card(TUG),)


def test_4b2e_isotopes_are_left_where_the_rival_isobank_is_fulfilled():
    play = carrying(
        "charon", "Rival Isobank", modules="gw-thruster", world={"orange": {"factories": ["charon"]}}
    )
    assert len(ffts(play.view, play.stack("outpost-1"), "isotope")) == 3


def test_the_test_protocol_may_retire_a_colonist():
    holdings = {"modules": "bernal colonist gw-thruster", "bernal": promoted("1203a")}
    play = carrying("1203a", "Life Support Test Protocol", "Malcolm", **holdings)
    assert side(play.answer("red", card("Malcolm")), "Malcolm") is None


def test_the_proving_ground_promotes_the_freighter_or_adds_a_cube():
    def proved(freighter):
        holdings = {"modules": "freighter gw-thruster", "freighter": stack("eros", freighter)}
        return carrying("teharonhiawako", "Warden Proving Ground", **holdings)

    assert side(proved("Fission-Heated Steam"), "Fission GCR") == "purple"
    assert proved("Fission GCR").stack("cube-1").at == "leo"


def test_isotopes_for_the_bank_are_handed_to_the_isobanks_rules():
    earned = []
    play = carrying("leo", "Iso-Exchange", contract={"steps": ["saturn-aerostat"]}, modules="bernal")
    with_hooks(play, hooks.ISOTOPES_EARNED.on(lambda table, *due: earned.append(due)))
    assert fulfilled(moved(play, "earth-luna-l3")) == ["Iso-Exchange"]
    assert earned == [("red", 3)]
