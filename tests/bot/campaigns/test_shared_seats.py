import pytest

from rules.solar.turn import EndTurn


@pytest.fixture
def app_options():
    return {"chooser": lambda view, seat: EndTurn()}


@pytest.fixture
async def thread(table, club):
    """Ann and Bob have picked for a game of four years."""
    await club.found(["ann", "bob"], "games:basic years:4")
    await table.say("ann: /campaign next")
    await club.pick()
    return await club.thread()


async def end_turns(table, club, turns):
    for _ in range(turns):
        match = await club.match()
        await table.app.games.submit(match.id, match.state.game.active, EndTurn())
        await table.catch_up()


async def test_a_replacement_shares_the_seats_points_by_turns(table, club, thread):
    await end_turns(table, club, 2)
    seat = (await club.match()).seat_of(table.user("bob").id)
    await table.say(f"host#{thread}: /game replace seat:{seat} player:cat")
    await club.play(["cat"])

    assert await club.points() == {"cat": 9, "bob": 3, "ann": 2}
    ratings = (await table.say("ann: /campaign ratings")).text
    assert "#1 cat" in ratings and "bob" not in ratings


async def test_a_stand_ins_turns_earn_nothing(table, club, thread):
    async with table.app.games.editing((await club.match()).id) as (_, match):
        match.row.preferences = {"expiry": "stand-in"}
    await end_turns(table, club, 4)
    match = await club.match()
    absent = match.seats[match.state.game.active].name
    await table.wait(hours=25)
    await end_turns(table, club, 2)

    points = await club.points()
    assert points.pop(absent) == 3.5
    assert list(points.values()) == [7]


async def test_a_game_finished_early_is_scored(table, club, thread):
    await table.play(f"host#{thread}: /game finish\nhost: !1")
    assert await club.points() == {"ann": 7, "bob": 7}
