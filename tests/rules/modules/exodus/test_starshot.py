"""The length of the game, and the starshot (4C4, 4E)."""

import pytest

from rules.engine import Refusal
from rules.modules.endgame.claiming import LeaveSol
from rules.modules.exodus.cycles import last_year
from rules.modules.exodus.starshot import Project, starshot
from rules.modules.isobank.fueling import band_of
from rules.solar.ending import factories_to_end
from tests.rules.solar.scenes import scene, stack
from tests.support.exodus import FFT, RADIATOR, TW, close, founded, game, points, vault
from tests.support.expansions import GENERATOR
from tests.support.game import card

SPECIALISTS = ("Malcolm", "Biomechs", "Juiced Cosmonauts")
DAEDALUS = "Daedalus 3He-D Inertial Fusion"


def station(generator):
    return {"promoted": True, "cards": [generator]}


def departure(seat, *names, tanks=0, chits=None):
    cards = [{"card": card(name), "side": "purple", "owner": seat} for name in names]
    gone = {
        "seat": seat,
        "at": "sol-exit-oort",
        "year": 9,
        "cards": cards,
        "tanks": tanks,
        "grade": "isotope",
    }
    return {"departures": {"all": [{**gone, "chits": chits or {}}]}}


@pytest.mark.parametrize(
    ("length", "years"), [("four-cycles", 48), ("five-cycles", 60), ("", 72), ("seven-cycles", 84)]
)
def test_4e1_the_game_ends_as_its_last_cycle_does(length, years):
    play = game(modules=length, year=years - 1, red={}, green={}).next_year()
    assert (last_year(play.view), factories_to_end(play.view), play.game.result) == (years, None, None)
    assert (close(play).game.year, play.game.result.rule) == (years, "4E1")
    assert "There is no starshot" in play.text


def test_4a1a_contracts_alone_may_be_played_for_four_cycles():
    play = scene(preset="contracts", options=["four-cycles"], year=48, red={}, green={})
    assert close(play).game.result.rule == "4E1"
    with pytest.raises(Refusal, match="cannot be played with"):
        game(modules="four-cycles five-cycles", red={}, green={})


def test_4e2c_the_unpaid_part_of_an_advance_is_lost():
    red = {"leo": ["Triggered Decay Positrons"], "contract": {"due": 80}}
    green = {"leo": ["Sun-fired Laser"], "contract": {"due": 60, "late": True, "paid": 10}}
    play = founded(red=red, green=green, year=72)
    assert [min(points(play, seat).values()) for seat in ("red", "green")] == [-17, 10 - 18]


@pytest.mark.parametrize(
    ("isotopes", "band"),
    [(11, None), (12, "reckless"), (23, "reckless"), (24, "crisis"), (29, "crisis"), (30, "max")],
)
def test_4c4_the_fueling_table_for_three(isotopes, band):
    assert getattr(band_of(game(red={}, green={}, white={}).view, isotopes), "name", None) == band


def test_4c4_ten_two_one_and_ten_gone_ad_astra_are_a_reckless_twenty_three():
    white = {"rocket": stack("geo", TW, FFT, tanks=3, grade="isotope")}
    bank = {"deposits": {"white": 6, "red": 2, "green": 1}}
    shot = starshot(
        game(bank, state=departure("green", DAEDALUS, tanks=10), white=white, red={}, green={}).view
    )
    assert (shot.kind, shot.fuel, shot.isototal) == ("project", {"white": 10, "red": 2, "green": 11}, 23)
    assert shot.medals == {"command": "green"}, "4A6j sets the propulsion medal aside"


@pytest.mark.parametrize(("thruster", "isotopes"), [("Levitated Dipole", 20), (TW, 7)])
def test_4e2e_there_is_no_starshot_without_a_tw_thruster_and_reckless_fuel(thruster, isotopes):
    assert starshot(game({"deposits": {"red": isotopes}}, red={"leo": [thruster]}, green={}).view) is None


