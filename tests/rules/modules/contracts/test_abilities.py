"""What enterprises do, each with and without (4B2e, 4B2g)."""

import pytest

from rules.engine import consents_needed
from rules.modules.colonist.people import colonist_limit
from rules.modules.colonization.elections import free_votes
from rules.modules.colonization.ffts import ffts
from rules.modules.contracts.abilities.flight import ChargeRailway
from rules.modules.contracts.abilities.industry import RingProduce, RingRefuel, Transport
from rules.modules.contracts.abilities.influence import AskBailout, InsightResearch
from rules.modules.contracts.abilities.isotopes import SellIsotope
from rules.modules.contracts.tenders import open_decks
from rules.solar.factions import privileges
from rules.solar.flight.launch import terrain
from rules.solar.operations.income import Income
from rules.solar.operations.prospect import Prospect
from rules.solar.operations.refuel import Refuel
from rules.solar.scoring import total_score
from rules.solar.sites.claim_jump import JumpClaim
from rules.solar.sites.colonies import DisbandColony, FoundColony
from rules.solar.sites.isru import isru_rating
from rules.solar.stacks.scrap import Decommission
from rules.solar.stacks.transfer import Transfer
from tests.rules.solar.scenes import announced, claim, fly, rolled, stack
from tests.support.contracts import TUG, carrying, game, tow
from tests.support.expansions import GENERATOR, drive
from tests.support.game import card

TRACTOR, FOCUS = "Flywheel Tractor", "Dense Plasma H-B Focus Fusion"


def both(enterprise, at, *cargo, **holdings):
    """Red's tug with the enterprise, and without."""
    return [carrying(at, None, *cargo, enterprises=owned, **holdings) for owned in ([enterprise], [])]


def pair(enterprise, modules="", dice=(2,) * 9, world=None, **red):
    return [game(modules, dice, red={**red, "enterprises": e}, **(world or {})) for e in ([enterprise], [])]


@pytest.mark.parametrize(
    ("enterprise", "path", "rolls"),
    [
        ("Spin Control", "2711a eros-rapid-rotation", 0),
        ("Ring Rain", "2711a eros-rapid-rotation", 1),
        ("Ring Rain", "0824b saturn-ring-crossing-titan", 0),
        ("Ring Industrialization", "0824b saturn-ring-crossing-titan", 0),
        ("Largest Object", "3404b elatus-outbursts", 0),
        ("HAVOC", "sol-venus-l1 2721a", 0),
        ("HAVOC", "van-allen-belt 3119b", 1),
        ("Inner Tour", "van-allen-belt 3119b", 0),
        ("Inner Tour", "earth-flyby 3120a", 1),
        ("Refueling Trawler", "earth-flyby 3120a", 0),
    ],
)
def test_hazards_that_need_no_roll(enterprise, path, rolls):
    start, onward = path.split()
    assert [len(rolled(play.do(tow(onward)))) for play in both(enterprise, start)] == [rolls, 1]


def test_new_horizons_skips_a_crash_hazard_beside_a_factory():
    move = tow("eros-rapid-rotation eros")
    assert [rolled(play.do(move)) for play in both("New Horizons", "2711a", factories=["eros"])] == [[], [2]]
    assert rolled(both("New Horizons", "2711a")[0].do(move)) == [2]


@pytest.mark.parametrize(
    ("enterprise", "burns"), [("Plasma Intrusion Laboratory", 1), ("Triggered Decay Positrons", 2)]
)
def test_belts_give_a_free_burn_so_many_times_a_move(enterprise, burns):
    start, *path = [
        "jupiter-flyby",
        "1410c",
        "1410b",
        "exit-path-sol-flyby",
        "1610a",
        "exit-path-jupiter-flyby",
        "1511a",
    ]
    gains = [len(announced(play.do(tow(" ".join(path))), "slingshot")) for play in both(enterprise, start)]
    assert gains == [burns, 0]


@pytest.mark.parametrize(
    ("enterprise", "roll", "kept"),
    [("Mercury Forge", 5, 2), ("Mercury Forge", 6, 1), ("Radiation Shield Prototype", 6, 2)],
)
def test_shielding_against_a_flare(enterprise, roll, kept):
    rocket = stack("sol-earth-l2", "Hubris", "Salt-Water Zubrin")
    plays = pair(enterprise, "gw-thruster", [5, roll - 1], {"year": 7}, rocket=rocket)
    assert [len(play.next_year().stack().cards) for play in plays] == [kept, 1]


