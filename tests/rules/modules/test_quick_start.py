"""The Quick Start (C1, R99)."""

from rules.catalogue import Setup, new_game
from rules.components import shipped_sheets
from rules.engine import Chance
from rules.solar.operations.income import Income
from tests.support.game import Play


def quick_start():
    setup = Setup(
        options=("quick-start",), factions=dict.fromkeys(("red", "green", "white"), "legacy"), first="red"
    )
    play = Play()
    play.state = new_game(setup, Chance.from_number(1), shipped_sheets()).state
    return play


def test_c1_from_three_wt_the_first_card_costs_two_and_the_rest_one():
    play = quick_start()
    top = play.game.decks["robonaut"][0]
    play.answer("red", "robonaut").answer("green", "thruster").answer("white", "refinery")
    assert (play.game.wts, play.game.hands["red"][-1]) == ({"red": 1, "green": 2, "white": 2}, top)
    assert play.answer("red", "thruster").game.wts["red"] == 0
    assert play.last.irreversible


def test_r99_an_idea_turn_is_a_purchase_only():
    assert quick_start().refused(Income()).rule == "C1"


def test_c1_whoever_declines_is_first_player_from_year_one():
    play = quick_start().answer("red", "thruster").answer("green", "start")
    assert (play.game.seats, play.game.active, play.game.year) == (["green", "white", "red"], "green", 1)
    assert play.do(Income()).next_year().game.year == 2


def test_r99_a_seat_with_no_wt_starts_the_game_unasked():
    play = quick_start()
    for seat in ("red", "green", "white") * 2:
        play.answer(seat, "thruster")
    assert (play.game.active, play.game.decisions) == ("red", [])
