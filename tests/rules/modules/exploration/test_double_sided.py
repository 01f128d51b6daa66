import pytest

from rules.components import Cards
from rules.modules.colonist.people import colonist_limit
from rules.modules.colonization.elections import free_votes
from rules.modules.colonization.epic import least_epic_roll
from rules.modules.colonization.radiation import exposed
from rules.modules.exploration.rewards import Boon, Rewards
from rules.modules.glories.deeds import Deeds
from rules.modules.glories.deploying import Deploy, posts
from rules.modules.glories.exploring import SearchForLife, SoundOcean
from rules.modules.glories.ventures import BuyVenture
from rules.solar import hooks
from rules.solar.achievements import Achievements
from rules.solar.flight.launch import terrain
from rules.solar.operations.income import Income
from rules.solar.operations.industrialize import Industrialize
from rules.solar.operations.produce import Produce
from rules.solar.operations.refuel import Refuel
from rules.solar.sites.isru import hydration
from rules.solar.stacks.scrap import Decommission
from rules.solar.turn import EndTurn
from tests.rules.solar.scenes import CREW, fly, stack
from tests.support.expansions import promoted
from tests.support.futures import futures_game, outpost, points
from tests.support.game import BOARD, card

W7 = "double-sided"


def both_sides(dice=(1,) * 4, **entries):
    return futures_game(dice, W7, **entries)


def won(play):
    return play.view[Achievements].of("red")


def come_home(*visited, options=W7, **deeds):
    red = {"leo": ["crew"], "visited": list(visited)}
    state = {"deeds": {"records": {"red": {"landed": list(visited)}}, **deeds}}
    return futures_game((2,) * 6, options, red=red, state=state).do(Decommission((CREW,)))


def surveyed(quest, *sites, **record):
    surveys = [{"quest": quest, "site": site, "seat": "red"} for site in sites]
    return {"deeds": {"surveys": surveys, "records": {"red": record}}}


def holding(prize, state=None, year=1, **red):
    return both_sides(year=year, red={"achievements": [prize], **red}, state=state or {})


def test_both_sides_are_dealt_with_or_without_the_endgame_module():
    for preset in ("futures", "colonization"):
        cards = futures_game(options=W7, preset=preset).view[Cards]
        assert (len(cards.of_kind("glory")), len(cards.of_kind("venture"))) == (12, 8)
    assert len(futures_game(options=f"{W7} five-glories").view[Cards].of_kind("glory")) == 10


@pytest.mark.parametrize(
    ("glory", "first", "second", "near_miss", "boon"),
    [
        (
            "messenger-of-the-gods",
            "mercury-north-pole",
            "venus-aerostat",
            "mercury-discovery-rupes",
            "mercury-north-pole",
        ),
        ("god-of-war", "mars-north-pole", "titan-kraken", "ceres", "mars-hellas-glaciers"),
        ("doomsayer-of-the-gods", "toro", "mercury-discovery-rupes", "ivar", "methone"),
        ("king-of-the-gods", "hektor", "callisto-asgard", "himalia", "ganymede-memphis"),
        ("father-sky", "puck", "ariel", "miranda", "triton-tuonela"),
    ],
)
def test_a_yellow_glory_needs_a_second_body_and_discovers_something(glory, first, second, near_miss, boon):
    play = come_home(first, second)
    assert glory in won(play) and boon in [each.site for each in play.view[Rewards].boons]
    assert glory not in won(come_home(first, near_miss))
    assert not won(come_home(first, second, options=""))


def test_heroism_needs_three_zones_and_a_big_body():
    assert won(come_home("khufu", "eros", "ceres")) == ["heroism"]
    assert not won(come_home("khufu", "eros", "flora"))


def test_a_body_that_a_rival_reached_first_does_not_count_unless_none_is_left():
    trip = ("mercury-north-pole", "venus-aerostat")
    assert not won(come_home(*trip, pioneers={"Venus": "orange"}))
    assert won(come_home(*trip, pioneers={"Venus": "orange", "Io": "orange"})) == ["messenger-of-the-gods"]


def test_a_body_serves_as_unvisited_for_only_one_glory():
    assert won(come_home("mercury-north-pole", "mars-north-pole", "venus-aerostat"))[:1] == ["heroism"]
    assert won(come_home("puck", "ariel")) == ["father-sky"]


