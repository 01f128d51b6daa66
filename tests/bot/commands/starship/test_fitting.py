"""From the lobby to the launch."""

import pytest

from rules.interstellar.ship.model import Fleet
from tests.support.starship_table import ship_at

SHIPYARD = """
preset = "interstellar"
decks = { engine = ["Colliding FRC", "Antiproton Sail"], human = ["Malcolm"], radiator = ["Marangoni"] }
[seats.white]
"""


async def test_a_starship_is_fitted_out_and_launched(table):
    await table.start_from(SHIPYARD, dice=[1, 2])
    opening = await table.say("white: /turn")
    assert "reconstruction" in opening.text and "Search the stars" in opening.text
    assert "needs an engine" in (await table.say("!Search a star=Alpha Centauri")).text
    await table.play(
        """!The ship…=inspiration
        !Pass over…=engine,robot
        !Buy an idea for 1 WT=Antiproton
        /ship buy deck:human
        /ship buy deck:radiator hand:yes
        /ship stow card:marangoni place:heavy
        /ship enlist passenger:crew professions:pilot, network
        !Set course for Alpha Centauri
        !Launch…
        !Choose=Neptune"""
    )
    ship = await ship_at(table)
    assert ship.preparation is None and ship.destination == "alpha-centauri"
    assert [each.discs for each in ship.passengers] == [["pilot", "network"], ["vats"]]
    assert ship.stack[1].heavy and ship.wet > 100


@pytest.mark.parametrize("app_options", [{"dice": [1, 2]}])
async def test_a_computer_takes_its_share_of_a_generation_ship(table):
    await table.play("ann: /game new preset:generation-ship\n/game add-computer\n/game start")
    if not (await table.match()).view()[Fleet].surveys:
        await table.say("ann: /ship search star:Alpha Centauri")
    passing = await table.play("ann: /turn\n!Buy no more ideas")
    if "Confirm" in passing.buttons:
        await table.say("!Confirm")
    view = (await table.match()).view()
    computer = next(seat for seat in view.game.seats if seat != "white")
    assert view.game.wts[computer] < 5 and (await ship_at(table)).stack


async def test_a_lone_voyage_from_the_lobby_goes_on_the_leaderboard(table):
    await table.play("ann: /game new preset:beehive\n/game start\n/do action:give up\n!Confirm")
    assert "#1 ann: 0 VP" in (await table.say("/campaign leaderboard preset:beehive")).text


async def test_passing_on_a_shared_ship_with_no_engine_is_queried(table):
    await table.start_from('preset = "generation-ship"\n[seats.white]\n[seats.red]', dice=[1, 2])
    passing = await table.play("white: /ship search star:Alpha Centauri\n!Buy no more ideas")
    assert "cannot launch" in passing.text and "Confirm" in passing.buttons
