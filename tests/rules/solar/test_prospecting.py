"""Prospecting (H6), the cards that help it, and the nine claim discs (B6)."""

import pytest

from rules.solar.operations.prospect import Prospect, ReviveMine
from rules.solar.sites.claims import Claims
from tests.rules.solar.scenes import CREW, NINE_SITES, claim, rocket, rolled, scene, stack
from tests.support.game import card


def prospect(name, platform, *sites, **more):
    return Prospect(card(name), platform, sites, **more)


@pytest.mark.parametrize(("die", "claimed"), [(3, True), (4, False)])
def test_h6_a_roll_up_to_the_size_claims_and_a_higher_one_busts(die, claimed):
    play = rocket("hertha", "Kuck", dice=[die]).do(prospect("Kuck", "missile", "hertha"))
    assert (claim(play, "hertha") is not None, "hertha" in play.view[Claims].busted) == (claimed, not claimed)


def test_r48_a_crew_prospects_and_size_six_needs_no_die():
    play = rocket("ceres", "crew").do(Prospect(CREW, "missile", ("ceres",)))
    assert (claim(play, "ceres").owner, rolled(play)) == ("red", [])


@pytest.mark.parametrize("closed", [{"busted": ["ceres"]}, {"green": {"claims": ["ceres"]}}])
def test_r48_claimed_and_busted_sites_are_closed(closed):
    play = scene(red={"rocket": stack("ceres", "Kuck")}, **closed)
    assert play.refused(prospect("Kuck", "missile", "ceres")).rule == "H6"


def test_h6_example_a_buggy_on_the_lunar_rim():
    play = rocket("luna-shackleton", "Nanobot")
    both = prospect("Nanobot", "buggy", "luna-shackleton", "luna-aristarchus")
    assert play.refused(both).figures == {"hydration": 0, "isru": 1}
    assert claim(play.do(prospect("Nanobot", "buggy", "luna-shackleton")), "luna-shackleton")


def test_r50_buggy_example_a_second_roll_claims_dresda():
    play = rocket("dresda", "Nanobot", "Santa Claus", dice=[3, 2]).do(prospect("Nanobot", "buggy", "dresda"))
    assert (rolled(play), claim(play, "dresda").owner) == ([3, 2], "red")


def test_r50_a_buggy_claims_along_the_road():
    sites = ["mars-north-pole", "mars-arsia-caves", "mars-hellas-glaciers"]
    play = rocket(sites[0], "Nanobot").do(prospect("Nanobot", "buggy", *sites))
    assert play.view[Claims].of("red") == sites


def test_r49_raygun_example_one_ten_asteroids_from_the_koronis_heo():
    play = rocket("koronis-family-heo", "Quantum Cascade Laser", dice=[6] * 10)
    widest = max(play.offers(Prospect), key=lambda action: len(action.sites))
    assert {"karin-a", "karin-b", "karin-c"} <= set(widest.sites)
    assert len(rolled(play.do(widest))) == 10


def test_r49_raygun_example_two_kleopatra_and_its_moonlets_in_the_order_named():
    play = rocket("kleopatra", "Free Electron Laser", dice=[1, 4, 2])
    play.do(prospect("Free Electron Laser", "raygun", "cleoselene", "kleopatra", "alexhelios"))
    assert (play.view[Claims].of("red"), play.view[Claims].busted) == (
        ["cleoselene", "kleopatra"],
        ["alexhelios"],
    )


def test_r49_a_raygun_claims_an_atmospheric_site_only_from_its_surface():
    shot = prospect("Neutral Beam", "raygun", "mars-arsia-caves")
    assert "atmosphere" in rocket("mars-lmo", "Neutral Beam").refused(shot).reason
    assert claim(rocket("mars-arsia-caves", "Neutral Beam").do(shot), "mars-arsia-caves")


def test_r49_a_raygun_sees_past_a_lander_burn_but_not_along_a_road():
    shot = prospect("Quantum Cascade Laser", "raygun", "luna-aristarchus")
    assert claim(rocket("van-allen-belt", "Quantum Cascade Laser").do(shot), "luna-aristarchus")
    assert "out of range" in rocket("luna-shackleton", "Quantum Cascade Laser").refused(shot).reason


