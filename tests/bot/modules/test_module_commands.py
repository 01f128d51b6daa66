"""The commands of the Support, Freighter, Bernal and Colonist modules."""

from rules.modules.bernal.promotion import Beams
from rules.modules.colonist.people import Emancipation
from rules.solar.sites.claims import Claims
from rules.solar.stacks import cargo
from tests.support.colonization_table import hand_of, start, whereabouts
from tests.support.scenes import menu, refusal, stack_of, view_of, wts_of

RED_IN_POWER = 'politics = "press-gangs"'


async def test_the_ruler_emancipates_and_brings_a_case(table):
    robots, thrusters = 'leo = ["Creeper Neogen", "Neumann Matter"]', 'hand = ["Dumbo", "Hall Effect"]'
    await start(table, robots, thrusters, top=RED_IN_POWER, more="[seats.white]", dice=[1])
    assert "does not hold two" in await refusal(table, "red: /colonization anti-trust victim:white")
    await table.say("red: /colonist suffrage")
    assert (await view_of(table))[Emancipation].by == "red"
    await table.play("green: /orders answer question:anti-trust choices:Qu Tube, Hall Effect")
    await table.say("red: /colonization anti-trust")
    assert (await hand_of(table), await hand_of(table, "green")) == (["hall-effect"], ["dumbo"])


async def test_colonists_are_poached_and_assimilated(table):
    red = 'rocket = { at = "Eros", cards = ["Group Mind Immortalists"] }'
    green = 'leo = ["Malcolm"]\nrocket = { at = "Eros", cards = ["Smart Pets", "Security System"] }'
    await start(table, red, green, top=RED_IN_POWER, dice=[6])
    assert "where you have a stack" in await refusal(table, "red: /colonist hostile-recruit card:Malcolm")
    await table.say("red: /colonist hostile-recruit card:pets to:rocket")
    assert "is 83%" in (await table.say("red: /colonist assimilate")).text
    await table.say("red: !Confirm")
    for name in ("Smart Pets", "Security System"):
        assert await whereabouts(table, name) == ("red", "rocket", "eros")


async def test_a_deck_is_searched_by_command_and_from_the_panel(table):
    await start(table, 'wts = 6\nleo = ["Renaissance Man"]', "wts = 0", dice=[2])
    await table.play("red: /colonist search deck:radiators bid:1\nred: !Qu Tube")
    assert (await hand_of(table), await wts_of(table)) == (["qu-tube"], 5)
    await table.play("red: /end\ngreen: /end\ngreen: !Confirm")
    await table.say("red: /orders answer question:deck-search choices:Penning Trap")
    await table.play("red: /turn\nred: !Operations=Search a deck\nred: !Choose=reactor")
    assert "penning-trap" in await hand_of(table)


async def test_digital_swaps(table):
    aboard = '["Fission GCR", "Flux-Pinned Superthermal", "Mass Driver"]'
    hand = 'hand = ["Electrophoretic Sandworm", "Qu Tube", "Hall Effect"]'
    await start(table, f'{hand}\nleo = ["Biomechs"]\nfreighter = {{ at = "GEO", cards = {aboard} }}')
    assert "Hall Effect is not one" in await refusal(table, "red: /freighter digital-swap card:Hall Effect")
    assert "Electrophoretic Sandworm" in (await table.say("red: ?/freighter digital-swap card:")).text
    assert (
        "Superthermal and Mass Driver"
        in menu(await table.say("/freighter digital-swap out:all"), "Choose")[0]
    )
    await table.say("red: /freighter digital-swap out:Flux-Pinned card:Sandworm")
    assert await whereabouts(table, "Electrophoretic Sandworm") == ("red", "freighter", "geo")
    await table.say("red: /freighter digital-swap out:Mass Driver card:qu-tube heavy:True")
    assert await whereabouts(table, "Mass Driver") is None
    assert (await stack_of(table, "freighter")).piece("qu-tube").heavy


async def test_a_mobile_factory_and_a_factory_on_named_supports(table):
    await start(
        table,
        """
        factories = ["Eros"]
        claims = ["Deimos"]
        leo = ["Biomechs"]
        freighter = { at = "GEO", cards = ["D-Nanotube Dirt Launcher"] }
        rocket = { at = "Eros", cards = ["Nanobot", "CVD Molding"] }
        [[seats.red.outposts]]
        at = "Deimos"
        cards = ["Carbo-Chlorination", "Free Electron Laser", "Marx Capacitor Bank", "Cascade Photovoltaic",
                 "Superconducting Adductor"]
        """,
    )
    await table.say("red: /freighter mobile-factory")
    assert [stack.at for stack, _ in cargo.in_play(await view_of(table), "red", "cube")] == ["eros", "eros"]
    assert "cannot run both" in await refusal(table, "red: /industrialize supports:Cascade")
    await table.say("red: /industrialize supports:Adductor")
    assert (await view_of(table))[Claims].held["deimos"].factory
    assert await whereabouts(table, "Superconducting Adductor") is None
    assert await whereabouts(table, "Cascade Photovoltaic") == ("red", "outpost-1", "deimos")


async def test_a_heavy_radiator_is_produced_beside_the_bernal(table):
    await start(table, 'hand = ["Bubble Membrane"]\nfactories = ["mars-arsia-caves"]\nbernal.at = "mars-lmo"')
    await table.play("red: /produce heavy:True at:bernal\nred: !Choose=outpost")
    outpost = await stack_of(table, "outpost-1")
    assert (outpost.at, outpost.piece("bubble-membrane").heavy) == ("mars-lmo", True)


async def test_a_bernal_far_from_home_borrows_a_beam_and_is_replaced(table):
    red = """
        wts = 30
        hand = ["Qu Tube", "Dumbo", "Hall Effect"]
        bernal = { at = "nysa-family-heo", cards = ["Cascade Photovoltaic"] }
    """
    await start(table, red, 'factories = ["io-loki"]', dice=[1])
    assert "any rival's Bernal" in await refusal(table, "red: /bernal beam stop:True")
    await table.play("green: /orders favours answer:free kind:beam\nred: /bernal beam\nred: !Confirm")
    assert (await view_of(table))[Beams].lenders == {"red": "green"}
    await table.play("red: /bernal ersatz cards:Hall Effect heavy:Qu Tube leo:Dumbo\nred: !Confirm")
    assert await wts_of(table) == 14 and (await stack_of(table, "ersatz")).piece("qu-tube").heavy
    assert await whereabouts(table, "Hall Effect") == ("red", "ersatz", "earth-luna-l3")
    assert await whereabouts(table, "Dumbo") == ("red", "leo", "leo")
    await table.play("red: /end\ngreen: /bernal beam stop:True")
    assert (await view_of(table))[Beams].lenders == {}


async def test_supports_are_listed_vented_and_lightened(table):
    rocket = 'rocket = { at = "Eros", cards = ["Wakefield e-Beam", "Z-Pinch Microfission"], tanks = 3 }'
    await start(table, f'{rocket}\nleo = ["Qu Tube (heavy)"]')
    assert "unless it afterburns" in (await table.say("red: /support chains")).text
    await table.say("red: /support vent")
    assert cargo.fuel_steps(await view_of(table), await stack_of(table)) == 11
    chains = (await table.say("red: /support chains")).text
    assert "runs on Z-Pinch" in chains and "cooling" not in chains
    await table.play("red: /support lighten card:Qu Tube\nred: !Confirm")
    assert not (await stack_of(table, "leo")).piece("qu-tube").heavy
    assert "no heavy radiator" in await refusal(table, "red: /support lighten")
