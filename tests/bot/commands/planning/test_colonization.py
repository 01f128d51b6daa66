import pytest

from rules.solar.stacks.model import Stacks
from tests.support.discord_table import components

POSITION = """
preset = "colonization"
options = ["freighter", "bernal", "colonist", "gw-thruster"]
[decks]
generator = ["AMTEC Thermoelectric"]
reactor = ["Pebble Bed Fission"]
radiator = ["Qu Tube"]
[seats.red]
wts = 40
hand = ["VASIMR", "Free Electron Laser", "In-Core Thermionic", "Mo/Li Heat Pipe", "Penning Trap"]
[seats.green]
rocket = { at = "LEO", cards = ["Ion Drive", "Superconducting Adductor", "Nanobot"], tanks = 5 }
freighter = { at = "Mars HEO", cards = ["Rotary Dirt Launcher"] }
"""
DESIGN = "red: /design cards:crew, vasimr, in-core, penning trap, heavy mo/li tanks:3"


async def test_suggested_supports_say_where_they_are_and_are_adopted_in_one_press(table):
    await table.start_from(POSITION)
    text = (await table.say("red: /design cards:free electron laser, hall effect to:geo")).text
    assert "Hall Effect lacks an electric generator" in text
    assert "AMTEC Thermoelectric on top of the generator deck" in text
    text = (await table.say("red: !Use supports 1")).text
    assert "lacks" not in text
    assert "(Hall Effect)" in text


@pytest.mark.parametrize(("die", "question"), [(1, "in one piece"), (6, "not as designed")])
async def test_a_boost_through_the_belts_is_rolled_before_the_fuel_is_paid_for(table, die, question):
    await table.start_from(POSITION, dice=[die])
    assert "chance of losing cards in the Van Allen" in (await table.say(DESIGN)).text
    assert question in (await table.say("red: !Build it for 8 WT")).text
    assert (await table.match()).view().game.wts["red"] == 35
    await table.say("red: !Load 3 tanks")
    view = (await table.match()).view()
    assert (view.game.wts["red"], view[Stacks].get("red", "rocket").at) == (32, "earth-luna-l3")


async def test_a_plan_shows_seasons_waits_and_flybys_for_any_craft(table):
    await table.start_from(POSITION)
    text = (await table.say("green: /plan to:encke")).text
    assert "for the blue sector" in text
    assert "2 free burns from Earth Flyby" in text
    assert "Save A" in (await table.say("green: /plan craft:freighter to:leo")).buttons
    await table.say("green: /turn")
    assert "In reach" in (await table.say("green: !Plan…")).text


async def test_the_longest_plans_and_designs_fit_discord(server):
    await server.open_position(POSITION, red="ann", green="bob")
    planned = await server.slash("bob", "plan", to="encke", back=True)
    assert any(each.get("label") == "Save A" for each in components(planned))
    cards = "crew, vasimr, free electron laser, cvd molding, metastable helium, hall effect, qu tube (heavy)"
    designed = await server.slash("ann", "design", cards=cards)
    adopted = await server.click("ann", designed, "Use supports 1")
    assert "Start again" in [each.get("label") for each in components(adopted)]


async def test_autocomplete_offers_only_this_games_decks(server):
    await server.open_position('preset = "colonization"\n[seats.red]\n[seats.green]', red="ann", green="bob")

    async def offered(typed):
        return str(await server.member("ann").autocomplete(server.channel, "design", "cards", typed))

    assert "crew, Qu Tube (heavy)" in await offered("crew, qu tu")
    assert "Rotary Dirt Launcher" not in await offered("rotary dirt")