@pytest.mark.parametrize(
    ("refinery", "site", "best_roll"),
    [
        ("Carbonyl Volatilization", "karin-b", 4),
        ("Carbonyl Volatilization", "deimos", 1),
        ("CVD Molding", "karin-b", 1),
        ("Impact Mold Sinter", "deimos", 2),
        ("Electroforming", "deimos", 1),
        ("Biophytolytic Algal Farm", "holmes", 3),
        ("Biophytolytic Algal Farm", "deimos", 1),
        ("ISRU Sabatier", "holmes", 1),
        ("Superlens", "deimos", 1),
    ],
)
def test_assaying_smelters_lower_the_roll_at_their_own_site(refinery, site, best_roll):
    for die in (best_roll, best_roll + 1):
        play = rocket(site, "Kuck", refinery, dice=[die]).do(prospect("Kuck", "missile", site))
        assert (claim(play, site) is not None) == (die == best_roll)


@pytest.mark.parametrize(
    ("refinery", "claimed"), [("Superlens", True), ("Foamglass", False), ("Impact Mold Sinter", False)]
)
def test_only_the_superlens_helps_at_range(refinery, claimed):
    play = rocket("mars-heo", "Neutral Beam", refinery, dice=[2])
    assert (claim(play.do(prospect("Neutral Beam", "raygun", "deimos")), "deimos") is not None) == claimed


@pytest.mark.parametrize(
    ("site", "helpful", "plain"),
    [("khufu", "Santa Claus", "Basalt Fiber"), ("venus-aerostat", "Atmospheric Scoop", "Fluidized Bed")],
)
def test_nubots_and_the_scoop_pass_an_isru_test(site, helpful, plain):
    robonaut = "Kuck" if site == "khufu" else "MET Steamer"
    action = prospect(robonaut, "missile", site)
    assert claim(rocket(site, robonaut, helpful, dice=[1]).do(action), site)
    assert "hydration" in rocket(site, robonaut, plain).refused(action).reason


def test_a_pushed_magbeam_has_a_lower_isru():
    action = prospect("MagBeam", "missile", "khufu")
    assert claim(rocket("khufu", "MagBeam", powersat=True, dice=[1]).do(action), "khufu")
    assert rocket("khufu", "MagBeam").refused(action).figures["isru"] == 3


@pytest.mark.parametrize(("robonaut", "rolls"), [("Lorentz", [2, 1]), ("Phase-Locked", [2])])
def test_the_microprobe_rolls_a_failure_again(robonaut, rolls):
    play = rocket("mars-heo", robonaut, dice=[2, 1]).do(prospect(robonaut, "raygun", "deimos"))
    assert rolled(play) == rolls


def test_the_microprobes_one_reroll_can_be_saved_for_a_later_site():
    play = rocket("mars-heo", "Lorentz", "Santa Claus", dice=[2, 2, 1])
    play.do(prospect("Lorentz", "raygun", "deimos", "phobos")).answer("red", "accept")
    assert (play.view[Claims].busted, play.view[Claims].of("red")) == (["deimos"], ["phobos"])


def test_the_termite_nest_revives_a_busted_site_of_size_two():
    def busted(site, refinery):
        return scene(busted=[site], red={"rocket": stack(site, refinery)})

    play = busted("dresda", "Termite Nest").do(ReviveMine("dresda"))
    assert (claim(play, "dresda").owner, play.view[Claims].busted) == ("red", [])
    assert "size 1" in busted("eros", "Termite Nest").refused(ReviveMine("eros")).reason
    assert "no card" in busted("dresda", "In-Situ Leaching").refused(ReviveMine("dresda")).reason


@pytest.mark.parametrize(("choice", "unprospected"), [("toro", "toro"), ("forgo", "ceres")])
def test_b6_r66_a_tenth_claim_takes_a_bare_claims_disc_or_is_forgone(choice, unprospected):
    play = rocket("ceres", "Kuck", claims=NINE_SITES, factories=["eros"]).do(
        prospect("Kuck", "missile", "ceres")
    )
    assert "eros" not in [option.id for option in play.asked("red").choices]
    claims = play.answer("red", choice).view[Claims]
    assert (len(claims.of("red")), claims.is_open(unprospected)) == (9, True)


@pytest.mark.parametrize(
    "action",
    [
        prospect("Kuck", "buggy", "deimos"),
        prospect("Kuck", "missile"),
        prospect("Kuck", "missile", "deimos", "deimos"),
        prospect("Kuck", "missile", "phobos"),
        prospect("Kuck", "missile", "leo"),
        prospect("Kuck", "missile", "deimos", push="blue"),
        prospect("Dumbo", "missile", "deimos"),
    ],
)
def test_a_senseless_prospect_is_refused_with_its_section(action):
    assert rocket("deimos", "Kuck", "Dumbo").refused(action).rule
