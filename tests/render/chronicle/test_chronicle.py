from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageSequence

from render.chronicle import score_chart, time_lapse
from render.chronicle.news import news
from render.style import SEATS
from rules.engine import Refusal
from tests.support.game import Play
from tests.support.lettering import Lettering
from tests.support.tables import expanding


def test_the_chart_ranks_the_seats_and_tells_when_the_lead_was_taken():
    scores = {"red": [0, 5, 5, 9], "green": [0, 1, 12, 14]}
    drawn = Lettering(score_chart, [1, 2, 3, 4], scores, {"red": "Ann"})
    assert "G 14 Green R 9 Ann" in drawn.text
    assert drawn.picture.alt.endswith("At the end: Green 14, Red 9. Green has led since year 3.")


@pytest.mark.parametrize("series", [[0], [0, 40], [-7, -3], list(range(0, 600, 2))])
def test_tied_seats_with_long_names_all_get_a_label(series):
    years = range(1, len(series) + 1)
    drawn = Lettering(score_chart, years, dict.fromkeys(SEATS, series), dict.fromkeys(SEATS, "W" * 99))
    assert drawn.faults() == []
    assert {style.letter for style in SEATS.values()} <= set(drawn.words)
    assert "has led" not in drawn.picture.alt


def test_nothing_to_show_is_refused():
    with pytest.raises(Refusal, match="no scores"):
        score_chart([], {})
    with pytest.raises(Refusal, match="nothing to replay"):
        time_lapse([])


def test_news_tells_each_step_forward_once():
    before = Play('[seats.red]\nclaims = ["Ceres", "Eros"]\nfactories = ["Vesta"]').view
    after = Play(
        '[seats.red]\nclaims = ["Eros", "Nysa"]\nfactories = ["Ceres"]\ncolonies = ["Vesta"]\n'
        'achievements = ["God of War"]'
    ).view
    assert sorted(news(before, after)) == [
        "Red builds a factory on Ceres.",
        "Red claims Nysa.",
        "Red earns God of War.",
        "Red founds a colony on Vesta.",
    ]
    assert list(news(after, after)) == []


def test_the_map_changes_and_lingers_only_when_something_happens():
    picture = time_lapse([Play(expanding(year)).view for year in (6, 7, 8, 9)])
    frames = [
        (frame.convert("RGB"), frame.info["duration"]) for frame in ImageSequence.Iterator(opened(picture))
    ]
    maps = [frame.crop((0, 60, frame.width, frame.height - 90)) for frame, _ in frames]
    assert ImageChops.difference(maps[0], maps[1]).getbbox() is None
    assert ImageChops.difference(maps[1], maps[2]).getbbox() is not None
    assert frames[1][1] < frames[2][1] < frames[3][1]
    assert picture.alt.endswith("Year 8: Red claims Deimos.")


def test_a_long_game_is_thinned_to_fit_an_attachment():
    picture = time_lapse([Play(expanding(year)).view for year in range(1, 91)])
    assert opened(picture).n_frames == 60
    assert len(picture.data) < 4_000_000
    assert "from year 1, ending with: Year 90." in picture.alt
    assert len(picture.alt) <= 1024


def test_a_single_view_makes_a_still():
    assert opened(time_lapse([Play().view])).n_frames == 1


def opened(picture):
    return Image.open(BytesIO(picture.data))
