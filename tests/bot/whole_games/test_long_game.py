"""Weeks of play by post on a fake clock, with the real computer players."""

import logging

import pytest

from bot.games import Status


@pytest.fixture(autouse=True)
def nothing_goes_wrong(caplog):
    """A computer that gives way, a refused order and a failed post are all logged."""
    yield
    assert [each.getMessage() for each in caplog.get_records("call") if each.levelno >= logging.WARNING] == []


async def act(table, name):
    """Decline what is asked, or else take income and end the turn."""
    match = await table.match()
    seat = match.seat_of(table.user(name).id)
    if asked := match.view(seat).decisions_for(seat):
        await table.say(f"{name}: /answer decision:{asked[0].id} choice:{asked[0].timeout}")
    else:
        await table.play(f"{name}: /income\n/end")


async def play_until(table, year, absent=()):
    """Those present answer within the hour. For anyone else the table waits, a quarter of a day at a time."""
    for _ in range(2000):
        match = await table.match()
        if match.status is Status.FINISHED or match.state.game.year >= year:
            return
        present = [name for seat in match.view().awaited if (name := match.seats[seat].name) not in absent]
        await table.wait(hours=1 if present else 6)
        if present:
            await act(table, present[0])
    pytest.fail("The game is stuck.")


async def test_four_players_survive_a_vanishing_a_replacement_a_rewind_and_three_restarts(table, host, clock):
    async def restart_after(**downtime):
        await host.stop()
        clock.advance(**downtime)
        await table.restart()
        assert not (await table.catch_up()).posts

    await table.play("""
        ann: /game new
        bob: /game join
        cat: /game join
        dan: /game join
        ann: /game settings
        ann: !When time is up=stand-in
        ann: !Year limit=10
        ann: /game start
    """)
    seat = (await table.match()).seat_of(table.user("dan").id)
    await play_until(table, 3)
    await restart_after(days=9)

    await play_until(table, 6, absent=["dan"])
    assert any("Time left" in post.text and table.user("dan").id in post.reply.pings for post in table.posts)
    assert [held.name for held in (await table.match()).seats.values() if held.computer] == ["dan"]

    await table.play(f"eve: /game replace seat:{seat}\nann: !Agree")
    await restart_after(hours=2)
    await table.play("bob: !Agree\ncat: !Agree")
    assert (await table.match()).names[seat] == "eve"
    await table.refused("dan: /income")

    await play_until(table, 7)
    then = (await table.match()).view().game
    await play_until(table, 9)
    await table.play("cat: /game rewind year:7\nann: !Agree\nbob: !Agree\neve: !Agree")
    await restart_after(days=1)
    now = (await table.match()).view().game
    assert (now.year, now.active, now.wts, now.hands) == (7, then.active, then.wts, then.hands)

    await play_until(table, 11)
    game = (await table.match()).view().game
    assert "limit of 10 years" in game.result.reason
    for colour, name in (await table.match()).names.items():
        assert colour == seat or game.wts[colour] >= then.wts[colour] + 4 * 2, name
    (ending,) = [post for post in table.posts if "The game is over" in post.text]
    assert {table.name_of(user) for user in ending.reply.pings} == {"ann", "bob", "cat", "eve"}
    assert "The chronicle" in table.posts[-1].text
    assert (await table.say("dan: /game log kind:ruling")).text.count("Carried") == 2


async def test_a_person_plays_computers_from_the_lobby_to_the_chronicle(table):
    await table.play("ann: /game new\n!Add a computer\n!Add a computer\n!Start")
    await play_until(table, 80)
    match = await table.match()
    result = match.view().game.result
    assert result.rule == "J1" and match.seats[result.ranking[0][0]].computer
    ending, chronicle = table.posts[-2:]
    assert "The game is over" in ending.text and "(ann)" in ending.text
    assert (
        "The chronicle" in chronicle.text
        and match.state.chance.seed.encode() in chronicle.reply.files[0].data
    )