def test_a_landing_is_recorded():
    orbit = next(iter(BOARD.neighbours["eros"]))
    play = both_sides(red={"rocket": stack(orbit, "crew", tanks=4)}).do(fly("eros", CREW))
    assert play.view[Deeds].of("red").landed == ["eros"] and play.view[Deeds].pioneers == {"Eros": "red"}


@pytest.mark.parametrize(
    ("glory", "state", "landing"),
    [
        ("search-for-alien-life", lambda **more: surveyed("life", "enceladus", **more), "titan-kraken"),
        (
            "submersible-prospectors",
            lambda **more: surveyed("ocean", "ceres", reported=["ocean"], **more),
            "europa-conamara",
        ),
        (
            "search-for-cudos",
            lambda **more: surveyed("cudos", "huya", reported=["cudos"], **more),
            "triton-tuonela",
        ),
    ],
)
def test_an_orange_glory_needs_a_further_landing(glory, state, landing):
    assert won(futures_game(state=state())) == [glory]
    assert not won(both_sides(state=state()))
    assert won(both_sides(state=state(landed=[landing]))) == [glory]


def test_golden_apples_also_need_a_raygun_in_the_rabbithole():
    state = surveyed("life", deployed=["kreutz-sungrazer"])
    play = both_sides(red=outpost("rabbithole", "Lorentz-Propelled Microprobe", "Nanobot"), state=state)
    assert not won(play) and play.offers(Deploy) == [Deploy(card("Lorentz-Propelled Microprobe"))]
    assert won(play.do(play.offers(Deploy)[0])) == ["golden-apples-of-the-sun"]


@pytest.mark.parametrize(("year", "brakes"), [(24, []), (25, ["1311a", "1411a"])])
def test_after_year_24_saving_the_earth_needs_jupiters_aerobrakes(year, brakes):
    play = both_sides(year=year, state=surveyed("life", deployed=["hermes-a", "hermes-b"]))
    assert [post.at for post in posts(play.view, "red")][2:] == brakes and bool(won(play)) != bool(brakes)


def test_the_diaspora_needs_an_aerostat_and_votes_from_explored_colonies():
    colonies = ["khufu", "eros", "ceres", "hektor"]
    assert not won(both_sides(red={"colonies": [*colonies, "hathor"]}))
    play = both_sides(red={"colonies": [*colonies, "venus-aerostat"]}, state=surveyed("ocean", "ceres"))
    assert won(play) == ["outer-diaspora"] and free_votes(play.view)["red"] == 2


def test_the_holder_of_one_side_alone_may_take_the_other():
    red = {"claims": ["eros", "toro", "ivar"], "wts": 9}
    rival = both_sides(red=red, green={"achievements": ["Helium Infrastructure"]})
    assert rival.refused(BuyVenture("space-pharmacy")).rule == "W7"
    own = points(holding("Helium Infrastructure", **red).do(BuyVenture("space-pharmacy")))
    assert (own["Helium Infrastructure"], own["Space Pharmacy"]) == (4, 3)


@pytest.mark.parametrize(
    ("venture", "claims"),
    [
        ("rare-materials", ["holmes", "hektor", "achilles"]),
        ("helium-infrastructure", ["saturn-aerostat", "venus-aerostat"]),
        ("mass-beaming", ["io-loki", "mercury-north-pole"]),
        ("extraterrestrial-agriculture", ["enceladus", "halley", "titan-kraken"]),
    ],
)
def test_the_new_ventures(venture, claims):
    assert won(both_sides(red={"claims": claims, "wts": 5}).do(BuyVenture(venture))) == [venture]
    assert both_sides(red={"claims": claims[1:], "wts": 5}).refused(BuyVenture(venture)).rule == "I2"


def boon(site, trait):
    return {"rewards": {"boons": [{"seat": "red", "site": site, "trait": trait}]}}


def test_discoveries_are_the_discoverers_alone():
    camp = outpost("io-loki", "crew")
    play = both_sides(red=camp, green=camp, state=boon("io-loki", "astrobiology"))
    assert play.offers(SearchForLife) and not play.do(EndTurn()).offers(SearchForLife)
    for seat, science in (("red", 4), ("green", 2)):
        play = both_sides(
            **{"red": {}, "green": {}, seat: {"factories": ["chiron"]}}, state=boon("chiron", "tno")
        )
        assert points(play, seat)["science on Chiron"] == science
    assert play.view[Rewards].boons == [Boon("red", "chiron", "tno")]