def test_shielding_against_a_belt():
    plays = pair("Mercury Forge", dice=[6], rocket=stack("earth-heo", "Mirror Steamer", "Hubris", tanks=4))
    assert [len(play.do(fly("van-allen-belt", "Mirror Steamer")).stack().cards) for play in plays] == [2, 1]


def test_the_sun_fired_laser_is_a_powersat_even_in_war():
    plays = pair("Sun-fired Laser", world={"politics": "war-n"})
    assert ["powersat" in privileges(play.view, "red") for play in plays] == [True, False]


def test_the_launch_railway_assists_through_a_lander_burn_for_stored_water():
    def grounded(site, tanks):
        rocket, store = stack(site, "Mirror Steamer", tanks=2), stack(site, *["water FFT"] * tanks)
        return pair("Equatorial Launch Railway", rocket=rocket, outposts=[store], factories=[site])

    launch = fly("3218a earth-luna-l1", "Mirror Steamer")
    play, without = grounded("luna-shackleton", 7)
    assert "cannot assist through a lander burn" in play.refused(launch).reason
    without.refused(ChargeRailway("rocket"))
    assert play.do(ChargeRailway("rocket")).do(launch).stack().at == "earth-luna-l1"
    assert len(play.stack("outpost-1").cards) == 1
    assert "needs 3 water FFTs" in grounded("mars-arsia-caves", 2)[0].refused(ChargeRailway("rocket")).reason


def test_the_elevator_lab_assists_through_the_lander_burns_of_arsia_mons():
    rocket, launch = (
        stack("mars-arsia-caves", "Mirror Steamer", tanks=3),
        fly("3413a mars-lmo", "Mirror Steamer"),
    )
    play, without = pair("Tsiolkovsky Elevator Lab", rocket=rocket, factories=["mars-arsia-caves"])
    assert play.do(launch).stack().at == "mars-lmo"
    without.refused(launch)


def test_the_skyhook_joins_phobos_to_mars():
    play, without = both("Skyhook", "phobos", TRACTOR)
    lowering = Transfer((card(TRACTOR),), "outpost", at="mars-arsia-caves")
    assert play.do(lowering).stack("outpost-1").at == "mars-arsia-caves"
    without.refused(lowering)


@pytest.mark.parametrize("enterprise", ["Artemis", "Goldilocks Luna Terraform"])
def test_luna_opens_to_prospecting(enterprise):
    play, without = both(enterprise, "luna-shackleton", "MET Steamer", GENERATOR)
    prospect = Prospect(card("MET Steamer"), "missile", ("luna-shackleton",))
    assert prospect in play.offers(Prospect)
    assert claim(play.do(prospect), "luna-shackleton").owner == "red"
    assert "busted" in without.refused(prospect).reason


def test_4a7f_a_rivals_factory_needs_leave_except_on_luna_after_the_terraforming():
    def asked(site):
        plays = both("Goldilocks Luna Terraform", site, world={"orange": {"factories": [site]}})
        return [len(consents_needed(play.view, "red", Refuel("factory"))) for play in plays]

    assert (asked("luna-shackleton"), asked("ceres")) == ([0, 1], [1, 1])


@pytest.mark.parametrize(
    ("enterprise", "at", "prospecting", "isru"),
    [
        ("Closest Planet", "mercury-north-pole", True, 2),
        ("Closest Planet", "mercury-north-pole", False, 3),
        ("Closest Planet", "ceres", True, 3),
        ("Warden Proving Ground", "ceres", False, 2),
    ],
)
def test_better_isru(enterprise, at, prospecting, isru):
    plays = both(enterprise, at, TRACTOR)
    ratings = [isru_rating(p.view, p.stack(), p.stack().cards[1], prospecting=prospecting) for p in plays]
    assert [rating.value for rating in ratings] == [isru, 3]


def test_the_trawler_scoops_without_an_operation():
    play, without = both("Refueling Trawler", "2721a", "Atmospheric Scoop", GENERATOR)
    assert announced(play.do(Income()).do(Refuel("scoop")), "refuelled")
    without.do(Income()).refused(Refuel("scoop"))


