import pytest

from render import Picture
from rules.planning.search import Search
from rules.solar.stacks.model import Stacks

POSITION = """
[seats.red]
wts = 25
hand = ["Hall Effect"]
[seats.green]
rocket = { at = "LEO", cards = ["crew", "Ponderomotive VASIMR", "Nanobot"], tanks = 6 }
"""


@pytest.fixture
async def game(table):
    await table.start_from(POSITION)
    return table


async def rocket(table, seat):
    return (await table.match()).view()[Stacks].get(seat, "rocket")


async def test_a_plan_made_off_turn_is_private_and_flies_with_one_button(game):
    planned = await game.say("green: /plan to:deimos back:true")
    assert not planned.posts
    assert "83% to arrive), or 4 WT" in planned.text
    await game.play("green: !Save B\nred: /income\nred: /end")
    await game.restart()
    await game.play("green: /turn\ngreen: !Continue to LEO")
    assert (await rocket(game, "green")).at == "deimos"


async def test_a_shortfall_offers_the_missing_tanks_without_loading_them(game):
    before = await rocket(game, "green")
    assert "1 more tank" in (await game.say("green: /plan to:ceres back:true")).text
    assert "Save A" in (await game.say("green: !Plan with 1 more tank")).buttons
    assert await rocket(game, "green") == before


async def test_reach_says_where_a_freighter_can_never_leave(game):
    text = (await game.say("green: /plan")).text
    assert "freighter home in 4 years" in text
    assert "behind a lander burn" in text
    assert "/design" in (await game.refused("red: /plan")).text


async def test_a_design_survives_mistakes_and_restarts_and_is_built_at_once(game):
    assert "cannot be built" in (await game.say("red: /design cards:crew, Dumbo to:deimos")).text
    await game.say("red: /design cards:crew, hall effect")
    await game.refused("red: /design cards:xyzzy")
    await game.restart()
    assert "Hall Effect" not in (await game.say("green: /design")).text
    await game.say("red: /design")
    assert "Continue to Deimos" in (await game.say("red: !Build it for 4 WT")).buttons
    assert (await game.match()).view().game.wts["red"] == 21
    await game.say("red: /undo")
    assert await rocket(game, "red") is None


async def test_a_design_is_made_from_menus(game):
    shown = await game.say("red: /design")
    picked = await game.say(f"red: !{shown.buttons.index('Your cards') + 1}=hall-effect white")
    assert "2 to boost + 4 tanks" in picked.text


async def test_searching_and_drawing_happen_only_in_the_pool(game, host, monkeypatch):
    host.options["pictures"] = True
    await game.restart()
    jobs, seen = [], []

    async def run(job, *arguments):
        jobs.append(job)
        try:
            return job(*arguments)
        finally:
            jobs.pop()

    def watch(kind):
        make = kind.__init__

        def watched(*arguments, **options):
            seen.append((kind, bool(jobs)))
            make(*arguments, **options)

        monkeypatch.setattr(kind, "__init__", watched)

    monkeypatch.setattr(game.app.pool, "run", run)
    watch(Search)
    watch(Picture)
    await game.play("""
        green: /plan to:deimos
        green: !Save A
        green: /plan
        green: /map place:mars
        green: /mat
        green: /market
        red: /design cards:crew, hall effect to:deimos
        red: !Build it
        red: !Continue to Deimos
        red: /end
    """)
    assert set(seen) == {(Search, True), (Picture, True)}


async def test_a_design_takes_only_cards_of_this_games_decks(game):
    assert "no reactor deck" in (await game.refused("red: /design cards:Penning Trap")).text
