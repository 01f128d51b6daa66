import pytest

from render.cards.blocks import painted, text
from render.mat import (
    HALF,
    MARKET_PANELS,
    MAT_PANELS,
    Panel,
    market_picture,
    mat_picture,
    table_picture,
    titled,
)
from render.mat.fuel_gauge import fuel_gauge
from render.mat.panels import FULL
from rules.engine import Refusal
from rules.solar.stacks.model import Piece, Stacks, Tank
from tests.support.game import CARDS, STRIP, Play
from tests.support.lettering import Lettering
from tests.support.tables import CROWDED, OPENING

LONG_NAME = "W" * 300 + "\n🚀"


@pytest.fixture(scope="module")
def crowded():
    return Play(CROWDED).view


@pytest.mark.parametrize("seat", ["red", "green", "white", "orange", "purple"])
def test_mats_stay_tidy_from_empty_to_full(crowded, seat):
    assert Lettering(mat_picture, crowded, seat, LONG_NAME).faults() == []


def test_a_mat_shows_all_that_a_seat_has(crowded):
    drawn = Lettering(mat_picture, crowded, "red", "Ann")
    shown = {"Ann", "112", "Rocket at Ceres", "Freighter at Vesta", "LEO stack", "Outpost 2 at Deimos"}
    shown |= {"Hall Effect", "Ion Drive", "dry 8", "wet 10½", "5 steps of water", "lacks sunlight"}
    shown |= {"Psyche", "colony", "0 discs", "3 cubes", "6 domes", "God of War"}
    assert shown <= set(drawn.words)
    assert "privilege: felonies and powersat 112" in drawn.text
    assert drawn.picture.alt.startswith("Red's mat in year 23: 112 WT")


def test_net_thrust_comes_with_its_arithmetic(crowded):
    drawn = Lettering(mat_picture, crowded, "red")
    assert (
        "thrust 1 Mirror Steamer 3, −1 transport, −2 Ceres zone, +1 powersat 2 with afterburn" in drawn.text
    )
    assert "Net thrust 1 with Mirror Steamer." in drawn.picture.alt


def test_a_thruster_that_cannot_fire_says_why():
    rocket = '{ at = "Ceres", cards = ["Hall Effect", "Mass Driver"], tanks = 2, grade = "dirt" }'
    drawn = Lettering(mat_picture, Play(f"[seats.red]\nrocket = {rocket}").view, "red")
    assert "Hall Effect needs water, and the tank holds dirt." in drawn.text
    assert drawn.faults() == []


@pytest.mark.parametrize(
    ("dry", "wet"), [(1, "1"), (1, "1 1/7"), (4, "4 2/3"), (1, "32"), (23, "23"), (23, "32")]
)
def test_the_fuel_markers_never_hide_each_other(dry, wet):
    drawn = Lettering(painted, fuel_gauge(STRIP, Tank(dry, STRIP.position(wet)), FULL))
    assert drawn.faults() == []
    assert {f"dry {dry}", "wisp +2", "tug −2"} <= set(drawn.words)


def test_like_tokens_share_a_tile_and_a_radiator_shows_the_end_in_use():
    view = Play('[seats.red]\nleo = ["crew"]').view
    tanks = [Piece(f"fft#{number}", "water", "red") for number in range(12)]
    view[Stacks].get("red", "leo").cards += [*tanks, Piece("bubble-membrane", "white", "red", heavy=True)]
    drawn = Lettering(mat_picture, view, "red")
    assert drawn.words.count("Water FFT") == 1
    assert {"× 12", "Bubble Membrane (heavy)", "2 therms"} <= set(drawn.words)
    assert "Water FFT × 12" in Lettering(table_picture, view).words


def test_a_seat_that_is_not_playing_is_refused():
    with pytest.raises(Refusal, match="White is not in this game"):
        mat_picture(Play(OPENING).view, "white")


def test_the_market_shows_decks_tracks_and_holders(crowded):
    drawn = Lettering(market_picture, crowded)
    assert drawn.faults() == []
    assert {"Photon Heliogyro", "Electric Sail", "4 of 7 factories", "Green · 3 VP", "2 of 3"} <= set(
        drawn.words
    )
    assert "Exploitation: C 6, S 8, M 10, V 8, D 10." in drawn.picture.alt
    assert "God of War (Red)" in drawn.picture.alt


def test_an_empty_deck_and_a_hand_of_every_thruster_are_drawn():
    hand = [card.id for card in CARDS.of_kind("thruster")]
    view = Play(f"[seats.red]\nhand = {hand}").view
    market, table = Lettering(market_picture, view), Lettering(table_picture, view)
    assert "sold out" in market.words
    assert any(words.endswith(" more") for words in table.words)
    assert market.faults() == table.faults() == Lettering(mat_picture, view, "red").faults() == []


@pytest.mark.parametrize(
    ("position", "outlook"),
    [
        ("", "The game ends one year after 4 more factories are built."),
        ("year_limit = 30", "are built, or with year 30."),
        ("year = 9\nlast_year = 10", "Year 10 is the last."),
        ("year = 10\nlast_year = 10", "This is the last year."),
        ("year = 9\nlast_year = 10\nyear_limit = 9", "This is the last year."),
    ],
)
def test_the_market_says_how_near_the_end_is(position, outlook):
    assert outlook in Lettering(market_picture, Play(f"{position}\n{OPENING}").view).text


def test_a_finished_game_is_drawn():
    view = Play(f"year_limit = 1\n{OPENING}").next_year().view
    assert "The game is over" in market_picture(view).alt
    assert Lettering(mat_picture, view, "red").faults() == []


def test_the_table_shows_every_seat_within_the_size_limit(crowded):
    drawn = Lettering(table_picture, crowded, {"red": LONG_NAME, "green": "Ann"})
    assert drawn.faults() == []
    assert {"Ann", "conceded", "Ceres", "Ponderomotive VASIMR", "Rock Splitter", "112"} <= set(drawn.words)
    assert "Orange: 1 card in hand, rocket at LEO." in drawn.picture.alt
    assert len(drawn.picture.data) < 500_000


def test_a_modules_panels_appear_only_in_games_with_that_module(monkeypatch):
    def dial(view, _):
        yield Panel(titled("Dial", "", HALF, text("blue season")), "The season is blue.")

    for registry in (MAT_PANELS, MARKET_PANELS):
        monkeypatch.setattr(registry, "_makers", dict(registry._makers))
        registry.add("open-bidding", dial)
    for options, expected in (("[]", False), ('["open-bidding"]', True)):
        view = Play(f"options = {options}\n{OPENING}").view
        for drawn in (
            Lettering(mat_picture, view, "red"),
            Lettering(market_picture, view),
            Lettering(table_picture, view),
        ):
            assert ("blue season" in drawn.words) == ("The season is blue." in drawn.picture.alt) == expected
