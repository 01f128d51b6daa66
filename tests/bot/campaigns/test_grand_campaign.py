"""From a solar game's starshot to a colony, and on from there. Every die is a 1."""

import pytest

from bot.games import Status
from rules.engine import Answer
from rules.interstellar.ending.quitting import EndVoyage
from rules.interstellar.ship.model import Fleet, ship_of
from rules.interstellar.turn import EndTurn
from rules.solar.turn import Concede

ONES = [1] * 200
FREIGHTER = 'freighter = { at = "sol-exit-oort", cards = ["Antiproton Sail and Harvester", "crew"] }'
AT_THE_EXIT = f"""
preset = "futures"
options = ["endgame-conditions"]
year_limit = 1
state.stars.filled = [{{ seat = "white", future = "planet-hunt" }}]
[seats.white]
wts = 9
{FREIGHTER}
bernal = {{ promoted = true, cards = ["Flywheel Compulsator", "Rock Rats"] }}
[seats.green]
"""
WERNER = f"""
preset = "werners-star"
state.werner = {{ ages = {{ malcolm = 1 }}, parents = {{ malcolm = "crew-white" }} }}
[seats.white]
wts = 9
{FREIGHTER}
bernal = {{ promoted = true, cards = ["Flywheel Compulsator", "Malcolm"] }}
"""


@pytest.fixture
def app_options():
    return {"dice": ONES}


async def finish_solar_game(table, game_id):
    """Everyone passes, and sits out the last election."""
    match = await table.app.games.get(game_id)
    while match.status is Status.RUNNING:
        view = match.view()
        asked = next(iter(view.blocking), None)
        move = Answer(asked.id, asked.timeout) if asked else view.rules.actions["end-turn"]()
        match = (await table.app.games.submit(match.id, view.awaited[0], move)).match
    return await table.catch_up()


async def cruise(table, match, star):
    while not ((ship := ship_of(match.view(), "white")).at == star and ship.stopped):
        match = (await table.app.games.submit(match.id, "white", EndTurn())).match
    await table.catch_up()


async def confirmed(table, line):
    asked = await table.say(line)
    return await table.say("!1") if "⚠" in asked.text else asked


async def test_a_starshot_becomes_a_colony_that_launches_the_legacy_voyage(table, club):
    await club.found(["ann", "bob"], "plan:grand")
    await table.say("ann: /campaign next")
    thread = await club.thread()
    for name in await club.pickers():
        await table.say(f"{name}#{thread}: /campaign pick faction:{'white' if name == 'ann' else 'green'}")
    await club.skip_to(AT_THE_EXIT)
    await confirmed(table, f"ann#{thread}: /do action:starshot")
    ending = await finish_solar_game(table, (await club.match()).id)
    assert "next round is that voyage" in ending.text and "Carry on to the stars" not in ending.buttons
    assert "next round" in (await table.refused(f"ann#{thread}: /campaign onward")).text
    solar_vp = (await club.match()).state.game.result.total("white")

    await table.restart()
    opening = await table.say("bob: !Start round 2")
    assert (
        "White: a starship driven by Antiproton Sail" in opening.text
        and "Green: a quick start" in opening.text
    )
    thread = await club.thread()
    await table.say(f"ann#{thread}: /ship search star:Alpha Centauri")
    await table.say("/ship pick card:Malcolm")
    await table.say("/ship course to:Alpha Centauri")
    await confirmed(table, "/ship launch")
    await table.app.games.submit((await club.match()).id, "green", EndVoyage())
    await cruise(table, await club.match(), "alpha-centauri")
    ending = await confirmed(table, "/ship settle")
    assert "A colony is founded at Alpha Centauri" in ending.text
    assert f"brought from the solar system: {solar_vp}" in ending.text

    await table.say("cat: /campaign join")
    await table.say("ann: /campaign next")
    ships = (await club.match()).view()[Fleet].ships
    assert {seat: ship.at for seat, ship in ships.items()} == {"white": "alpha-centauri", "green": "sol"}
    assert await club.pickers(2) == ["cat"] and (await club.match(2)).status is Status.LOBBY
    assert await club.points() == {"ann": 24, "bob": 4, "cat": 0}


async def test_alone_against_a_computer_and_with_no_starshot_it_is_a_quick_start(table, club):
    await club.found(["ann"], "games:basic, onward years:1")
    await table.say("ann: /campaign next")
    await club.pick()
    match = await club.match()
    seat = match.seat_of(table.user("ann").id)
    assert len(match.seats) == 2
    await table.app.games.submit(match.id, seat, Concede())
    await table.say("ann: /campaign next")

    voyage = await club.match()
    assert (list(voyage.seats), voyage.status, voyage.row.settings) == ([seat], Status.RUNNING, {})


async def test_an_abandoned_voyage_is_flown_again_and_a_leaver_is_left_behind(table, club):
    await club.found(["ann", "bob"], "games:basic, onward x2 years:1")
    await table.say("ann: /campaign next")
    await club.pick()
    await club.play()
    await table.say("ann: /campaign next")
    async with table.app.games.editing((await club.match()).id) as (_, match):
        match.row.status = Status.ABANDONED
    await table.say("bob: /campaign leave")

    assert "Carried on from game 1" in (await table.say("ann: /campaign next")).text
    assert list((await club.match()).names.values()) == ["ann"]


@pytest.mark.parametrize(
    ("button", "seats"), [("Carry on to the stars", ["white"]), ("Everyone sails", ["white", "green"])]
)
async def test_any_game_with_a_starship_offers_to_carry_on_in_its_channel(table, button, seats):
    await table.start_from(AT_THE_EXIT, dice=ONES)
    await table.play("white: /turn\ngreen: /turn")
    assert "not been finished" in (await table.refused("white: /campaign onward")).text
    await finish_solar_game(table, (await table.match()).id)
    assert "will sail" in (await table.refused("green: /campaign onward")).text

    await table.say(f"white: !{button}")

    voyage = await table.match()
    assert (voyage.id, voyage.state.game.seats, voyage.names["white"]) == (2, seats, "white")
    assert "another game" in (await table.refused(f"white: !{button}")).text


async def test_a_game_with_no_starship_offers_nothing(table):
    await table.start_from("year_limit = 1\n[seats.white]\n[seats.green]")
    assert "stars are next" not in (await finish_solar_game(table, 1)).text
    assert "no starship" in (await table.refused("white: /campaign onward")).text


async def test_werners_interstellar_victory_reaches_his_leaderboard(table):
    await table.start_from(WERNER, dice=ONES)
    await table.say("white: /turn")
    async with table.app.games.editing(1) as (_, match):
        match.row.from_setup = True
    await confirmed(table, "white: /do action:Send Werner")
    await table.say("!Carry on to the stars")
    assert "His children aboard: Malcolm" in (await table.say("/turn")).text
    await table.say("/ship course to:Alpha Centauri")
    await confirmed(table, "/ship launch")
    await cruise(table, await table.match(), "alpha-centauri")
    ending = await confirmed(table, "/ship settle")

    assert "A personal best" in ending.text and "Carry on to the stars" in ending.buttons
    board = (await table.say("/campaign leaderboard preset:werners-star")).text
    assert "won (Werner's child has reached a new world, in 8 turns from low orbit)" in board


async def test_a_campaign_cannot_begin_by_carrying_on(table):
    assert "cannot be the first" in (await table.refused("ann: /campaign new name:X games:onward")).text
