"""H9, through Discord's code path."""

import pytest

from rules.components import FuelStrip
from rules.solar.sites.claims import Claims
from rules.solar.stacks.model import Stacks
from tests.support.discord_table import components

POSITION = '[seats.red]\nwts = 10\nhand = ["Mirror Steamer", "Cat Fusion"]\n[seats.green]'


@pytest.mark.parametrize("app_options", [{"dice": [2]}])
async def test_h9_by_slash_commands_and_buttons(server):
    await server.open_position(POSITION, red="ann", green="bob")

    async def rocket():
        view = (await server.app.games.in_channel(server.channel.id)).view()
        stack = view[Stacks].get("red", "rocket")
        return stack and (stack.at, view[FuelStrip].labels[stack.tank.position])

    async def next_year():
        for who, command in (("ann", "end"), ("bob", "income"), ("bob", "end")):
            await server.slash(who, command)
        post = next(m for m in reversed(server.channel.history()) if "**Next:**" in m.content)
        return await server.click("ann", post, "Take turn")

    await server.slash("ann", "boost", cards="crew, mirror steamer, cat fusion")
    await server.slash("ann", "transfer", cards="all")
    await server.slash("ann", "fuel", load=6)
    assert await rocket() == ("leo", "10")
    await server.click("ann", await server.slash("ann", "fly", to="Shackleton"), "Fly")
    assert await rocket() == ("van-allen-belt", "8")

    panel = await next_year()
    landed = await server.click("ann", panel, "Continue to Luna: Shackleton Polar Rim")
    assert landed.id == panel.id and await rocket() == ("luna-shackleton", "4 2/3")
    await server.slash("ann", "prospect")

    await next_year()
    await server.slash("ann", "refuel")
    assert await rocket() == ("luna-shackleton", "5 2/3")
    await server.slash("ann", "transfer", cards="mirror, cat", to="outpost")
    assert await rocket() == ("luna-shackleton", "2 1/2")

    await next_year()
    preview = await server.slash("ann", "fly", to="LEO")
    assert "+ 1 (probe) = 11" in preview.content
    assert "Fly, paying 4 WT" not in [each.get("label") for each in components(preview)]
    home = await server.click("ann", preview, "Fly, rolling")
    assert "rolled 2, safe" in home.content and "2 steps of water" in home.content
    await server.slash("ann", "do", action="decommission taikonauts")
    view = (await server.app.games.in_channel(server.channel.id)).view()
    assert await rocket() is None and view.game.hands["red"] == ["crew-red"]
    assert view[Claims].of("red") == ["luna-shackleton"]
