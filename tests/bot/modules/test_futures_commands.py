"""`/futures`, `/glories` and their buttons."""

from pathlib import Path

from rules.modules.endgame.stars import Stars
from rules.solar.achievements import Achievements
from tests.support.scenes import refusal, view_of

BRINK = (Path(__file__).parents[2] / "rules/simulation/positions/futures/brink.toml").read_text()


async def test_the_checklists_show_what_is_missing_and_offer_what_is_ready(table):
    await table.start_from(BRINK, dice=[2])
    overview = (await table.say("red: /futures")).text
    assert (
        "SETI (Red, 12 VP), Daedalus (Green, busted)" in overview and "strikes Venus in year 38" in overview
    )
    vault = (await table.say("green: /futures future:svalbard player:red")).text
    assert "Time Vault" in vault and "⬜ That card at your Bernal" in vault
    assert "failed for good" in (await table.say("red: /futures future:daedalus")).text
    assert "Future" in await refusal(table, "red: /futures future:qqqq")
    await table.play("red: /futures\nred: !Do it now=Claim the Planet Hunt\nred: !Withdraw Nyx")
    assert (await view_of(table))[Stars].of("red") == ["seti", "planet-hunt"]
    await table.play("red: /game adjust future:daedalus star:open\ngreen: !Agree\nwhite: !Agree")
    assert "daedalus" not in (await view_of(table))[Stars].closed

    glories = (await table.say("red: /glories")).text
    assert "✅ S claims (3 of 3), then 5 WT" in glories and "Enceladus: Red's vain search for life" in glories
    assert (
        "earns the venture Space Pharmacy"
        in (await table.say("red: !Do it now=Buy the venture Space Pharmacy")).text
    )
    assert "Sun (glory)" in await refusal(table, "red: /game adjust seat:red card:Golden Apples to:hand")
    assert "Rabbithole" in (await table.say("red: /card name:Golden Apples glory")).text


async def test_a_basic_game_has_glories_but_no_futures(table):
    await table.start_from("[seats.red]\n[seats.green]")
    assert "not part of this game" in await refusal(table, "red: /futures")
    assert "Land humans on Mars" in (await table.say("red: /glories")).text
    assert "Kreutz" in (await table.say("red: /card name:Golden Apples glory")).text
    assert "awarded unasked" in await refusal(table, "red: /orders ventures")
    assert "played without" in await refusal(table, "red: /game adjust seat:red future:SETI star:won")


async def test_both_sides_of_a_venture_can_be_looked_up_outside_a_game(table):
    text = (await table.say("red: /card name:Space Pharmacy")).text
    assert "Hold claims on 3 S sites." in text and "pay 5 WT" in text


async def test_an_order_buys_a_venture_and_the_queued_turn_goes_on(table):
    await table.start_from(
        'preset = "futures"\n[seats.green]\n[seats.red]\nwts = 7\nclaims = ["eros", "toro", "ivar"]', dice=[2]
    )
    await table.play("""
        red: /orders ventures keep:3
        red: /orders queue step:take income
        red: /orders queue step:end the turn
    """)
    await table.play("green: /income\ngreen: /end")
    view = await view_of(table)
    assert (view[Achievements].of("red"), view.game.wts["red"], view.game.active) == (
        ["space-pharmacy"],
        4,
        "green",
    )