def test_mercurys_ocean_takes_three_dice():
    red = {"claims": ["mercury-north-pole"], **outpost("mercury-north-pole", "crew", "Nanobot")}
    play = both_sides([4, 4, 3], red=red, state=boon("mercury-north-pole", "ocean"))
    assert "4 + 4 + 3, failure" in play.do(SoundOcean(card("Nanobot"))).text


@pytest.mark.parametrize(("year", "threat", "gain"), [(7, "belt", 1), (7, "flare", 1), (1, "belt", 0)])
def test_golden_apples_harden_cards_against_the_active_sun(year, threat, gain):
    play = holding("Golden Apples", year=year, **outpost("rabbithole", "Nanobot"))
    camp = play.stack("outpost-1")
    ((hardness, _),) = exposed(play.view, camp, camp.cards, threat)
    assert hardness == play.view[Cards][card("Nanobot")].faces["black"].rad_hard + gain


def test_each_living_lab_adds_2_to_an_epic_roll():
    life = surveyed("life", "enceladus", "halley", "titan-kraken")
    play = holding("Search for Alien Life", life, factories=["enceladus"], claims=["halley", "titan-kraken"])
    assert least_epic_roll(play.view, "red") == 2


@pytest.mark.parametrize(("factories", "limit"), [(["ceres", "mimas"], 3), (["ceres"], 2)])
def test_prospected_oceans_are_wetter_and_two_round_the_colonist_limit_up(factories, limit):
    oceans = surveyed("ocean", "ceres", "mimas")
    play = holding("Submersible Prospectors", oceans, factories=factories, bernal=promoted("ceres"))
    assert (hydration(play.view, BOARD.sites["ceres"]), colonist_limit(play.view, "red")) == (5, limit)


def test_cudos_change_one_tno_site_to_s():
    kit = outpost("huya", "Femtochemistry", "Nanobot")
    play = holding("Search for CUDOs", claims=["huya"], hand=["Basalt Fiber Spinning"], **kit)
    play.do(Industrialize("huya", card("Femtochemistry"), card("Nanobot"))).answer("red", "change")
    assert "S factory on Huya" in points(play)
    assert Produce(card("Basalt Fiber Spinning"), "huya", "outpost") in play.next_year().offers(Produce)


@pytest.mark.parametrize(("year", "shut"), [(3, False), (4, True), (10, False)])
def test_saving_the_earth_opens_a_comet_a_year_early_and_late(year, shut):
    play = holding("Saving the Earth", year=year, rocket=stack("leo", "crew"))
    assert ("encke" in terrain(play.view, play.stack(), borrowing=False).out_of_season) == shut


def test_the_new_ventures_rewards():
    play = holding("Rare Materials", wts=0).do(Income()).do(EndTurn())
    assert play.game.wts["red"] == 3
    play = holding("Helium Infrastructure", factories=["eros"], rocket=stack("eros", "Nanobot"))
    (refuel,) = [way for way in play.offers(Refuel) if (way.method, way.grade) == ("factory", "water")]
    assert "10 tanks" in play.do(refuel).text
    play = holding("Mass Beaming", factories=["io-loki"])
    assert max(push.amount for push in hooks.PUSHES.ask(play.view, "red", None)) == 3


@pytest.mark.parametrize(("site", "profit"), [("enceladus", 0), ("europa-ocean", 1)])
def test_agriculture_makes_c_products_at_astrobiology_sites(site, profit):
    play = holding("Extraterrestrial Agriculture", wts=0, factories=[site], hand=["MET Steamer"])
    assert play.do(Produce(card("MET Steamer"), site, "outpost")).do(EndTurn()).game.wts["red"] == profit


def test_a_discovered_tno_site_prepares_its_owner_for_an_epic_roll():
    boon = {"rewards": {"boons": [{"seat": "red", "site": "methone", "trait": "tno"}]}}
    assert least_epic_roll(both_sides(red={"factories": ["methone"]}).view, "red") == 6
    assert least_epic_roll(both_sides(red={"factories": ["methone"]}, state=boon).view, "red") == 2
