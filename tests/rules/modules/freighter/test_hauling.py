"""Building, loading, flying and towing a freighter, and each card's ability (P1-P5)."""

import pytest

from rules.catalogue import Setup, check_setup
from rules.components import shipped_sheets
from rules.engine import Refusal
from rules.modules.colonization.ffts import PackWts
from rules.modules.freighter.towing import Hitch, Unhitch
from rules.solar.deals import Goods, Propose
from rules.solar.flight.course import Drop
from rules.solar.operations.free_market import Sell
from rules.solar.operations.income import Income
from rules.solar.operations.produce import Produce
from rules.solar.stacks import cargo
from rules.solar.stacks.fuel import Grind
from rules.solar.stacks.transfer import Transfer
from tests.rules.solar.scenes import CREW, aboard, cards, fly, rolled, stack
from tests.support.expansions import CALM, EVERY_MODULE, GENERATOR, drive, game, haul, promoted, side, warned
from tests.support.game import card

POODLE, GCR, HIIPER, MIRROR = "Poodle Steam", "Fission GCR", "HIIPER Beam-Rider", "Magnetic Mirror Beam-Rider"
NANOTUBE, Z_PINCH = "D-Nanotube Dirt Launcher", "Z-Pinch D-T/6Li Fusion"


def freighter(at, *aboard, dice=CALM, **holdings):
    return game("freighter", dice, red={"freighter": stack(at, *aboard), **holdings})


@pytest.mark.parametrize("module", EVERY_MODULE.split())
def test_a_module_plays_alone_and_explains_a_missing_need(module):
    assert game(module, red={}).do(Income()).next_year().game.year == 2
    setup = Setup("basic", ("colonization", module), {"red": "legacy", "white": "legacy"})
    with pytest.raises(Refusal, match="needs Support Module"):
        check_setup(setup, shipped_sheets())


def test_h8_a_product_waits_in_an_outpost_until_a_freighter_is_built():
    play = game("freighter", red={"factories": ["eros"], "hand": ["Dumbo", POODLE]})
    play.refused(Produce(card("Dumbo"), "eros"))
    play.do(Produce(card("Dumbo"), "eros", "outpost")).next_year()
    assert play.refused(Produce(card(POODLE), "eros", "outpost-1")).rule == "P3"
    play.do(Produce(card(POODLE), "eros")).do(Transfer(cards("Dumbo"), "freighter"))
    assert aboard(play, "freighter") == cards(POODLE, "Dumbo")


def test_p2_only_one_freighter_card_is_built_even_if_it_is_in_tow():
    play = freighter("eros", POODLE, factories=["eros"], hand=[Z_PINCH], rocket=stack("eros", "crew"))
    assert play.do(Hitch("freighter", "rocket")).refused(Produce(card(Z_PINCH), "eros")).rule == "P2"


def test_p3_the_hiiper_is_built_only_at_a_push_factory():
    play = game("freighter", red={"factories": ["eros", "io-loki"], "hand": [HIIPER]})
    assert "push factories" in play.refused(Produce(card(HIIPER), "eros")).reason
    assert play.do(Produce(card(HIIPER), "io-loki")).stack("freighter").at == "io-loki"


def test_p3_r97_a_built_freighter_sells_in_place_unless_it_is_the_hiiper():
    assert freighter("leo", HIIPER).refused(Sell(card(HIIPER))).rule == "P3"
    assert freighter("leo", GCR).refused(Sell(card(GCR))).rule == "H3"
    play = freighter("leo", POODLE, "Dumbo", wts=0).do(Sell(card(POODLE)))
    assert (play.game.wts["red"], play.stack("freighter"), aboard(play, "leo")) == (10, None, cards("Dumbo"))


def test_p2_the_card_never_leaves_its_stack():
    play = game(
        "freighter",
        red={
            "freighter": stack("geo", POODLE, "Dumbo"),
            "rocket": stack("geo", "crew", "Mass Driver", GENERATOR),
        },
        green={"rocket": stack("geo", "crew")},
    )
    hull = cards(POODLE)
    for escape in (
        Transfer(hull, "rocket"),
        Transfer(hull, "outpost"),
        Transfer(hull, "rocket", owner="green"),
        Propose("green", Goods(cargo=hull)),
        haul("earth-luna-l1 earth-luna-l5", drops=[Drop(1, hull)]),
    ):
        assert play.refused(escape).rule == "Dedicated Card"
    play.do(Hitch("freighter", "rocket"))
    assert play.refused(Transfer(hull, "outpost")).rule == play.refused(Grind(hull)).rule == "Dedicated Card"


