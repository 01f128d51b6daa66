import pytest

from tests.support.scenes import (
    MOON_SHIP,
    control,
    menu,
    next_year,
    press_again,
    refusal,
    stack_of,
    view_of,
    wts_of,
)

HOMEBOUND = '[seats.red]\nwts = 5\nrocket = { at = "Van Allen Belt", cards = ["crew"] }\n[seats.green]'


async def set_out(table):
    await table.start_from(MOON_SHIP)
    await table.play("red: /fly to:shackelton\n!Fly\n/income")
    await next_year(table)


async def test_the_preview_explains_the_leg_and_changes_nothing(table):
    await table.start_from(MOON_SHIP)
    shown = await table.say("red: /fly to:Shackleton")
    for part in (
        "2 years, 12 steps of fuel, no hazards",
        "1. Earth HEO → 2. Van Allen Belt",
        "Thrust 3 (Mirror Steamer) - 1 (transport) = 2",
        "4 steps of fuel, leaving 10",
        "Year 2: to Luna",
    ):
        assert part in shown.text
    assert (await stack_of(table)).at == "leo" and not shown.posts


@pytest.mark.parametrize("app_options", [{"pictures": True}])
async def test_the_preview_has_a_picture_with_numbered_stops(table):
    await table.start_from(MOON_SHIP)
    leg, plan = (await table.say("red: /fly to:Shackleton")).pictures
    assert "Stop 2: Van Allen Belt" in leg.alt and "LEO to Luna" in plan.alt


async def test_a_routine_turn_takes_four_clicks_even_after_a_restart(table):
    await set_out(table)
    await table.restart()
    await table.play("red: !Take turn\n!Continue to Luna\n!Take income\n!End turn")
    assert (await stack_of(table)).at == "luna-shackleton"
    assert (await wts_of(table), (await view_of(table)).game.active) == (14, "green")
    await table.play("green: /income\n/end")
    assert "plan" not in (await table.say("red: /turn")).text


async def test_a_plan_is_private(table):
    await set_out(table)
    assert "Luna" not in (await table.say("green: /turn")).text
    assert not any("Luna" in post.text for post in table.posts)


async def test_a_changed_craft_is_planned_afresh(table):
    await set_out(table)
    assert "needs a new route" in (await table.say("red: /fuel dump:1")).text
    assert "Planned afresh" in (await table.say("!Continue to")).text
    await table.say("!Fly")
    assert (await stack_of(table)).at == "luna-shackleton"


async def test_a_plan_survives_undo_reminds_and_can_be_dropped(table):
    await set_out(table)
    await table.play("red: /turn\n!Continue to\n!Undo\n!Take income")
    assert "has not moved towards Luna" in (await table.say("!End turn")).text
    await table.play("!Cancel\n!Drop the plan\n!End turn")
    assert (await view_of(table)).game.active == "green"


async def test_bad_destinations(table):
    await table.start_from(MOON_SHIP)
    for line, lesson in {
        "/fly to:Luna": "Which site do you mean?",
        "/fly to:Xyzzy": 'no space called "Xyzzy"',
        "/fly to:LEO": "already at LEO",
        "/fly to:Ceres craft:outpost": "has no outpost",
        "/fly via:GEO": "need a destination",
        "/fly to:3218a": "cannot end on a lander burn",
    }.items():
        assert lesson in await refusal(table, f"red: {line}"), line
    assert (await table.say("?/fly to:Cere")).text.startswith("Ceres")
    assert (await table.say("?/fly via:GEO, Cere")).text.startswith("GEO, Ceres")


async def test_old_previews_fly_nothing(table):
    await table.start_from(MOON_SHIP)
    old = control(await table.say("red: /fly to:Shackleton"), "Fly")
    await table.say("/fuel 1")
    assert "out of date" in (await press_again(table, old)).text
    fresh = control(await table.say("/fly to:GEO"), "Fly")
    await table.say("!Fly")
    assert "already been done" in (await press_again(table, fresh)).text
    assert "already moved" in await refusal(table, "/fly to:LEO")


async def test_with_no_way_it_says_what_is_short_and_offers_the_fuel(table):
    await table.start_from(MOON_SHIP.replace("tanks = 6", "tanks = 1"))
    assert "It needs 4 more tanks" in await refusal(table, "red: /fly to:Shackleton")
    assert "This year" in (await table.play("!Load 4 tanks\n!Fly to Luna")).text


@pytest.mark.parametrize(
    ("clicks", "wts", "at"),
    [("!Fly, paying 4 WT", 1, "leo"), ("!Fly, rolling", 5, None), ("!Fly, asking\n!Pay 4 WT", 1, "leo")],
)
async def test_hazards_are_paid_rolled_or_asked_about(table, clicks, wts, at):
    await table.start_from(HOMEBOUND, dice=[1])
    assert "83%" in (await table.say("red: /fly to:LEO")).text
    await table.play(clicks)
    rocket = await stack_of(table)
    assert (await wts_of(table), rocket and rocket.at) == (wts, at)


async def test_other_ways_and_waypoints(table):
    await table.start_from(MOON_SHIP)
    shown = await table.say("red: /fly to:Deimos")
    faster = control(shown, "Fastest")
    assert faster.label.partition(": ")[2] in (await table.say("!Fastest")).text
    assert "GEO" in (await table.say("/fly to:Van Allen Belt via:GEO")).text


async def test_a_rivals_powersat_is_used_only_when_wanted(table):
    await table.start_from(MOON_SHIP.replace('"crew", ', ""))
    assert "leave" not in (await table.say("red: /fly to:Deimos")).text
    await table.play("/fly\n!Steer by hand\n!Thruster=Mirror Steamer, pushed by Green: thrust 3")
    assert "You need Green's leave" in (await table.say("!Next space=Earth HEO")).text
    await table.play("!Fly\ngreen: !Allow")
    assert (await stack_of(table)).at == "earth-heo"


async def test_the_pilot_steps_jettisons_and_steps_back(table):
    await table.start_from(MOON_SHIP)
    await table.play("red: /turn\n!Fly the rocket\n!Steer by hand\n!Next space=Earth HEO")
    assert "Not ready to fly" in (await table.say("!Jettison here=Leave Cat")).text
    shown = await table.play("!Next space=Van Allen\n!Next space=Lander burn")
    assert "cannot end on a lander burn" in shown.text
    await table.play("!Step back\n!Dump fuel first=Dump 4 steps: thrust 3\n!Fly")
    assert (await stack_of(table)).at == "van-allen-belt"
    assert (await stack_of(table, "outpost-1")).at == "earth-heo"


async def test_a_preview_can_stop_early_and_places_can_be_browsed_or_named(table):
    await table.start_from(MOON_SHIP)
    assert "Deimos" in menu(await table.say("red: /fly"), "In reach")
    await table.play("!Name a place\n!1=Shackleton\n!Stop early=1\n!Fly")
    assert (await stack_of(table)).at == "earth-heo"


async def test_with_two_craft_it_asks_which(table):
    await table.start_from(
        MOON_SHIP.replace("wts = 10", 'freighter = { at = "GEO", cards = ["Nanobot"] }\nwts = 10')
    )
    assert "Which craft?" in (await table.say("red: /fly to:Earth HEO")).text
    await table.play("!Freighter\n!1")
    assert (await stack_of(table, "freighter")).at != "geo"
