from itertools import combinations

import pytest

from bot.games import Status
from bot.ui import MissingPermission
from rules.engine import Refusal
from rules.solar.turn import Concede

TWELVE = ["ann", "bob", "cat", "dan", "eve", "fay", "gus", "hal", "ivy", "jon", "kim", "lea"]


async def test_three_games_run_to_their_standings_across_restarts(table, club):
    await club.found(["ann", "bob", "cat"])
    firsts, colours = [], []
    for winner in ("ann", "ann", "bob"):
        await table.say("ann: /campaign next")
        await table.restart()
        await club.pick()
        match = await club.match()
        firsts.append(match.seats[match.state.game.seats[0]].name)
        colours.append({seat.name: colour for colour, seat in match.seats.items()})
        ending = await club.play([winner])
        await table.restart()

    assert await club.points() == {"ann": 28.5, "bob": 21, "cat": 13.5}
    assert "Champion: ann" in ending.text
    assert sorted(firsts) == ["ann", "bob", "cat"]
    assert all(colours[n][name] != colours[n + 1][name] for n in (0, 1) for name in firsts)
    assert not (await table.catch_up()).posts
    assert [post.channel for post in table.posts if "Cup: standings" in post.text] == ["table"] * 3
    assert "is over" in (await table.refused("ann: /campaign next")).text
    ratings = (await table.say("cat: /campaign ratings")).text
    assert "#3 cat" in ratings and "3 games" in ratings


async def test_a_club_of_twelve_plays_at_three_tables_and_is_mixed_for_the_next_round(table, club):
    await club.found(TWELVE)
    await table.say("ann: !Start round 1")
    first = [await club.pickers(number) for number in (1, 2, 3)]
    assert sorted(name for names in first for name in names) == TWELVE
    assert len({each.channel_id for each in (await club.campaign()).current} - {table.channel_id}) == 3
    for number, names in enumerate(first, 1):
        assert "still being played" in (await table.refused("ann: /campaign next")).text
        await club.pick(number)
        await club.play(names[:1], number)

    await table.say("lea: !Start round 2")

    second = [await club.pickers(number) for number in (1, 2, 3)]
    met = [
        {frozenset(pair) for names in tables for pair in combinations(names, 2)} for tables in (first, second)
    ]
    assert [len(names) for names in second] == [4, 4, 4]
    assert len(met[0] & met[1]) == 3  # The least there can be: four seats are filled from three tables.
    assert {names[-1] for names in second} == {names[0] for names in first}


async def test_the_lowest_picks_first_and_the_lobby_commands_cannot_jump_the_queue(table, club):
    await club.found(["ann", "bob", "cat"])
    await table.say("ann: /campaign next")
    await club.pick()
    had = (await club.match()).seat_of(table.user("cat").id)
    await club.play(["ann", "bob"])
    await table.say("bob: /campaign next")
    thread = await club.thread()

    assert "cat's pick" in (await table.refused(f"ann#{thread}: /campaign pick faction:red")).text
    assert "had last" in (await table.refused(f"cat#{thread}: /campaign pick faction:{had}")).text
    await table.say("cat: !Pick your faction=red legacy")
    await table.say(f"{(await club.pickers())[1]}#{thread}: /campaign pick faction:purple")
    for line in ("/game join faction:white", "/game add-computer", "/game start", "/game leave"):
        assert "campaign's table" in (await table.refused(f"cat#{thread}: {line}")).text
    with pytest.raises(Refusal, match="campaign sets"):
        await table.app.lobby.switch_options((await club.match()).id, {"quick-start": True})


async def test_nobody_stalls_a_round_by_not_picking_and_downtime_is_forgiven(table, club, clock):
    await club.found(["ann", "bob"])
    await table.say("ann: /campaign next")
    assert not (await table.wait(hours=11)).posts
    assert "Time is up" in (await table.wait(hours=1)).text

    clock.advance(days=3)
    await table.restart()
    assert not (await table.catch_up()).posts
    await table.wait(hours=1)
    assert (await club.match()).status is Status.RUNNING


async def test_a_refused_thread_is_opened_on_the_next_try_with_the_same_deal(table, club, monkeypatch):
    await club.found(TWELVE[:6])
    create, allowed = table.messenger.create_thread, [True]

    async def once(*arguments):
        if not allowed:
            raise MissingPermission("Create Public Threads")
        allowed.pop()
        return await create(*arguments)

    with monkeypatch.context() as patch:
        patch.setattr(table.messenger, "create_thread", once)
        assert "Create Public Threads" in (await table.refused("ann: /campaign next")).text
    dealt = await club.pickers(2)
    await table.say("ann: /campaign next")

    assert [each.status for each in (await club.campaign()).tables] == [Status.LOBBY] * 2
    assert await club.pickers(2) == dealt


async def test_the_roster_changes_between_rounds_and_leavers_keep_their_points(table, club):
    await club.found(["ann", "bob"])
    await table.say("ann: /campaign next")
    await club.pick()
    match = await club.match()
    await table.app.games.submit(match.id, match.seat_of(table.user("ann").id), Concede())
    await table.play("bob: /campaign leave\ncat: /campaign join\nann: /campaign next")

    assert sorted(await club.pickers()) == ["ann", "cat"]
    assert await club.points() == {"bob": 12, "ann": 0, "cat": 0}


async def test_an_abandoned_game_scores_nothing_and_frees_the_round(table, club):
    await club.found(["ann", "bob"])
    await table.say("ann: /campaign next")
    await table.say(f"host#{await club.thread()}: /game abandon")

    assert "nobody scores" in (await table.say("host: !1")).text
    assert await club.points() == {"ann": 0, "bob": 0}
    await table.say("bob: !Start round 2")


async def test_rounds_can_be_replanned_and_cut_short(table, club):
    await club.found(["ann", "bob"], "plan:ladder")
    assert "Round 2: " in (await table.say("bob: /campaign status")).text
    await table.say("ann: /campaign next")
    assert (await club.match()).row.options == ["quick-start"]
    await table.say("ann: /campaign rounds games:basic + open bidding x2")
    assert [s.options for s in (await club.campaign()).stages] == [("quick-start",), *[("open-bidding",)] * 2]
    assert "round 1 of 1" in (await table.say("ann: /campaign end")).text


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("bob: /campaign new name:CUP", "already has a campaign"),
        ("bob: /campaign new name:Long games:basic x99", "at most 24 rounds"),
        ("bob: /campaign new name:Odd games:chess", 'no preset called "chess"'),
        ("bob: /campaign new name:Odd games:basic + warp", 'option called "warp"'),
        ("bob: /campaign next", "organiser"),
        ("bob: /campaign end", "organiser"),
        ("bob: /campaign leave player:ann", "organiser"),
        ("ann: /campaign next", "at least two"),
        ("ann: /campaign join", "already on the roster"),
    ],
)
async def test_refusals_name_their_cause(table, club, line, reason):
    await club.found(["ann"])
    assert reason in (await table.refused(line)).text
