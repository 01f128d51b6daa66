"""Starting from a position document."""

import pytest

from rules.engine import Refusal
from rules.invariants import faults
from rules.positions import MAX_POSITION_BYTES
from tests.rules.solar.scenes import NINE_SITES, claim, scene, stack
from tests.support.game import Play


def test_a_position_is_laid_out_from_names_as_typed():
    play = Play("""
        year = 12
        turn = "Green"
        decks.thruster = ["dumbo"]
        [seats.RED]
        colonies = ["shackleton"]
        [seats.green]
        wts = 9
        rocket = { at = "Ceres", cards = ["crew", "ion drive"], wet_mass = "4 2/3" }
    """)
    assert (play.game.year, play.game.active, play.game.wts) == (12, "green", {"red": 4, "green": 9})
    assert [piece.side for piece in play.stack().cards] == ["legacy", "black"]
    assert (play.wet_mass(), play.game.decks["thruster"][0]) == ("4 2/3", "dumbo")
    assert claim(play, "luna-shackleton").factory
    assert faults(play.state) == []


@pytest.mark.parametrize(
    ("red", "cause"),
    [
        ({"money": 3}, "unknown field `money`"),
        ({"wts": -1}, "wts"),
        ({"hand": ["Anvil"]}, 'no card called "Anvil"'),
        ({"hand": ["Heroism"]}, "glory card"),
        ({"hand": ["Hall Effect"], "leo": ["Ion Drive"]}, "two places"),
        ({"rocket": stack("3218a", "crew")}, "lander burn"),
        ({"rocket": stack("leo")}, "no cards"),
        ({"rocket": stack("leo", "Mass Driver", wet_mass=4)}, "dry mass of 5"),
        ({"rocket": stack("leo", "Mass Driver", tanks=31)}, 'wet mass "36"'),
        ({"rocket": stack("leo", "crew", tanks=1, wet_mass=2)}, "not both"),
        ({"freighter": stack("leo", "Dumbo")}, "black side"),
        ({"claims": [*NINE_SITES, "ceres"]}, "too many claim discs"),
        ({"factories": NINE_SITES[:8]}, "too many cubes"),
        ({"visited": ["ceres"]}, "crew is in hand"),
        ({"conceded": True}, "two seats"),
    ],
)
def test_an_impossible_seat_is_refused_with_the_cause(red, cause):
    with pytest.raises(Refusal, match=cause):
        scene(red=red)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "seats"),
        ("not toml", "cannot be read"),
        ('turn = ""\n[seats.red]', "turn"),
        ("[seats.blue]", 'no colour called "blue"'),
        ("[seats.red]\n[seats.Red]", "colour twice"),
        ('busted = ["eros"]\n[seats.red]\nclaims = ["eros"]', "Eros twice"),
        ('turn = "purple"\n[seats.red]', 'no seat called "purple"'),
        pytest.param("a = " + "[" * 5000, "nested too deeply", id="deep"),
        pytest.param("#" * (MAX_POSITION_BYTES + 1), "at most", id="long"),
    ],
)
def test_a_bad_document_is_refused_with_the_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        Play(text)
