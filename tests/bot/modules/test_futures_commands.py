"""`/futures`, `/glories` and their buttons."""

from pathlib import Path

from rules.modules.endgame.stars import Stars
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

    glories = (await table.say("red: /glories")).text
    assert "✅ S claims (3 of 3), then 5 WT" in glories and "Enceladus: Red's vain search for life" in glories
    assert (
        "earns the venture Space Pharmacy"
        in (await table.say("red: !Do it now=Buy the venture Space Pharmacy")).text
    )
    assert "Rabbithole" in (await table.say("red: /card name:Golden Apples")).text


async def test_a_basic_game_has_glories_but_no_futures(table):
    await table.start_from("[seats.red]\n[seats.green]")
    assert "not part of this game" in await refusal(table, "red: /futures")
    assert "Land humans on Mars" in (await table.say("red: /glories")).text
