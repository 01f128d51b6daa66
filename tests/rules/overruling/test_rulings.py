import pytest

from rules.catalogue import MODULES, PRESETS
from rules.engine import REFEREE, Refusal
from rules.overruling.actions import MoveCard, MoveStack, SetFuel, SetSite, SetWts
from rules.overruling.rulings import adjust, take_up
from rules.solar.deals import Goods, Propose
from rules.solar.operations.research import Research
from tests.support.game import Play

FLYING = '[seats.red]\nrocket = { at = "Ceres", cards = ["crew", "Hall Effect"], tanks = 2 }\n[seats.green]'


def test_every_preset_can_be_overruled():
    for preset in PRESETS.values():
        assert "finish-early" in {
            action.kind() for name in preset.modules for action in MODULES[name].actions
        }


def test_a_seat_cannot_overrule():
    assert "whole table" in Play().refused(SetWts("red", 50)).reason


def test_a_card_is_flipped_moved_and_buried_with_the_fuel_kept():
    play = Play(FLYING).do(MoveCard("dumbo", "white", "rocket", "red"), REFEREE)
    assert int(play.wet_mass()) == play.stack().tank.dry + 2
    assert (
        play.do(MoveCard("dumbo", "black", "rocket", "red"), REFEREE).stack().piece("dumbo").side == "black"
    )
    play.do(MoveCard("dumbo", "white", "outpost", "green", "eros"), REFEREE)
    assert (play.wet_mass(), play.stack("outpost-1", "green").at) == ("5", "eros")
    assert play.do(MoveCard("dumbo", "white", "deck"), REFEREE).game.decks["thruster"][-1] == "dumbo"


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        (MoveStack("red", "rocket", "3218a"), "lander burn"),
        (SetFuel("red", "2"), "dry mass of 3"),
        (SetWts("white", 3), "which seat"),
        (SetSite("eros", "claim"), "which seat"),
        (MoveCard("crew-red", "legacy", "deck"), "own colour"),
        (MoveCard("dumbo", "white", "outpost", "red"), "say where"),
        (MoveCard("solar-stirling", "white", "hand", "red"), "no generator deck"),
    ],
)
def test_an_impossible_adjustment_is_refused(action, cause):
    with pytest.raises(Refusal, match=cause):
        adjust(Play(FLYING).state, action)


def test_in_an_auction_pieces_stay_and_pledged_wts_too():
    state = Play(FLYING).do(Research("thruster", 3)).state
    for action, cause in ((SetFuel("red", "9"), "Settle this first"), (SetWts("red", 2), "negative WTs")):
        with pytest.raises(Refusal, match=cause):
            adjust(state, action)


def test_taking_up_a_state_shuffles_only_the_unseen_and_renumbers_its_questions():
    play = Play(FLYING).do(Propose("green", Goods(wts=1)))
    before, play.state = play.game, take_up(play.state).state
    old, new = before.decks["thruster"], play.game.decks["thruster"]
    assert (new[0], sorted(new)) == (old[0], sorted(old))
    assert new != old
    assert play.asked("green").id > play.game.turn > before.decisions[0].id
    assert play.answer("green", "accept").game.wts == {"red": 3, "green": 5}
