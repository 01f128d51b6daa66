"""Commands that exercise the framework and both front ends, with no game behind them."""

import asyncio
from typing import Annotated, Literal

from bot.ui import (
    Button,
    Call,
    Context,
    Field,
    File,
    Form,
    Group,
    Item,
    Option,
    Picture,
    Reply,
    Select,
    User,
    command,
    escape,
    handler,
)
from rules.engine import Refusal

shop = Group("shop", "A group of commands")


async def planets(ctx: Context, typed: str):
    return [f"{typed}{ctx.entered.get('burns', '')}-{number}" for number in range(40)]


@command("echo", "Say it back", dms=True)
async def echo(ctx: Context, words: Annotated[str, "What to say"], times: Annotated[int, "How often"] = 1):
    return Reply("\n".join([escape(words)] * times))


@command("travel", "Every kind of option")
async def travel(
    ctx: Context,
    to: Annotated[str, Option("Where", suggest=planets, max_length=30)],
    burns: Annotated[int, Option("How many", least=1, most=9)] = 1,
    craft: Annotated[Literal["rocket", "freighter"], "Which"] = "rocket",
    land: Annotated[bool, "Whether"] = False,
    pilot: Annotated[User | None, "Who"] = None,
    origin: Annotated[str, Option("Whence", name="from")] = "LEO",
):
    return Reply(f"{origin} to {to}, {burns}, {craft}, {land}, {pilot and pilot.name}")


@command("land", "Public, unless refused", public=True)
async def land(ctx: Context, thrust: Annotated[int, "Net thrust"]):
    if thrust < 4:
        raise Refusal("Landing needs 4.", "G1")
    buttons = [Button("Mine", echo.call("mine")), Button("Anyone's", panel.call(), public=True)]
    return Reply("Landed.", [Picture("map.png", b"png", "The map")], buttons=buttons, pings=[ctx.user.id])


@command("rule", "Look a rule up", dms=True)
async def rule(ctx: Context, query: Annotated[str, "A section"]):
    return Reply(f"All about {query}.")


@command("crash", "Fail unexpectedly", public=True)
async def crash(ctx: Context):
    raise RuntimeError("a secret detail")


@command("panel", "Updates in place")
async def panel(ctx: Context, count: Annotated[int, "So far"] = 0):
    buttons = [
        Button("More", panel.call(count + 1)),
        Button("Long", fly.call([f"space-{number}" for number in range(60)])),
        Button("Once", pay.call(), once=True),
        Button("Bid", bid.call()),
        Button("Retired", Call("no-longer-declared")),
    ]
    return Reply(f"Count {count}", buttons=buttons, replace=True)


@handler("fly")
async def fly(ctx: Context, path: list[str]):
    return Reply(f"Flew {len(path)} spaces to {path[-1]}.")


@handler("pay")
async def pay(ctx: Context):
    await asyncio.sleep(0)
    return Reply(f"Paid with {ctx.key}.")


@command("bid", "Opens a form", form=True)
async def bid(ctx: Context):
    fields = [Field("amount", "Your ceiling"), Field("note", "A note", required=False)]
    return Reply(form=Form("Ceiling", place_bid.partial(lot=7), fields))


@command("late-form", "Returns a form without having declared it")
async def late_form(ctx: Context):
    return await bid(ctx)


@handler("place-bid")
async def place_bid(ctx: Context, lot: int, amount: Annotated[int, Option(least=0)], note: str = "none"):
    return Reply(f"Bid {amount} on lot {lot}; note: {escape(note)}.")


@shop.command("browse", "Menus and buttons of any length")
async def browse(
    ctx: Context,
    items: Annotated[int, "How many"] = 3,
    buttons: Annotated[int, "How many"] = 0,
    padding: Annotated[int, "How much longer each value and label is"] = 0,
):
    wares = [Item(f"Ware {n}" + "!" * padding, f"w{n}" + "_" * padding) for n in range(items)]
    return Reply(
        "Wares",
        selects=[Select("Pick", buy.partial(), "wares", wares, most=2)],
        buttons=[Button(f"Buy {n}" + "!" * padding, buy.call([f"w{n}"])) for n in range(buttons)],
    )


@handler("buy")
async def buy(ctx: Context, wares: list[str]):
    return Reply(f"Bought {' and '.join(wares)}.")


@shop.command("restock", "Takes an upload", manager=True)
async def restock(ctx: Context, file: Annotated[File, Option("The stock", max_bytes=100)]):
    return Reply(f"{file.filename} holds {file.data.decode()}.", files=[File("receipt.txt", file.data)])
