"""Colonization's buttons, menus and autocomplete, and the table's adjustments to it."""

import pytest

from bot.commands import MODULES
from bot.ui.registry import load_commands
from rules.modules.colonist.people import Emancipation
from rules.modules.gigawatt.isotopes import Isotopes
from rules.solar.stacks import cargo
from tests.support.colonization_table import start, whereabouts
from tests.support.scenes import control, refusal, stack_of, view_of, wts_of

BUSY = """
wts = 20
hand = ["Qu Tube", "Dumbo", "Penning Trap"]
factories = ["Deimos", "Eros", "Huya"]
claims = ["Toro"]
cubes = ["LEO"]
freighter = { at = "Deimos", cards = ["Fission GCR"] }
rocket = { at = "Deimos", tanks = 3, cards = ["Hall Effect", "Ti/K Heat Pipe (heavy)", "water FFT"] }
bernal = { promoted = true, cards = ["Superconducting Adductor", "Group Mind Immortalists"] }
"""
GROUPS = ("colonization ", "support ", "freighter ", "bernal ", "colonist ")


async def ffts_in(table, stack):
    return sum(piece.card.startswith("fft") for piece in (await stack_of(table, stack)).cards)


async def test_every_option_has_suggestions(table):
    red = BUSY.replace('"Hall Effect"', '"Wakefield e-Beam", "Z-Pinch Microfission"')
    red += 'outposts = [{ at = "Huya", cards = ["Smart Pets", "CVD Molding", "Bubble Membrane (heavy)"] }]'
    green = 'outposts = [{ at = "earth-luna-l3", cards = ["Security System"] }]'
    await start(
        table, red.replace('"Ti/K Heat Pipe (heavy)"', '"Mass Driver"'), green, top='politics = "press-gangs"'
    )
    await table.say("red: /freighter hitch cube:cube 2 to:freighter")
    lines = [
        f"red: ?/{name} {parameter.name}:"
        for name, command in load_commands(MODULES).items()
        if name.startswith(GROUPS) or name in ("boost", "produce", "industrialize", "income", "game adjust")
        for parameter in command.parameters.values()
        if parameter.option.suggest
    ]
    silent = [line for line in lines if (await table.say(line)).text == "No suggestions."]
    assert silent == [] and len(lines) > 40


async def test_the_boost_menu_changes_pad_and_lifts_a_heavy_end(table):
    await start(table, BUSY)
    await table.play("red: /turn\n!Operations=Boost\n!To the LEO stack\n!Cards to boost=Penning, heavy")
    leo = await stack_of(table, "leo")
    assert leo.piece("qu-tube").heavy and leo.piece("penning-trap") and await wts_of(table) == 14


async def test_the_fft_menus(table):
    await start(table, BUSY)
    await table.play("red: /turn\n!Free actions=FFTs\n!Pack=Pack 3 WT\n!Free actions=FFTs\n!Bank=Bank 1")
    assert (await wts_of(table), await ffts_in(table, "bernal")) == (18, 2)
    await table.play("!Free actions=FFTs\n!Pour=Pour 2\n!Free actions=FFTs\n!Bottle=Bottle 3")
    assert (await ffts_in(table, "bernal"), await ffts_in(table, "rocket")) == (0, 4)
    await table.play("!Operations=Refuel as FFTs\n!Choose=water for the freighter")
    assert await ffts_in(table, "freighter") == 6


async def test_the_cube_menus(table):
    await start(table, BUSY)
    await table.play("red: /turn\n!Free actions=Cubes\n!Take in tow=Hitch the freighter to the rocket")
    assert await whereabouts(table, "Fission GCR") == ("red", "rocket", "deimos")
    await table.play("!Free actions=Cubes\n!Release=Fission\n!Free actions=Cubes\n!Swap=LEO")
    assert await whereabouts(table, "Fission GCR") == ("red", "freighter", "leo")
    ways = await table.say("!Free actions=Decommission")
    assert "Cube 1 at Deimos" in [item.description for item in control(ways, "Choose").part.items]


@pytest.mark.parametrize(("risk", "go"), [("/boost", []), ("/fly to:GEO", ["!Fly"])])
async def test_a_risky_crossing_offers_the_cycler(table, risk, go):
    rocket = 'rocket = { at = "earth-heo", cards = ["Hall Effect", "Cascade Photovoltaic"], tanks = 5 }'
    await start(table, f'{rocket}\nhand = ["Bubble Membrane"]', more="[seats.purple]", dice=[6])
    risk += " cards:all" * (not go)
    await table.play(
        "\n".join([f"red: {risk}", "!Ask Purple", "!Confirm", "purple: !1", f"red: {risk}", *go])
    )
    name, place = ("Cascade Photovoltaic", "geo") if go else ("Bubble Membrane", "earth-luna-l3")
    assert (await whereabouts(table, name))[2] == place


@pytest.mark.parametrize(("hoard", "steps"), [("", 10), ("!Save free burns for last", 8)])
async def test_hoarding_pays_for_a_burn_that_could_be_free(table, hoard, steps):
    await start(
        table, 'rocket = { at = "2621a", cards = ["Hall Effect", "Superconducting Adductor"], tanks = 4 }'
    )
    past_mercury = "!Next space=1.\n" * 3 + "!Next space=2."
    await table.play(f"red: /fly supports:Adductor\n{hoard}\n{past_mercury}\n!Fly")
    assert cargo.fuel_steps(await view_of(table), await stack_of(table)) == steps


async def test_the_table_adjusts_the_modules(table):
    await start(table, 'isotope = "D"\nrocket = { at = "LEO", cards = ["Dumbo"] }')
    for change, reason in {
        "seat:red ersatz:False": "Red has no Ersatz-Bernal.",
        "emancipator:False": "Nobody has emancipated",
        "seat:red card:Qu Tube to:hand heavy:True": "only in a stack",
        "seat:red wts:3 heavy:True": "goes with card and to",
    }.items():
        assert reason in await refusal(table, f"red: /game adjust {change}")
    for change in ("ersatz:True", "emancipator:True", "isotope:M", "card:Qu Tube to:rocket heavy:True"):
        await table.play(f"red: /game adjust seat:red {change}\ngreen: !Agree")
    view = await view_of(table)
    assert (view[Emancipation].by, view[Isotopes].types["red"]) == ("red", "M")
    assert (await stack_of(table)).piece("qu-tube").heavy and await stack_of(table, "ersatz")
    for change in ("seat:red ersatz:False", "emancipator:False"):
        await table.play(f"red: /game adjust {change}\ngreen: !Agree")
    assert (await view_of(table))[Emancipation].by is None and await stack_of(table, "ersatz") is None
