"""The star map and the age track."""

from fractions import Fraction
from io import BytesIO

import pytest
from PIL import Image

from render.interstellar import ship_picture, star_map_picture, turn_picture, voyage_time_lapse
from render.interstellar.layout import STARS
from render.interstellar.wording import percent
from rules.interstellar.charts.starmap import BEYOND, StarMap
from rules.interstellar.flight.helm import SetCourse
from rules.interstellar.risks.odds import survival_odds
from rules.interstellar.ship.model import Fleet, Survey
from tests.support.game import Play
from tests.support.lettering import Lettering
from tests.support.starship_table import CRUISE, RIVAL
from tests.support.voyages import BETWEEN, MALCOLM, SAIL, Voyage, who


@pytest.fixture
def view():
    return Play(CRUISE + RIVAL).view


def test_every_star_has_a_place(view):
    assert STARS.keys() == view[StarMap].stars.keys()


def test_the_map_names_each_ship_and_says_that_it_is_a_reconstruction(view):
    drawn = Lettering(star_map_picture, view)
    assert not drawn.faults()
    for words in ("White's starship: 18 spaces from Tau Ceti", "Red's starship", "reconstruction"):
        assert words in drawn.text and words in drawn.picture.alt
    assert "Barnard's Star: explored, and empty" in drawn.picture.alt


def test_the_map_stays_legible_with_every_star_claimed(view):
    starmap = view[StarMap]
    view[Fleet].surveys = {star: Survey(2, starmap.planets(star, 2), "red") for star in starmap.stars}
    assert not Lettering(star_map_picture, view).faults()


def test_the_age_track_gives_professions_stress_and_odds_in_words(view):
    drawn, ship = Lettering(ship_picture, view, "white", "Ann"), view[Fleet].ships["white"]
    odds = percent(survival_odds(view, ship, ship.passengers[0]))
    assert not drawn.faults()
    assert {"pilot", "scientist", "vats", odds, "Tau Ceti"} <= set(drawn.words)
    assert f"NASA Astronauts: pilot and scientist, age 7, stress 1, survives {odds}." in drawn.picture.alt


def test_only_a_certainty_reads_as_one():
    assert [percent(Fraction(n, 1000)) for n in (0, 1, 999, 1000)] == ["0%", "1%", "99%", "100%"]


def test_a_ship_that_has_left_the_map_is_still_drawn(view):
    ship = view[Fleet].ships["red"]
    ship.trail, ship.at, ship.route, ship.fate = ["kruger-60"], BEYOND, [], "lost"
    assert "flies off the map" in star_map_picture(view).alt
    assert "off the map" in Lettering(ship_picture, view, "red").words


def test_a_turn_shows_the_ship_unless_there_is_news_on_the_map():
    voyage = Voyage(who("crew", "network"), MALCOLM, stack=[SAIL], step=3, **BETWEEN)
    first = voyage.view
    voyage.do(SetCourse("tau-ceti"))
    assert turn_picture(voyage.view, voyage.last.events, {}).name == "star-map.png"
    voyage.end(3)
    assert turn_picture(voyage.view, voyage.last.events, {}).name == "ship-white.png"
    assert Image.open(BytesIO(voyage_time_lapse([first, voyage.view]).data)).n_frames == 2
