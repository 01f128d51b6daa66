import pytest

from bot.games import Status
from rules.solar.factions import Factions
from tests.support.stored_games import thrifty


@pytest.fixture
def app_options():
    return {"chooser": thrifty}


async def seating(table):
    return {seat.colour: (seat.side, seat.name) for seat in (await table.match()).seats.values()}


async def test_a_game_starts_with_no_options_at_all(table):
    lobby = await table.say("ann: /game new")
    assert "White (ann): NASA Astronauts" in lobby.text
    assert "Take 1 WT after each boost" in lobby.text
    assert "Use the Quick Start" in lobby.buttons
    assert "takes 2 to 5 players" in (await table.refused("ann: /game start")).text
    started = await table.play("bob: /game join\nbob: /game start")
    assert "Take turn" in started.buttons
    assert (await table.match()).view().game.modules == ["basic", "overruling"]
    for line in ("cat: /game join", "ann: /game start"):
        assert "already started" in (await table.refused(line)).text
    assert "already has a game" in (await table.refused("cat: /game new")).text


async def test_the_lobby_is_run_by_its_buttons_and_menus_across_a_restart(table):
    await table.say("ann: /game new")
    await table.restart()
    await table.play("""
        bob: !Choose your faction=red radical
        bob: !Add a computer
        ann: !Change the game or its modules=House rules
        ann: !House rules=open-bidding,five-glories
        ann: !Use the Quick Start
        ann: !Start
    """)
    view = (await table.match()).view()
    assert view.game.modules == ["basic", "overruling", "quick-start", "open-bidding", "five-glories"]
    assert view[Factions].sides["red"] == "radical"
    assert len(view.game.seats) == 3


@pytest.mark.parametrize(
    ("typed", "colour", "side"),
    [
        ("RED", "red", "legacy"),
        ("gre", "green", "legacy"),
        ("roscosmoss", "red", "radical"),
        ("U.N.", "purple", "legacy"),
        ("radical purple", "purple", "radical"),
    ],
)
async def test_a_faction_is_named_by_colour_or_crew(table, typed, colour, side):
    await table.play(f"ann: /game new\nbob: /game join faction:{typed}")
    assert (await seating(table))[colour] == (side, "bob")


async def test_joining_again_changes_faction_unless_an_extra_seat_is_wanted(table):
    await table.play("ann: /game new\nann: /game join faction:ESA\nann: /game join faction:red extra:yes")
    assert await seating(table) == {"green": ("legacy", "ann"), "red": ("legacy", "ann")}
    assert "already sit" in (await table.refused("ann: /game join")).text
    assert "Red is taken" in (await table.refused("bob: /game join faction:Roscosmos")).text
    assert "no faction" in (await table.refused("bob: /game join faction:Martians")).text


async def test_seats_left_to_the_bot_always_make_a_legal_table(table):
    await table.play("ann: /game new\nann: /game join faction:SpaceX" + "\nann: /game add-computer" * 4)
    assert "full" in (await table.refused("bob: /game join")).text
    await table.say("ann: /game start")
    assert {side for side, _ in (await seating(table)).values()} == {"radical"}


async def test_a_clash_of_privileges_is_shown_and_stops_the_start(table):
    lobby = await table.play("ann: /game new\nbob: /game join faction:SpaceX")
    assert "same privilege" in lobby.text
    assert (await table.refused("ann: /game start")).rule == "C"


async def test_only_players_and_managers_run_the_lobby(table):
    await table.play("ann: /game new\nann: /game add-computer")
    for line in ("/game start", "/game add-computer", "!Use the Quick Start", "!Remove a computer=orange"):
        assert "Only this game's players" in (await table.refused(f"eve: {line}")).text
    await table.say("host: !Remove a computer=orange")
    assert list(await seating(table)) == ["white"]


async def test_the_lobby_closes_when_the_last_person_leaves(table):
    await table.play("ann: /game new\nbob: /game join\nann: /game add-computer\nann: /game leave")
    assert list(await seating(table)) == ["orange", "green"]
    await table.say("bob: /game leave")
    assert (await table.match()).status is Status.ABANDONED
    await table.say("bob: /game new preset:Basic Game")


async def test_settings_change_the_rules_before_the_start_and_preferences_at_any_time(table):
    await table.play("""
        ann: /game new
        ann: /game add-computer
        ann: !Pace and settings
        ann: !Year limit=20
        ann: /game start
    """)
    assert (await table.match()).view().game.settings == {"year_limit": 20}
    assert (await table.say("ann: /game settings")).buttons == ["Pace", "When time is up", "Maps"]
    changed = await table.say("ann: !Maps=people")
    assert "White changes a setting" in changed.posts[0].text
    assert (await table.match()).row.preferences == {"maps": "people"}


async def test_a_game_starts_through_discord(server):
    lobby = await server.slash("ann", "game new")
    lobby = await server.select("bob", lobby, "red legacy", placeholder="Choose your faction")
    assert "Red (bob)" in lobby.content
    assert "Roscosmos" in (await server.click("cat", lobby, "Compare factions")).content
    await server.click("ann", lobby, "Start")
    texts = [message.content for message in server.seen_by("ann")]
    assert any("begins" in text for text in texts)
    assert any("**To play:**" in text for text in texts)


async def test_a_module_brings_those_it_needs_and_they_cannot_leave_without_it(table):
    await table.play("""
        ann: /game new
        ann: !Change the game or its modules=Colonization modules
        ann: !Colonization modules=bernal
    """)
    assert (await table.match()).row.options == ["colonization", "support", "bernal"]
    refusal = await table.refused("ann: !Colonization modules=colonization,bernal")
    assert "Bernal Module needs Support Module" in refusal.text


async def test_the_lobby_changes_its_game_and_keeps_the_options_that_fit(table):
    await table.play("""
        ann: /game new preset:colonization
        ann: !Use the Quick Start
        ann: !Change the game or its modules=Colonization modules
        ann: !Colonization modules=bernal
        ann: !Change the game or its modules=Games for a group
        ann: !Games for a group=basic
    """)
    row = (await table.match()).row
    assert (row.preset, row.options) == ("basic", ["quick-start"])
