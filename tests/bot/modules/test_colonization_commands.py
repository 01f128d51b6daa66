from rules.modules.colonization.politics import Politics
from rules.overruling.exporting import export_game
from rules.overruling.importing import read_export
from rules.positions.exporting import write_position
from tests.support.game import Play
from tests.support.scenes import control, menu, refusal, stack_of, view_of, wts_of

GAME = 'preset = "colonization"\noptions = ["freighter", "bernal", "colonist", "gw-thruster"]\n'
CROWDED = f"""{GAME}
politics = "egalitarianism"
[seats.red]
wts = 20
hand = ["Qu Tube", "Dumbo", "Penning Trap"]
factories = ["Deimos", "Phobos", "Eros"]
cubes = ["LEO", "Toro"]
isotope = "D"
ersatz = []
freighter = {{ at = "Deimos", cards = ["Fission GCR"] }}
rocket.at = "Deimos"
rocket.tanks = 3
rocket.cards = ["Hall Effect", "Ti/K Heat Pipe (heavy)", "water FFT", "water FFT", "isotope FFT"]
bernal = {{ promoted = true, cards = ["Superconducting Adductor", "Malcolm", "Biomechs"], tanks = 2 }}
[seats.green]
wts = 30
"""


async def test_a_crowded_panel_fits_one_message(table):
    await table.start_from(CROWDED)
    panel = await table.say("red: /turn")
    assert len(panel.text) <= 2000 and len(menu(panel, "Free actions")) <= 25
    for said in ("Blue sector", "Egalitarianism", "3 operations left", "Hall Effect (rocket) lacks"):
        assert said in panel.text.replace("\\", "")
    assert sum(label.startswith("FFTs") for label in menu(panel, "Free actions")) == 1
    after = await table.say("red: /income levy:green")
    assert await wts_of(table, "green") == 28 and "fee 1 WT" in control(after, "Take income").label


async def test_ffts_go_by_name_and_number(table):
    await table.start_from(CROWDED)
    await table.say("red: /transfer cards:2 water FFTs to:freighter")
    assert len((await stack_of(table, "freighter")).cards) == 3
    assert "from 1 to 2" in await refusal(table, "red: /transfer cards:3 water FFTs to:rocket")
    await table.play("red: /colonization fft action:pack tanks:2 stack:bernal")
    assert await wts_of(table) == 18
    assert "could be" in await refusal(table, "red: /deal give:water FFT")
    await table.say("red: /refuel source:factory water ffts:True craft:freighter tanks:1")
    assert len((await stack_of(table, "freighter")).cards) == 4


async def test_a_demotion_is_warned_of(table):
    await table.start_from(CROWDED)
    assert "will be demoted" in (await table.say("red: /transfer cards:Adductor to:ersatz")).text


async def test_a_boost_can_be_heavy_and_partly_to_leo(table):
    await table.start_from(CROWDED, dice=[1])
    assert "Van Allen" in (await table.say("red: /boost heavy:Qu Tube leo:Dumbo")).text
    await table.say("red: !Confirm")
    assert (await stack_of(table, "bernal")).piece("qu-tube").heavy
    assert (await stack_of(table, "leo")).piece("dumbo")


async def test_cubes_are_swapped_and_towed(table):
    await table.start_from(CROWDED)
    await table.play("red: /freighter hitch cube:freighter to:rocket")
    assert await stack_of(table, "freighter") is None
    await table.play("red: /freighter unhitch\nred: /freighter cube-swap cube:cube 1")
    assert (await stack_of(table, "freighter")).at == "leo"


async def test_a_missing_module_is_named(table):
    await table.start_from("[seats.red]\n[seats.green]")
    assert "Bernal Module is not part" in await refusal(table, "red: /bernal promote")


async def test_an_event_asks_everyone_in_one_post(table):
    hands = '[seats.red]\nhand = ["Dumbo", "Qu Tube"]\n[seats.green]\nhand = ["Hall Effect", "Malcolm"]'
    await table.start_from(f'{GAME}year = 3\nturn = "green"\n{hands}', dice=[5])
    (post,) = (await table.play("green: /income\ngreen: /end")).posts
    assert "Red must give up" in post.text and "Green must give up" in post.text
    await table.play(
        "red: /orders answer question:discard-card choices:Qu Tube\ngreen: /answer choice:Malcolm"
    )
    assert (await view_of(table)).game.hands == {"red": ["dumbo"], "green": ["hall-effect"]}


async def test_orders_bid_blind_and_move_the_politics(table):
    await table.start_from(f"{GAME}[seats.red]\nwts = 5\n[seats.green]\nwts = 5")
    await table.play(
        "green: /orders election bid:3\ngreen: /orders answer question:move-politics choices:Egalitarianism"
    )
    await table.play("red: /colonization activism\nred: /bid amount:1")
    assert (await view_of(table))[Politics].spot == "egalitarianism"
    assert (await wts_of(table), await wts_of(table, "green")) == (4, 2)


async def test_orders_recruit_and_lend_the_cycler(table):
    decks = 'decks.colonist = ["Biomechs", "Malcolm", "Juiced Cosmonauts"]\n'
    await table.start_from(f"{GAME}{decks}[seats.red]\nwts = 5\n[seats.purple]\nwts = 0")
    await table.play("red: /orders answer question:recruit choices:Malcolm\nred: /orders opening bid:2")
    await table.play("purple: /orders favours answer:free kind:cycler\nred: /colonist recruit")
    assert (await view_of(table)).game.hands["red"] == ["malcolm"] and await wts_of(table) == 3
    await table.play("red: /colonization cycler\nred: !Confirm")
    assert "already cross" in await refusal(table, "red: /colonization cycler")


async def test_the_table_can_adjust_colonization(table):
    await table.start_from(CROWDED)
    for change in ("politics:Press Gangs", "seat:red stack:rocket ffts:4", "seat:red at:Toro cubes:0"):
        proposal = await table.say(f"red: /game adjust {change}")
        assert proposal.posts or proposal.text
        await table.say("green: !1")
    assert (await view_of(table))[Politics].spot == "press-gangs"
    assert len((await stack_of(table)).cards) == 7 and await stack_of(table, "cube-2") is None


def test_a_crowded_game_survives_both_kinds_of_export():
    play = Play(CROWDED)
    text = write_position(play.view)
    assert "Ti/K Heat Pipe (heavy)" in text and write_position(Play(text).view) == text
    assert read_export(export_game(play.state)).game.parts == play.game.parts