def test_r121_the_load_limit_counts_ffts_but_not_the_card():
    play = freighter("leo", Z_PINCH, "Hall Effect", wts=5)
    assert play.refused(PackWts(2, "freighter")).rule == "P4"
    assert len(play.do(PackWts(1, "freighter")).stack("freighter").cards) == 3


def test_r121_an_overloaded_freighter_cannot_move():
    assert (
        "carries up to mass 2"
        in freighter("geo", POODLE, "CVD Molding").refused(haul("earth-luna-l1")).reason
    )


@pytest.mark.parametrize(
    ("hull", "at", "loads"), [(POODLE, "eros", True), (POODLE, "geo", False), (NANOTUBE, "geo", True)]
)
def test_p4_factory_loading_only(hull, at, loads):
    play = freighter(at, hull, factories=["eros"], outposts=[stack(at, "Dumbo")])
    assert (Transfer(cards("Dumbo"), "freighter") in play.offers(Transfer)) == loads


def test_p4_factory_loading_includes_a_promoted_bernal_but_never_leo():
    for at, loads in (("geo", True), ("leo", False)):
        play = game("freighter bernal", red={"freighter": stack(at, POODLE), "bernal": promoted(at, "Dumbo")})
        assert (Transfer(cards("Dumbo"), "freighter") in play.offers(Transfer)) == loads


def test_p4_r60_only_the_best_push_counts_and_only_with_the_icon():
    assert drive(freighter("geo", HIIPER, powersat=True)).thrust == 2
    assert drive(freighter("geo", HIIPER, powersat=True, factories=["io-loki"])).thrust == 3
    assert drive(freighter("geo", Z_PINCH, powersat=True, factories=["io-loki"])).thrust == 1


def test_p4_example_three_free_pivots_and_a_stop_at_the_fourth():
    path = "0204a 0305a 0304a heliopause 0304b"
    play = freighter("termination-shock", MIRROR)
    assert play.refused(haul(f"{path} 0303a")).rule == "F3"
    assert play.do(haul(path)).stack("freighter").at == "0304b"


@pytest.mark.parametrize(
    ("hull", "pivots"),
    [
        (POODLE, 0),
        (Z_PINCH, 1),
        ("Z-Pinch 3He-D Target Fusion", 2),
        ("Fission Fragment Sail", 1),
        ("Antiproton Sail and Harvester", 4),
        (HIIPER, 1),
    ],
)
def test_p4_cruiser_bonus(hull, pivots):
    assert drive(freighter("geo", hull)).pivots == pivots


def test_g3_a_freighter_cannot_be_assisted_off_ceres():
    assert (
        freighter("ceres", Z_PINCH, factories=["ceres"]).refused(haul("ceres-plume gefion-family-heo")).rule
        == "G3"
    )


@pytest.mark.parametrize(
    ("hull", "at", "beyond"),
    [("Inflatable Solar-Heated", "1808a", "1708a"), ("Archimedes Palmer Lens", "1704a", "1504a")],
)
def test_solar_freighters_go_further_only_when_pushed(hull, at, beyond):
    assert "Unless it is pushed" in freighter(at, hull).refused(haul(beyond)).reason
    assert freighter(at, hull, powersat=True).do(haul(beyond)).stack("freighter").at == beyond
    assert freighter(at, POODLE).do(haul(beyond)).stack("freighter").at == beyond


@pytest.mark.parametrize("hull", [GCR, MIRROR])
def test_self_landers_need_no_assist_up_to_size_five(hull):
    play = freighter("hygiea-family-heo", hull).do(haul("hygiea"))
    assert (play.stack("freighter").at, rolled(play)) == ("hygiea", [])
    assert rolled(play.next_year().do(haul("hygiea-family-heo"))) == []
    assert freighter("hygiea-family-heo", NANOTUBE).refused(haul("hygiea")).rule == "G1"


