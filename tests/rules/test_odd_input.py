"""Odd but well-formed actions, positions and files, which must be refused or survived."""

import pytest

from rules.catalogue import Setup, load_state, new_game
from rules.components import Cards, SheetError, shipped_sheets
from rules.engine import Answer, Chance, Refusal
from rules.solar.deals import Goods, Propose
from rules.solar.operations.boost import Boost
from rules.solar.operations.free_market import Sell
from rules.solar.operations.prospect import Prospect
from rules.solar.operations.research import Research
from rules.solar.sites.colonies import DisbandColony
from rules.solar.stacks.fuel import LoadFuel
from rules.solar.stacks.scrap import Discard
from rules.solar.turn import Concede
from tests.rules.solar.scenes import CREW, fly, rocket, scene, stack
from tests.support.game import Play


def test_d3_negative_wts_in_a_deal_are_refused():
    assert scene(red={}, green={}).refused(Propose("green", Goods(wts=-1))).rule == "D3"


def test_d3_a_product_on_offer_cannot_be_swapped_for_its_white_side():
    play = scene(red={"leo": ["Ion Drive"]}, green={"wts": 9})
    play.do(Propose("green", Goods(cargo=("hall-effect",)), Goods(wts=9)))
    offer = play.asked("green")
    play.do(Sell("hall-effect")).next_year().do(Boost(("hall-effect",)))
    assert "Ion Drive" in offer.prompt
    play.refused(Answer(offer.id, "accept"), "green")


def test_r126_a_site_on_offer_cannot_lose_its_colony_first():
    play = scene(red={"colonies": ["eros"]}, green={}).do(
        Propose("green", Goods(sites=("eros",)), Goods(wts=4))
    )
    play.do(DisbandColony("eros")).refused(Answer(play.asked("green").id, "accept"), "green")


def test_conceding_a_two_player_game_in_mid_auction_loses_no_card():
    assert scene(red={}, green={}).do(Research("thruster")).do(Concede(), "green").game.result


def test_a_seat_that_has_conceded_does_not_win_the_auction():
    play = scene(red={}, green={}, white={}).do(Research("thruster")).answer("green", "bid", 4)
    play.do(Concede(), "green").answer("white", "pass")
    assert play.game.decisions == [] and len(play.game.hands["red"]) == 2


def test_a_mover_who_has_conceded_does_not_fly_when_the_favour_is_granted():
    play = scene(red={"rocket": stack("earth-heo", "Hall Effect")}, green={}, white={})
    play.do(fly("leo", "Hall Effect", push="green")).do(Concede())
    assert (play.game.decisions, play.game.active) == ([], "green")


def test_c1_a_seat_that_has_conceded_does_not_end_the_idea_turns():
    factions = dict.fromkeys(("red", "green", "white"), "legacy")
    play = Play()
    setup = Setup(options=("quick-start",), factions=factions, first="red")
    play.state = new_game(setup, Chance.from_number(1), shipped_sheets()).state
    play.do(Concede(), "green").answer("red", "thruster")
    assert "Green ends the idea turns" not in play.text


def test_a_radical_crew_is_called_by_its_own_name():
    assert "Roscosmos" in scene(red={"side": "radical"}).refused(Discard(CREW)).reason


def test_a_glory_is_not_called_a_starting_card():
    assert "starting card" not in scene().refused(Sell("heroism")).reason


def test_a_push_that_cannot_help_a_prospect_is_refused():
    play = scene(red={"rocket": stack("ceres", "MET Steamer")}, green={})
    play.refused(Prospect("met-steamer", "missile", ("ceres",), push="green"))


def test_r22_loading_wts_onto_dirt_warns():
    play = rocket("leo", "Mass Driver", "crew", tanks=1, grade="dirt")
    assert LoadFuel(4).warnings(play.view, "red")


def test_a_position_with_a_site_busted_twice_is_refused():
    with pytest.raises(Refusal):
        scene(busted=["dresda", "dresda"])


def test_a_position_with_three_crewed_outposts_is_refused():
    outposts = [stack("eros", "NASA"), stack("toro", "ESA"), stack("nyx", "Shimizu")]
    with pytest.raises(Refusal):
        scene(red={"outposts": outposts}, white={}, green={}, orange={})


def test_a_position_with_a_huge_number_is_refused():
    with pytest.raises(Refusal):
        Play("[seats.red]\nwts = " + "9" * 5000)


def test_a_deeply_nested_save_is_called_damaged():
    with pytest.raises(ValueError):
        load_state(b"[" * 100_000, Chance.from_number(1), shipped_sheets())


@pytest.mark.parametrize(
    ("sheet", "printed", "edited"),
    [
        ("cards/refineries.csv", "arcology earth", "arcology terra"),
        ("cards/glories.csv", "visit beyond uranus", "visit beyond pluto"),
        ("cards/glories.csv", "visit zones 3", "visit zones many"),
    ],
)
def test_an_effect_with_an_argument_that_will_crash_in_play_stops_the_load(sheet, printed, edited):
    sheets = shipped_sheets()
    with pytest.raises(SheetError):
        Cards.of(sheets.with_files({sheet: sheets.files[sheet].replace(printed, edited)}))


def test_flying_to_a_sol_exit_warns_that_there_is_no_way_on():
    play = rocket("1511a", "crew", tanks=9)
    warnings = fly("jupiter-sol-jupiter-exit", CREW).warnings(play.view, "red")
    assert warnings and not any("go on along the arrows" in warning for warning in warnings)
