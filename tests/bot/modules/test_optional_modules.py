"""The exomigration and simulation modules, by command."""

from tests.support.scenes import control, menu, refusal, stack_of, wts_of


async def start(table, options, red, top="", dice=()):
    listed = ", ".join(f'"{option}"' for option in options.split())
    position = f'preset = "colonization"\noptions = [{listed}]\n{top}\n[seats.red]\n{red}\n[seats.green]'
    await table.start_from(position, dice)


async def test_a_hazardous_flyby_is_steered_by_hand(table):
    rocket = 'rocket = {at = "2621a", cards = ["Cermet NERVA", "H-6Li Fusor"], tanks = 6}'
    await start(table, "hazardous-flybys", rocket, dice=(3,))
    steering = await table.play("red: /fly\nred: !Steer by hand\nred: !Next space=venus-flyby")
    assert "2 free burns unspent" in steering.text
    steering = await table.say("red: !Make a hazardous pass")
    assert "5 free burns unspent" in steering.text
    assert control(steering, "Pass safely")
    flown = await table.say("red: !Fly, rolling")
    assert "hazardous pass of Venus Flyby: rolled 3" in flown.text


async def test_an_open_cycle_is_a_way_to_fire(table):
    rocket = 'rocket = {at = "LEO", cards = ["Ion Drive", "Granular Rainbow Corral"], tanks = 1}'
    await start(table, "open-cycle", rocket)
    steering = await table.play("red: /fly\nred: !Steer by hand")
    assert any("afterburning, open cycle" in way for way in menu(steering, "Thruster"))


async def test_a_grounded_bernal_is_boosted_with_mercenaries(table):
    await start(table, "bernal ground-start mercenaries helium-scarcity", "wts = 11")
    assert "lifts it to LEO for 10 WT" in (await table.say("red: /turn")).text
    assert "H 10" in (await table.say("red: /market")).reply.reply.pictures[0].alt
    boosted = await table.say("red: /mercenaries boost cards:bernal")
    assert "Roscosmos, at 1 WT" in boosted.text
    assert ((await stack_of(table, "bernal")).at, await wts_of(table)) == ("leo", 0)


async def test_a_colony_joins_the_council(table):
    red = 'factories = ["Eros"]\noutposts = [{at = "Eros", cards = ["Malcolm"]}]'
    await start(table, "colonist interplanetary-council political-threshold", red, "year = 11")
    assert "not part of this game" in await refusal(table, "red: /mercenaries boost")
    panel = await table.play("red: /colony\nred: !Independent")
    assert "Council: Red 1 disc" in panel.text
    assert "a lead of 1 vote" in panel.text
