"""The Expansion's worked examples. Where its map or fuel diagram differs, the rulebook's holds (R174)."""

from rules.components import Board
from rules.solar.flight.launch import Launch, ignite
from rules.solar.operations.free_market import Sell
from rules.solar.operations.research import Research
from rules.solar.stacks import cargo
from rules.solar.stacks.transfer import Transfer
from tests.rules.solar.scenes import aboard, announced, cards, fly, stack
from tests.support.classic import CREW, classic
from tests.support.game import card


def test_5_2_an_unsuitable_support_sells_for_3():
    decks = {"thruster": ["Cermet NERVA"], "reactor": ["Mini-Mag RF Paul Trap"]}
    play = classic(decks=decks, purple={}, red={}).do(Research("thruster")).answer("red", "pass")
    assert play.game.hands["purple"][1:] == list(cards("Cermet NERVA", "Mini-Mag RF Paul Trap"))
    assert play.next_year().do(Sell(card("Mini-Mag RF Paul Trap"))).game.wts["purple"] == 4 + 3


def test_6_1a_afterburning_supplies_the_third_therm():
    thruster = "Vortex Confined Nozzle"
    rocket = stack("earth-heo", thruster, "D-T Fusion Tokamak", "Bubble Membrane (heavy)", tanks=3)
    play = classic(red={"rocket": rocket})
    assert "therm" in play.refused(fly("leo", thruster)).reason
    before = cargo.fuel_steps(play.view, play.stack())
    assert ignite(play.view, play.stack(), Launch(card(thruster), afterburn=True)).thrust.value == 7
    assert cargo.fuel_steps(play.do(fly("leo", thruster, afterburn=True)).view, play.stack()) == before - 1


def test_6_1b_dumping_a_step_gives_the_thrust_to_move():
    """Dry 6 and a tank is a scout on this strip, so the rocket must be at 8 1/2 to be stuck."""
    load = ("Photon Kite Sail", "CVD Molding", "Electroforming")
    scout = classic(red={"rocket": stack("earth-heo", *load, tanks=1)})
    assert scout.do(fly("leo", load[0])).stack().at == "leo"
    play = classic(red={"rocket": stack("earth-heo", *load, wet_mass="8 1/2")})
    assert "net thrust of 1 or more" in play.refused(fly("leo", load[0])).reason
    assert play.do(fly("leo", load[0], dump=1)).stack().at == "leo"


def test_8_3a_the_earth_flyby_gives_two_free_burns():
    play = classic([2, 2], red={"rocket": stack("3220a", "crew")})
    play.do(fly("earth-flyby 3120a earth-heo van-allen-belt geo", CREW))
    (flight,) = announced(play, "flight")
    assert (flight.data["at"], flight.data["burns"], flight.data["steps"]) == ("geo", 0, 0)


def test_8_3c_the_green_route_to_enceladus_crosses_eight_belts_on_this_map():
    board = classic().view[Board]
    (route,) = [signpost.path for signpost in board.signposts if signpost.path[-1] == "enceladus"]
    assert sum(bool(board.spaces[space].radiation) for space in route) == 8


def test_8_3c_the_van_allen_belt_ruins_the_panels_and_halts_the_rocket_in_it():
    rocket = stack("leo", "Hall Effect", "Cascade Photovoltaic", tanks=6)
    play = classic([4, 1], red={"rocket": rocket}).do(fly("earth-heo van-allen-belt geo", "Hall Effect"))
    assert "4 (die) - 2 (thrust) = 2" in play.text
    assert (play.stack().at, aboard(play)) == ("van-allen-belt", cards("Hall Effect"))
    assert play.do(Transfer(cards("Hall Effect"), "outpost")).stack("outpost-1").at == "van-allen-belt"
