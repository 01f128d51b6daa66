"""The Sunspot Cycle and the Sol Event Table (M3, M4)."""

import pytest

from rules.solar.turn import EndTurn
from tests.rules.solar.scenes import aboard, announced, cards, rolled, stack
from tests.support.expansions import game, side

BLUE, YELLOW, RED = 1, 3, 7


def struck(year, *dice, **seats):
    play = game("", dice, year=year, **{"red": {}, "green": {}, **seats})
    return play.do(EndTurn()).do(EndTurn())


@pytest.mark.parametrize("year", range(1, 13))
def test_m3_an_event_is_rolled_every_other_year(year):
    assert len(announced(struck(year, 1), "event")) == year % 2


def test_m4_inspiration_turns_every_deck():
    before = game("", red={}, green={}).game.decks
    assert struck(BLUE, 2).game.decks == {deck: [*held[1:], held[0]] for deck, held in before.items()}


@pytest.mark.parametrize(
    ("company", "factories", "kept"), [([], [], None), (["crew"], [], "white"), ([], ["eros"], "white")]
)
def test_r78_a_glitch_takes_the_heaviest_unattended_card(company, factories, kept):
    rocket = stack("eros", "Hall Effect", "Project Orion", *company)
    play = struck(BLUE, 3, red={"rocket": rocket, "factories": factories})
    assert (side(play, "Project Orion"), side(play, "Hall Effect")) == (kept, "white")


def test_m4_a_pad_explosion_asks_everyone_with_a_tie():
    red, green = ["Hall Effect", "Penning Trap"], ["Solar Stirling", "Cascade Photovoltaic"]
    play = struck(BLUE, 4, red={"leo": red}, green={"leo": green})
    play.answer("red", "penning-trap").answer("green", "solar-stirling")
    assert [side(play, name) for name in red + green] == ["white", None, None, "white"]


def test_r79_a_pad_explosion_spares_depot_ffts():
    play = struck(BLUE, 4, red={"rocket": stack("leo", "Photon Kite Sail", "water FFT")})
    assert side(play, "Photon Kite Sail") is None and not announced(play, "lost")[1:]


def test_m4_a_blue_year_brings_an_election():
    assert struck(BLUE, 5).asked("green").about["election"] == "yes"


def test_m4_budget_cuts_take_a_patent_but_never_the_crew():
    play = struck(YELLOW, 6, red={"hand": ["Hall Effect"]})
    assert play.game.hands == {"red": ["crew-red"], "green": ["crew-green"]}
    assert play.game.decks["thruster"][-1] == "hall-effect"


@pytest.mark.parametrize(
    ("at", "kept"),
    [
        ("geo", False),
        ("leo", True),
        ("earth-heo", True),
        ("van-allen-belt", True),
        ("eros", True),
        ("neptune-flyby", True),
    ],
)
def test_r80_shelter_from_a_flare(at, kept):
    play = struck(RED, 5, 2, red={"rocket": stack(at, "Hall Effect", "Cascade Photovoltaic")})
    assert bool(side(play, "Cascade Photovoltaic")) == kept


@pytest.mark.parametrize(
    ("at", "die", "kept"), [("geo", 1, True), ("venus-flyby", 1, False), ("mars-flyby", 2, True)]
)
def test_r80_a_flare_adds_the_zone_and_no_red_bonus(at, die, kept):
    play = struck(RED, 6, die, red={"rocket": stack(at, "Hall Effect", "Cascade Photovoltaic")})
    assert rolled(play) == [6, die] and bool(side(play, "Cascade Photovoltaic")) == kept


@pytest.mark.parametrize("sail", ["Photon Kite Sail", "Photon Heliogyro", "Electric Sail"])
def test_m4_a_flare_spares_a_radiation_proof_sail(sail):
    play = struck(RED, 5, 6, red={"rocket": stack("geo", sail, "Hall Effect")})
    assert aboard(play) == cards(sail)


def test_r81_a_flare_only_turns_a_heavy_radiator():
    play = struck(RED, 5, 5, red={"rocket": stack("geo", "Hall Effect", "Qu Tube (heavy)")})
    assert [piece.heavy for piece in play.stack().cards] == [False, False]


@pytest.mark.parametrize("order", [("red", "green"), ("green", "red")])
def test_m4_budget_cuts_go_under_the_deck_in_playing_order(order):
    hands = {"red": ["hall-effect", "qu-tube"], "green": ["dumbo", "penning-trap"]}
    play = struck(YELLOW, 6, **{seat: {"hand": hand} for seat, hand in hands.items()})
    for seat in order:
        play.answer(seat, hands[seat][0])
    assert play.game.decks["thruster"][-2:] == ["hall-effect", "dumbo"]


def test_int12_silence_gives_up_a_heavy_radiator_before_a_card():
    play = struck(BLUE, 4, red={"leo": ["Hall Effect", "Mo/Li Heat Pipe (heavy)"]})
    assert play.asked("red").timeout == "mo-li-heat-pipe"
