from rules.solar.sites.claims import Claims
from tests.support.scenes import MOON_SHIP, menu, refusal, stack_of, view_of, wts_of

ON_EARTH = '[seats.red]\nwts = 6\nhand = ["Mirror Steamer", "Cat Fusion", "Froth Flotation"]\n[seats.green]'


def landed(site, cards, more=""):
    return f'[seats.red]\nrocket = {{ at = "{site}", cards = {cards} }}\n{more}\n[seats.green]\n'


async def test_boost_by_names_or_by_menu(table):
    await table.start_from(ON_EARTH)
    assert "You have 6 WT. (H4)" in await refusal(table, "red: /boost all")
    assert "not in Red's hand" in await refusal(table, "/boost Hall Effect")
    assert 'no card called "zzz"' in await refusal(table, "/boost zzz")
    assert "named twice" in await refusal(table, "/boost crew, crew")
    assert (await table.say("?/boost cards:Mirror Steamer, cat")).text.startswith(
        "Mirror Steamer, Cat Fusion"
    )
    await table.say("/boost cards:miror steamer, CREW to:rocket")
    assert [piece.card for piece in (await stack_of(table)).cards] == ["mirror-steamer", "crew-red"]
    assert "no operation left" in await refusal(table, "/income")
    await table.play("!Undo\n!Operations=boost\n!Cards to boost=Mirror,Cat")
    assert len((await stack_of(table, "leo")).cards) == 2 and await wts_of(table) == 3


async def test_sell_asks_which_and_teaches(table):
    await table.start_from(ON_EARTH)
    assert "starting card" in await refusal(table, "red: /sell crew")
    assert len(menu(await table.say("/sell"), "Choose")) == 3
    await table.say("!Choose=Sell Froth")
    assert await wts_of(table) == 11


async def test_fuel_is_loaded_cashed_and_dumped(table):
    await table.start_from(MOON_SHIP)
    assert "you want 11 and have 10 WT" in await refusal(table, "red: /fuel load:11")
    assert "only one of" in await refusal(table, "/fuel load:1 cash:1")
    assert "whole number" in await refusal(table, "/fuel lots")
    assert "1 or more" in await refusal(table, "/fuel dump:0")
    assert "2: Load 2 tanks" in (await table.say("?/fuel load:2")).text
    await table.play("/fuel\n!Load=Load 2 tanks of fuel\n/fuel cash:3")
    assert await wts_of(table) == 11
    assert "you could cash whole tanks in" in (await table.say("/fuel dump:2")).text
    assert "dumps 2 steps" in (await table.say("!Confirm")).text


async def test_transfer_fills_in_the_only_destination(table):
    await table.start_from('[seats.red]\nleo = ["crew", "Mirror Steamer"]\n[seats.green]')
    assert "no stack called" in await refusal(table, "red: /transfer all to:moon")
    assert "You have no rocket" in await refusal(table, "/fuel")
    await table.play("/transfer\n!Cards to transfer=crew-red")
    assert len((await stack_of(table)).cards) == 1
    await table.say("/transfer to:rocket")
    assert len((await stack_of(table)).cards) == 2


async def test_an_action_that_needs_leave_says_so_first(table):
    await table.start_from('[seats.red]\nleo = ["Mirror Steamer"]\n[seats.green]')
    asked = await table.say("red: /transfer mirror to:leo owner:green")
    assert "You need Green's leave" in asked.text and not (await view_of(table)).game.decisions
    await table.play("!Confirm\ngreen: !Allow for a price\n!1=3\nred: /answer pay")
    assert (await stack_of(table, "leo", "green")).cards and await wts_of(table, "green") == 7


async def test_refuel_picks_the_way_or_says_why_not(table):
    await table.start_from(landed("Ceres", ["Mirror Steamer", "Cat Fusion", "crew"]))
    assert "has no factory" in await refusal(table, "red: /refuel factory")
    assert "no source of fuel" in await refusal(table, "/refuel petrol")
    assert "takes on 3 tanks" in (await table.say("/refuel")).text
    assert "takes on 1 tank " in (await table.play("!Undo\n/refuel tanks:1")).text


async def test_in_orbit_each_site_operation_says_what_is_missing(table):
    await table.start_from(MOON_SHIP)
    for line, lesson in {
        "/refuel": "not on a site",
        "/prospect": "No site is in range",
        "/prospect Ceres": "out of range",
        "/prospect Karin": "Which site do you mean?",
        "/industrialize": "refinery",
        "/produce": "needs a factory",
        "/colony": "factory of your own",
        "/sell": "no patent in hand",
        "/boost": "hand is empty",
    }.items():
        assert lesson in await refusal(table, f"red: {line}"), line


async def test_prospect_shows_the_odds_before_an_unnamed_roll(table):
    await table.start_from(landed("Deimos", ["Kuck Mosquito"]), dice=[1])
    assert "(17%)" in (await table.say("red: ?/prospect site:")).text
    assert "The odds: Deimos 17%" in (await table.say("/prospect")).text
    assert not (await view_of(table))[Claims].held
    assert "Red claims Deimos" in (await table.say("!Confirm")).text


async def test_a_factory_its_product_and_its_colony(table):
    kit = ["crew", "Cat Fusion", "Froth Flotation"]
    await table.start_from(landed("Ceres", kit, 'claims = ["Ceres"]\nhand = ["MET Steamer", "Neutral Beam"]'))
    assert "no claim on Vesta" in await refusal(table, "red: /industrialize Vesta")
    assert "not a refinery" in await refusal(table, "/industrialize refinery:cat fusion")
    await table.play("/industrialize\n/colony\n/end\ngreen: /income\n/end")
    claim = (await view_of(table))[Claims].held["ceres"]
    assert claim.factory and claim.colony
    assert "made at S factories" in await refusal(table, "red: /produce neutral beam")
    assert len(menu(await table.say("/produce"), "Choose")) == 3
    await table.play("/produce nanobot to:outpost\n/colony disband:yes\n!Choose=crew to outpost")
    assert [piece.card for piece in (await stack_of(table, "outpost-1")).cards] == ["met-steamer", "crew-red"]
