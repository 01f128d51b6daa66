"""Standing orders, each answering the real decision that it is for."""

from rules.modules.colonization.politics import Politics
from rules.solar.sites.claims import Claims
from tests.support.colonization_table import hand_of, start, whereabouts
from tests.support.scenes import stack_of, view_of, wts_of


async def test_a_lab_and_a_market_are_hired(table):
    red = """
        wts = 4
        factories = ["laocoon"]
        rocket = { at = "Huya", cards = ["Malcolm"] }
        freighter = { at = "mars-lmo", cards = ["Rotary Dirt Launcher"] }
    """
    green = """
        wts = 0
        factories = ["Huya", "mars-arsia-caves"]
        bernal = { at = "mars-lmo", promoted = true, cards = ["Cascade Photovoltaic"] }
    """
    await start(table, red, green)
    await table.play("""
        green: /orders favours answer:price price:1 kind:lab
        green: /orders favours answer:price price:2 kind:market
        red: /orders pay ceiling:2
        red: /colonization promote card:Malcolm
        red: !Confirm
    """)
    assert await whereabouts(table, "Renaissance Man") and await wts_of(table, "green") == 1
    await table.play("red: /sell\nred: !Confirm")
    assert await stack_of(table, "freighter") is None and await wts_of(table, "green") == 3


async def test_the_overseer_answers_for_robots(table):
    await start(table, 'rocket = { at = "Khufu", cards = ["Nanobot"] }', 'leo = ["Josephson Implants"]')
    empty = (await stack_of(table)).tank.position
    await table.say("green: /orders favours answer:free kind:robots")
    await table.play("red: /refuel source:isru\n!Choose=water\n!Confirm")
    assert (await stack_of(table)).tank.position > empty


async def test_a_tie_is_broken(table):
    await start(table, more="[seats.purple]")
    await table.play("""
        purple: /orders answer question:election-tie choices:Green
        purple: /orders election bid:0
        green: /orders election bid:1
        green: /orders answer question:move-politics choices:War (north), Egalitarianism
        red: /orders election bid:1
        red: /colonization activism
    """)
    assert (await view_of(table))[Politics].spot == "egalitarianism"


async def test_war_is_declared(table):
    await start(table, top='politics = "anarchy-n"\nyear = 2\nturn = "green"')
    await table.play("red: /orders answer question:declare-war choices:war north\ngreen: /income\n/end")
    assert (await view_of(table))[Politics].spot == "war-n"


async def test_an_event_takes_the_card_named(table):
    await start(table, 'leo = ["Hall Effect", "Penning Trap"]', top='turn = "green"', dice=[4])
    await table.play("red: /orders answer question:lose-card choices:Dumbo, Penning\ngreen: /income\n/end")
    assert await hand_of(table) == ["penning-trap"]


async def test_the_heir_is_a_cube_on_the_site_even_if_it_has_two(table):
    red = """
        factories = ["Eros", "Toro"]
        cubes = ["khufu-heo", "Eros"]
        freighter = { at = "GEO", cards = ["D-Nanotube Dirt Launcher"] }
    """
    await start(table, red)
    await table.say("red: /orders answer question:succession choices:Khufu, Eros, Toro")
    await table.play("/turn\n!Free actions=Decommission\n!Choose=D-Nanotube\n!Confirm")
    assert (await stack_of(table, "freighter")).at == "eros"


async def test_a_claim_is_withdrawn_and_the_panel_does_not_ask(table):
    claims = '["Eros", "Toro", "Deimos", "Phobos", "Ceres", "Vesta", "Flora", "Hertha", "Huya"]'
    await start(table, f'claims = {claims}\nrocket = {{ at = "Khufu", cards = ["Nanobot"] }}', dice=[1])
    done = await table.play(
        "red: /orders answer question:withdraw-claim choices:Pluto, Toro\n/prospect\n!Confirm"
    )
    held = (await view_of(table))[Claims].held
    assert "khufu" in held and "toro" not in held
    assert "Your standing order answers this" in done.reply.text and "Forgo the new claim" not in done.buttons


async def test_a_reroll_is_saved(table):
    rocket = 'rocket = { at = "mars-heo", cards = ["Lorentz", "Santa Claus"] }'
    await table.start_from(f"[seats.red]\n{rocket}\n[seats.green]", dice=[2, 2, 1])
    await table.play("red: /orders answer question:reroll choices:save it\n/prospect\n!Choose=2 sites")
    claims = (await view_of(table))[Claims]
    assert (claims.busted, claims.of("red")) == (["deimos"], ["phobos"])


async def test_a_flight_goes_on_after_a_loss(table):
    cards = '["Hall Effect", "Superconducting Adductor", "Bubble Membrane"]'
    await start(table, f'rocket = {{ at = "earth-heo", cards = {cards}, tanks = 5 }}', dice=[6])
    await table.play("red: /orders answer question:steer choices:go on\n/fly to:GEO\n!Fly")
    assert await hand_of(table) == ["bubble-membrane"] and not (await view_of(table)).game.decisions
    assert (await stack_of(table)).at == "geo"
