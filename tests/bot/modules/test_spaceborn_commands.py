"""`/spaceborn`, and the spaceborn in other commands."""

from pathlib import Path

from rules.modules.spaceborn.chits import augmentations
from tests.support.scenes import refusal, view_of

UNION = (Path(__file__).parents[2] / "rules/simulation/positions/spaceborn/union.toml").read_text()


async def test_implanting_and_joining_the_union(table):
    await table.start_from(UNION)
    status = (await table.say("red: /spaceborn status")).text
    assert "In the Spacer Union: Green and White" in status and "comes of age in year 13" in status
    assert "can take no earthborn" in (await table.say("red: /spaceborn status player:green")).text
    assert "is on Malcolm" in await refusal(table, "red: /spaceborn implant shield:vatican")
    panel = (await table.say("red: /spaceborn implant warden:vatican")).text
    assert augmentations(await view_of(table), "vatican-observers") == ["life-support", "warden"]
    assert "with 3 different augmentations, and they have 2" in panel
    assert "turns up Smart Pets" in (await table.say("red: /spaceborn recruit")).text
    assert "casus belli" in (await table.say("red: /futures future:robot war player:white")).text


async def test_other_games_refuse_the_commands_but_show_the_cards(table):
    await table.start_from("[seats.red]\n[seats.green]")
    for command in ("status", "implant"):
        assert "not part of this game" in await refusal(table, f"red: /spaceborn {command}")
    assert "promotion colony: push" in (await table.say("red: /card name:Sunburn League")).text
