import pytest

from rules.engine import Refusal, offers, save_game
from rules.orders import objection, plan_turn, supposed_turn
from rules.solar.flight.fly import Fly
from rules.solar.operations.income import Income
from rules.solar.operations.prospect import Prospect
from rules.solar.operations.research import Research
from rules.solar.turn import EndTurn
from tests.support.game import Play

POSITION = """
[seats.green]
[seats.red]
rocket = { at = "Hygiea", cards = ["crew", "Neutral Beam"] }
"""
PROSPECT = Prospect("neutral-beam", "raygun", ("hygiea",))


def plan(play, *actions):
    return plan_turn(play.state.view("red"), "red", actions)


def test_steps_are_checked_in_sequence_and_the_game_is_untouched():
    play = Play(POSITION)
    before = save_game(play.game)
    with pytest.raises(Refusal, match="Step 2 would not be legal"):
        plan(play, Income(), PROSPECT)
    with pytest.raises(Refusal, match="already ends"):
        plan(play, EndTurn(), Income())
    assert save_game(play.game) == before


def test_a_rehearsal_learns_nothing_of_the_dice_or_the_decks():
    lucky, unlucky = Play(POSITION, dice=[1]), Play(POSITION, dice=[6])
    assert plan(lucky, PROSPECT, EndTurn()) == plan(unlucky, PROSPECT, EndTurn())
    then = supposed_turn(lucky.state.view("red"), "red", [Research("thruster")])
    assert set(then.game.decks["thruster"]) == {"?"}
    assert EndTurn() in offers(then, "red")


def test_the_supposed_turn_is_in_the_right_year():
    play = Play(POSITION)
    years = [supposed_turn(play.state.view(seat), seat).game.year for seat in ("green", "red")]
    assert years == [2, 1]


def test_a_new_top_card_stops_a_queued_research():
    play = Play(POSITION)
    (step,) = plan(play, Research("thruster"))
    assert objection(Play(POSITION).do(EndTurn()).view, "red", step) is None
    play.do(Research("thruster")).answer("red", "pass").do(EndTurn())
    assert objection(play.view, "red", step).startswith('It would now be "Research')


@pytest.mark.parametrize(("die", "stops"), [(1, False), (6, True)])
def test_a_failed_roll_stops_the_rest(die, stops):
    play = Play(POSITION.replace("Hygiea", "Fortuna"), dice=[die])
    prospect = Prospect("neutral-beam", "raygun", (play.stack("rocket", "red").at,))
    _, last = plan(play, prospect, EndTurn())
    reason = objection(play.do(EndTurn()).do(prospect).view, "red", last)
    assert ("was expected to be a claim" in (reason or "")) == stops
    assert bool(reason) == stops


def test_a_queued_flight_lists_its_hazards():
    play = Play('[seats.green]\n[seats.red]\nrocket = { at = "van-allen-belt", cards = ["crew"], tanks = 4 }')
    launch = offers(supposed_turn(play.state.view("red"), "red"), "red", [Fly])[0].launch
    flight, _ = plan(play, Fly("rocket", ("3119b", "leo"), launch), EndTurn())
    assert any("hazard" in caution for caution in flight.cautions)
