from fractions import Fraction

import pytest

from rules.components import Board, Cards, shipped_sheets
from rules.engine import Refusal
from rules.queries import card_language, site_language
from rules.solar.sites.claims import Claim, Claims

CARDS, BOARD = Cards.of(shipped_sheets()), Board.of(shipped_sheets())
FACES = [face for card in CARDS.all.values() for face in card.faces.values()]


@pytest.mark.parametrize(
    ("typed", "fits"),
    [
        ("robonauts with ISRU 1 or less", lambda f: f.kind == "robonaut" and f.isru <= 1),
        (
            "black thrusters thrust 5+",
            lambda f: (f.kind, f.side) == ("thruster", "black") and f.engine[0] > 4,
        ),
        ("M refineries", lambda f: f.kind == "refinery" and CARDS[f.card].letter == "M"),
        ("thrusters, fuel<=½", lambda f: f.kind == "thruster" and f.engine.fuel <= Fraction(1, 2)),
        ("non-solar thrusters", lambda f: f.kind == "thruster" and not f.solar),
        ("raygun or buggy", lambda f: {"raygun", "buggy"} & set(f.platforms)),
        ("reactors and generators", lambda f: f.kind in ("reactor", "generator")),
        ("refineries with no more than 2 mass", lambda f: f.kind == "refinery" and f.mass <= 2),
    ],
)
def test_card_filters(typed, fits):
    assert card_language(CARDS).read(typed).select(FACES) == list(filter(fits, FACES)) != []


@pytest.mark.parametrize(
    ("typed", "fits"),
    [
        (
            "M sites with water 3 or more in the belt",
            lambda s: (s.spectral, s.zone) == ("M", "ceres") and s.hydration >= 3,
        ),
        ("size 3-5 S or V", lambda s: 3 <= s.size <= 5 and s.spectral in "SV"),
        ("size 3 or 5", lambda s: s.size in (3, 5)),
        ("size over 2 and size under 5", lambda s: s.size in (3, 4)),
        ("sites on Mars", lambda s: s.body == "Mars"),
        ("dry sites in the Mars zone", lambda s: s.zone == "mars" and s.hydration == 0),
        ("comets with 4 water", lambda s: "comet" in s.traits and s.hydration == 4),
        ("claimed sites", lambda s: s.id == "ceres"),
    ],
)
def test_site_filters(typed, fits):
    language, sites = site_language(BOARD, Claims(held={"ceres": Claim("red")})), BOARD.sites.values()
    assert language.read(typed).select(sites) == list(filter(fits, sites)) != []


def test_mass_is_the_one_in_play():
    basic, advanced = (
        card_language(CARDS, advanced=on).read("white refineries mass 5") for on in (False, True)
    )
    assert basic.select(FACES) and not advanced.select(FACES)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("cheap robonauts", 'by "cheap"'),
        ("robonuats", 'Did you mean "robonauts"'),
        ("thrusters with thrust", "Give a number for thrust"),
        ("thrusters 5+", "Say which figure"),
        ("thrust != 5", "Give a number"),
        ("thrust -1", "Give a number"),
        ("fuel 1/0", "Give a number"),
        ("black thrusters or white robonauts", "two of a kind"),
        ("not black or white", "two of a kind"),
        ("thrusters without", "unfinished"),
        ("with the", "unfinished"),
        ("black " * 100, "too long"),
    ],
)
def test_what_is_not_understood_is_refused(typed, cause):
    with pytest.raises(Refusal, match=cause):
        card_language(CARDS).read(typed)