@pytest.mark.parametrize(
    ("hull", "at", "thrust"),
    [
        (POODLE, "eros", 3),
        (POODLE, "geo", 1),
        (NANOTUBE, "eros", 1),
        ("Antiproton Sail and Harvester", "van-allen-belt", 2),
        ("Antiproton Sail and Harvester", "geo", 1),
        ("Fission Fragment Sail", "van-allen-belt", 1),
    ],
)
def test_start_bonuses(hull, at, thrust):
    assert drive(freighter(at, hull, factories=["eros"])).thrust == thrust


def test_radiation_spares_the_fission_fragment_sail_alone():
    play = freighter("geo", "Fission Fragment Sail", "Hall Effect", dice=[6], factories=[])
    assert side(play.do(haul("van-allen-belt")), "Fission Fragment Sail") == "black"
    assert side(freighter("geo", Z_PINCH, dice=[6]).do(haul("van-allen-belt")), Z_PINCH) is None


@pytest.mark.parametrize(
    ("hull", "lost"), [("Fission Fragment Sail", True), ("Antiproton Sail and Harvester", True), (GCR, False)]
)
def test_p7_an_aerobrake_burns_a_sail_freighter_and_leaves_its_cargo(hull, lost):
    play = freighter("earth-luna-l3", hull, "Dumbo").do(haul("3121a"))
    assert (card(hull) in play.game.hands["red"]) == lost
    assert card("Dumbo") in aboard(play, "outpost-1" if lost else "freighter")


@pytest.mark.parametrize(
    ("hull", "powers"),
    [
        ("Rotary Dirt Launcher", {"Hall Effect", "Cermet NERVA"}),
        ("KESTS Hoop Dirt Launcher", {"Hall Effect", "Cermet NERVA"}),
        ("Fission-Heated Steam", {"Cermet NERVA"}),
        (GCR, {"Cermet NERVA"}),
        (Z_PINCH, {"Pulsed Inductive", "Ablative Plate"}),
        ("Z-Pinch 3He-D Target Fusion", {"Pulsed Inductive", "Ablative Plate"}),
        (HIIPER, {"Hall Effect"}),
        (MIRROR, {"Hall Effect"}),
        (POODLE, set()),
    ],
)
def test_p5_a_towed_freighter_lends_its_on_board_power(hull, powers):
    thrusters = ["Hall Effect", "Cermet NERVA", "Pulsed Inductive", "Ablative Plate"]
    play = freighter("geo", hull, rocket=stack("geo", *thrusters))

    def working():
        rocket = play.stack()
        return {name for name in thrusters if not cargo.lacks(play.view, rocket, rocket.piece(card(name)))}

    assert working() == set()
    play.do(Hitch("freighter", "rocket"))
    assert working() == powers


def test_r122_a_towed_freighter_adds_its_mass_and_counts_as_moved():
    play = freighter("geo", Z_PINCH, "Hall Effect", rocket=stack("geo", "crew"))
    assert play.do(Hitch("freighter", "rocket")).stack().tank.dry == 8
    play.do(fly("earth-luna-l1", CREW)).do(Unhitch(card(Z_PINCH)))
    assert (aboard(play, "freighter"), play.stack().tank.dry) == (cards(Z_PINCH, "Hall Effect"), 1)
    assert "already moved" in play.refused(haul("earth-luna-l5")).reason


def test_r19_a_freighter_that_has_moved_grounds_its_tug():
    play = freighter("geo", POODLE, rocket=stack("earth-luna-l1", "crew")).do(haul("earth-luna-l1"))
    assert "already moved" in play.do(Hitch("freighter", "rocket")).refused(fly("earth-luna-l5", CREW)).reason


def test_r112_a_cube_does_not_slide_along_an_elevator():
    red = {"freighter": stack("mars-arsia-caves", POODLE), "rocket": stack("phobos", "Martian Assembly")}
    assert game("freighter colonist", red=red).refused(Hitch("freighter", "rocket")).rule == "P4"


def test_p2_a_freighter_keeps_the_glitch_from_its_space():
    for at, survivor in (("geo", "white"), ("earth-luna-l1", None)):
        play = freighter(at, POODLE, outposts=[stack("geo", "Dumbo")], dice=[3]).next_year()
        assert side(play, "Dumbo") == survivor


def test_a_freighter_needs_no_fuel_so_its_passengers_are_not_stranded():
    assert warned(freighter("geo", POODLE, "crew"), haul("earth-luna-l1")) == ""