def test_transport_passes_cargo_along_a_road_or_up_to_the_bernal_once_a_turn():
    play, without = both("Junket", "mars-arsia-caves", TRACTOR)
    haul = Transport((card(TRACTOR),), "mars-north-pole")
    without.refused(haul)
    assert "no buggy road" in play.refused(Transport((card(TRACTOR),), "phobos")).reason
    assert play.do(haul).stack("outpost-1").at == "mars-north-pole"
    assert "already" in play.refused(Transport((card(TUG),), "mars-north-pole")).reason
    play, _ = both(
        "Junket", "deimos", TRACTOR, modules="bernal", bernal={"at": "mars-heo"}, factories=["deimos"]
    )
    assert play.do(Transport((card(TRACTOR),), "mars-heo", "bernal")).stack("bernal").piece(card(TRACTOR))


def test_a_mobile_factory_on_a_ring_works_as_a_c_factory():
    ring, fleet = "saturn-ring-crossing-titan", stack("leo", "Fission GCR")
    holdings = {"modules": "freighter", "freighter": fleet, "cubes": [ring], "hand": ["Hall Effect"]}
    produce = RingProduce(card("Hall Effect"), ring, "rocket")
    for work in (produce, RingRefuel("factory")):
        play, without = both("Ring Industrialization", ring, **holdings)
        assert work in play.offers(type(work))
        assert int(play.do(work).wet_mass()) > 1 or play.stack().cards[1].side == "black"
        without.refused(work)


def test_4b2g_insight_cycles_the_generators_and_another_deck_is_auctioned():
    play, without = pair("Hexapod Explorer", world={"decks": {"generator": [GENERATOR], "thruster": [TUG]}})
    without.refused(InsightResearch("generator"))
    play.do(InsightResearch("generator")).answer("red", "thruster")
    assert play.state.game.decks["generator"][-1] == card(GENERATOR)
    assert play.asked("orange").about["card"] == card(TUG)


def test_4b2g_a_bailout_spares_its_owner_and_one_borrower_once():
    world = {"year": 3, "orange": {"hand": [TRACTOR]}, "turn": "orange"}
    play, without = pair("Hubris", dice=[5, 5], world=world, hand=[TUG])
    without.refused(AskBailout("red"))
    play.do(AskBailout("red")).answer("red", "allow").next_year()
    assert [len(play.game.hands[seat]) for seat in ("red", "orange")] == [2, 2]
    assert [len(play.next_year().game.hands[seat]) for seat in ("red", "orange")] == [2, 1]
    assert len(without.next_year().game.hands["red"]) == 1


def test_secured_keeps_the_privilege_and_bars_felonies_in_anarchy():
    def anarchy(owned):
        thief = {"rocket": stack("eros", "crew")}
        return game(politics="anarchy-n", green=thief, orange={"claims": ["eros"], "enterprises": owned})

    play, without = anarchy(["Hardened Base"]), anarchy([])
    assert [bool(privileges(each.view, "orange")) for each in (play, without)] == [True, False]
    assert "Orange is secured" in play.refused(JumpClaim("eros")).reason
    assert claim(without.do(JumpClaim("eros")), "eros").owner == "green"


def test_connections_open_every_deck():
    plays = pair("Vanity Project", world={"politics": "capitalism"})
    assert [len(open_decks(play.view, "red")) for play in plays] == [3, 1]


def test_the_rescue_team_brings_humans_home_from_anywhere():
    def stranded(owned):
        return game(green={"rocket": stack("eros", "crew"), "enterprises": owned})

    assert "crew-green" in stranded(["Rescue Team"]).do(Decommission(("crew-green",))).game.hands["green"]
    stranded([]).refused(Decommission(("crew-green",)))


def test_income_glories_and_votes():
    assert [play.do(Income()).game.wts["red"] for play in pair("Rivalry")] == [7, 6]
    plays = pair("Extreme Sports", achievements=["God of War", "Space Pharmacy"])
    assert total_score(plays[0].view, "red") - total_score(plays[1].view, "red") == 2 + 1
    assert [free_votes(play.view)["red"] for play in pair("TW Evaluation Committee")] == [1, 0]


