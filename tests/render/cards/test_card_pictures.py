import pytest

from render.cards import card_picture, cards_picture, sides_picture
from render.cards.typed_text import plain
from rules.engine import Refusal
from tests.support.game import CARDS, Play, card
from tests.support.lettering import Lettering

KINDS = sorted({one.kind for one in CARDS.all.values()})


@pytest.mark.parametrize("kind", KINDS)
def test_every_card_shows_its_names_and_abilities_whole(kind):
    for one in CARDS.of_kind(kind):
        drawn = Lettering(card_picture, CARDS, one.id)
        assert drawn.faults() == []
        for face in one.faces.values():
            assert face.name in drawn.text
            assert face.text in drawn.text
            assert face.name in drawn.picture.alt


def test_a_mark_follows_each_uncertain_figure_and_no_other():
    words = Lettering(card_picture, CARDS, card("Hall Effect")).words
    assert words[words.index("Mass 2") + 1] == "Burns water"
    assert words[words.index("Burns water") + 1] == "†"
    assert words[words.index("Mass 3") + 1] == "*"
    assert {"from the fourth edition", "reconstructed"} <= set(words)


def test_supports_are_a_footnote_in_the_basic_game():
    drawn = Lettering(card_picture, Play().view, card("Hall Effect"))
    assert "Advanced game: mass 2 rad-hardness 5 † needs electric generator" in drawn.text


def test_with_supports_in_play_the_advanced_figures_replace_the_basic_ones():
    view = Play().view
    view.game.decks["generator"] = []
    drawn = Lettering(card_picture, view, card("Hall Effect"))
    assert {"Mass 1", "Rad-hardness 5"} <= set(drawn.words)
    assert "Mass 3" not in drawn.words
    assert "Advanced game:" not in drawn.words


@pytest.mark.parametrize(
    ("name", "figures"),
    [
        ("Bubble Membrane", ["Light: 1 therm", "Heavy: 2 therms", "Heavy: 3 therms"]),
        ("Project Orion", ["Thrust +5", "Fuel use × ¼", "Serves as burst reactor", "Needs 3 therms"]),
        ("Rotary Dirt Launcher", ["Load limit 15", "Loads only at a factory", "Future: Beehive Ark"]),
        ("Salt-Water Zubrin", ["Burns isotope", "+8 thrust", "Isotope fuel from S sites"]),
        ("Josephson Implants", ["Engineering", "Loyal to White", "2 votes"]),
        ("Launch Loop", ["Launch Loop *", "White's Bernal", "Home orbit: Earth-Luna L5"]),
    ],
)
def test_colonization_cards_show_their_own_figures(name, figures):
    drawn = Lettering(card_picture, CARDS, card(name))
    assert [figure for figure in figures if figure not in drawn.text] == []


def test_an_unknown_card_is_refused():
    with pytest.raises(Refusal, match="no card"):
        card_picture(CARDS, "warp-drive")


def test_a_design_shows_only_the_chosen_sides():
    drawn = Lettering(sides_picture, CARDS, [(card("Ion Drive"), "black"), ("crew-red", "legacy")], "Probe")
    assert {"Probe", "Ion Drive", "PRC Taikonauts"} <= set(drawn.words)
    assert "Hall Effect" not in drawn.words


@pytest.mark.parametrize("cards", [0, 1, 3, 4, len(CARDS.all)])
def test_any_number_of_cards_stays_tidy(cards):
    drawn = Lettering(cards_picture, CARDS, list(CARDS.all)[:cards], "W" * 500, "W" * 500)
    assert drawn.faults() == []
    assert ("The first 60 of" in drawn.text) == (cards > 30)
    assert 0 < len(drawn.picture.alt) <= 1024


@pytest.mark.parametrize(
    ("typed", "drawn"),
    [
        ("Zoe\u0308 Борис", "Zoë Борис"),
        ("two\nlines\t here", "two lines here"),
        ("\u202eann\x00 🚀", "ann"),
        ("x" + "\u0336\u0354" * 50, "x"),
        ("**@everyone**", "**@everyone**"),
    ],
)
def test_typed_text_is_one_drawable_line(typed, drawn):
    assert plain(typed) == drawn