def test_4e2e_4e3b_an_ad_astra_future_is_a_starshot_of_what_left():
    red = {
        "rocket": stack(
            "sol-exit-oort", "Solem Medusa", GENERATOR, RADIATOR, *SPECIALISTS, tanks=8, grade="isotope"
        )
    }
    play = game(
        {"deposits": {"green": 3}},
        {"Malcolm": "jars shield", "Smart Pets": "jars"},
        red=red,
        green={"leo": ["Smart Pets"]},
    )
    (leave,) = play.offers(LeaveSol)
    shot = starshot(play.do(leave).view)
    assert (shot.kind, shot.exit, shot.medals) == ("ad-astra", "sol-exit-oort", {"command": "red"})
    assert [(each.piece.card, each.augmentations) for each in shot.passengers] == [
        ("malcolm", ["jars", "shield"])
    ]


def test_4e3d_fifty_isotopes_among_five_give_each_passengers_owner_ten():
    crews = {"red": "Malcolm", "green": "Biomechs", "white": "Smart Pets", "purple": "Squid Turing"}
    crews["orange"] = "Juiced Cosmonauts"
    seats = {seat: {"leo": [name, *[TW] * (seat == "red")]} for seat, name in crews.items()}
    play = game({"deposits": dict.fromkeys(crews, 10)}, dict.fromkeys(crews.values(), "jars"), **seats)
    assert [points(play, seat)["max fueling"] for seat in crews] == [10] * 5


def test_4e3a_the_last_exchange_runs_in_reverse_order_and_cannot_ground_the_ship():
    play = close(game({"deposits": {"red": 4, "green": 5}}, red={"leo": [TW], "wts": 25}, green={}, year=72))
    assert [(choice.id, choice.most) for choice in play.asked("green").choices] == [
        ("sell", 1),
        ("keep", None),
    ]
    play.answer("green", "sell", 1).answer("red", "buy", 2)
    assert (vault(play).deposits, play.game.result.winners) == ({"red": 6, "green": 4}, ["red"])
    assert {"command medal": 6, "propulsion medal": 4}.items() <= points(play, "red").items()


def test_4e3c_the_isobanker_settles_a_tie_for_command():
    play = close(founded({"red": 4, "green": 4}, {"leo": [TW]}, year=72))
    assert play.asked("red").timeout == "red"
    assert play.answer("red", "green").view[Project].launched.medals["command"] == "green"


def test_4e3c_with_no_isobanker_a_tie_is_drawn_by_lot():
    play = close(game({"deposits": {"red": 4, "green": 4}}, red={"leo": [TW]}, green={}, year=72))
    assert sorted(points(play, seat).get("command medal", 0) for seat in ("red", "green")) == [0, 6]


def test_4e4_thrust_eleven_takes_propulsion_and_gives_the_bernal_medal_to_white():
    purple = {"leo": [DAEDALUS], "bernal": station(GENERATOR)}
    green = {
        "leo": [TW, "Malcolm"],
        "bernal": station("Photon Tether Rectenna"),
        "factories": ["ceres", "vesta"],
        "freighter": stack("geo", "Fission GCR"),
    }
    world = {
        "purple": purple,
        "green": green,
        "white": {"bernal": station("Radioisotope Stirling")},
        "year": 72,
    }
    play = close(game({"deposits": {"purple": 12}}, {"Malcolm": "jars warden"}, **world))
    asked = play.asked("purple")
    assert ([choice.id for choice in asked.choices], asked.timeout) == (["green", "white"], "white")
    shot = play.answer("purple", "white").view[Project].launched
    assert shot.medals == {
        "command": "purple",
        "propulsion": "purple",
        "Bernal": "white",
        "freighter": "green",
    }
    assert [piece.card for piece in shot.equipment.values()] == [
        card(DAEDALUS),
        "bernal-white",
        card("Fission GCR"),
    ]
    assert {"passengers' 2 augmentations": 2, "reckless fueling": -10}.items() <= points(
        play, "green"
    ).items()