def test_an_ocean_sites_first_colony_pays_a_royalty():
    play, without = both("Topographic Ocean", "ceres", "crew", factories=["ceres"])
    assert [each.do(FoundColony("ceres")).game.wts["red"] for each in (play, without)] == [8, 4]
    assert play.next_year().do(DisbandColony("ceres")).do(FoundColony("ceres")).game.wts["red"] == 8


def test_more_quarters_for_colonists():
    def limits(enterprise, at):
        return [colonist_limit(p.view, "red") for p in pair(enterprise, "bernal colonist", bernal={"at": at})]

    assert limits("Decanting Network", "home") == limits("Life Support Reconfig Team", "mars-heo") == [2, 1]
    assert limits("Life Support Reconfig Team", "home") == [1, 1]


def isotopes(play):
    return sum(len(ffts(play.view, each, "isotope")) for each in play.game.parts["stacks"].all)


def test_a_gw_thruster_gains_a_pivot_and_trawls_for_isotope():
    rocket = stack("sol-venus-l1", FOCUS, GENERATOR, tanks=2, grade="isotope")
    plays = pair("TW Stress Test", "gw-thruster", rocket=rocket)
    assert [drive(play, "rocket", FOCUS).pivots for play in plays] == [1, 0]
    plays = pair("Atmospheric Iso-Refinery", "gw-thruster", rocket=rocket)
    assert [isotopes(play.do(fly("2721a", FOCUS))) for play in plays] == [1, 0]


def test_factories_leave_isotope_or_give_any_type():
    holdings = {"modules": "gw-thruster", "factories": ["ceres"]}
    plays = both("Isotope Fueling Station", "ceres", **holdings)
    assert [isotopes(play.do(Refuel("factory"))) for play in plays] == [1, 0]
    play, without = both("Iso-Exchange", "ceres", FOCUS, **holdings)
    assert play.do(Refuel("factory", "isotope")).stack().tank.grade == "isotope"
    assert "burns D isotope" in without.refused(Refuel("factory", "isotope")).reason


def test_4b2e_the_rival_isobank_buys_one_isotope_a_turn_at_a_bernal_away_from_home():
    bernal = {"at": "mars-heo", "cards": ["isotope FFT"] * 2}
    play, without = pair(
        "Rival Isobank", "bernal gw-thruster", bernal=bernal, factories=["deimos"], isotope="C"
    )
    assert (play.do(SellIsotope()).game.wts["red"], isotopes(play)) == (10, 1)
    assert "already" in play.refused(SellIsotope()).reason
    without.refused(SellIsotope())


def test_4b2g_insight_is_no_way_into_the_colonist_queues():
    play, _ = pair("Hexapod Explorer", "colonist")
    assert "patent decks" in play.refused(InsightResearch("colonist")).reason
    offered = {choice.id for choice in play.do(InsightResearch("generator")).asked("red").choices}
    assert offered == set(play.game.decks) - {"colonist"}


@pytest.mark.parametrize(
    ("owned", "kept"),
    [
        (["Mercury Forge"], 1),
        (["Mercury Forge", "Solar Observatory"], 2),
        (["Radiation Shield Prototype"], 2),
    ],
)
def test_a_belt_in_the_red_sector_takes_two_shields_or_immunity(owned, kept):
    rocket = stack("earth-heo", "Mirror Steamer", "Hubris", tanks=4)
    play = game("gw-thruster", [6], year=7, red={"rocket": rocket, "enterprises": owned})
    assert len(play.do(fly("van-allen-belt", "Mirror Steamer")).stack().cards) == kept


def test_the_sun_fired_laser_can_be_lent():
    def pushed(owned):
        return game(
            red={"rocket": stack("earth-heo", "Ion Drive", GENERATOR, tanks=4)}, orange={"enterprises": owned}
        )

    move = fly("van-allen-belt", "Ion Drive", push="orange")
    assert [c.favour for c in consents_needed(pushed(["Sun-fired Laser"]).view, "red", move)] == ["powersat"]
    assert "no beamed power" in pushed([]).refused(move).reason


def test_after_the_terraforming_a_rivals_factory_on_luna_assists_as_ones_own():
    world = {"orange": {"factories": ["luna-shackleton", "ceres"]}}
    plays = both("Goldilocks Luna Terraform", "luna-shackleton", world=world)
    assert [set(terrain(play.view, play.stack(), borrowing=False).own_assists) for play in plays] == [
        {"luna-shackleton"},
        set(),
    ]
