"""Positions at the terminal table, and reading the game behind it."""

from rules.solar.stacks.model import Stacks

MOON_SHIP = """
[seats.red]
wts = 10
rocket = { at = "LEO", cards = ["crew", "Mirror Steamer", "Cat Fusion"], tanks = 6 }
[seats.green]
"""
"""The rocket of H9, ready to leave. Green has a powersat."""


async def view_of(table):
    return (await table.match()).view()


async def stack_of(table, stack="rocket", seat="red"):
    return (await view_of(table))[Stacks].get(seat, stack)


async def wts_of(table, seat="red"):
    return (await view_of(table)).game.wts[seat]


async def refusal(table, line):
    """The text of a refusal, once it is seen to be private and to have changed nothing."""
    before = (await table.match()).row.version
    exchange = await table.refused(line)
    assert (await table.match()).row.version == before
    assert exchange.reply.viewer and not exchange.posts
    return exchange.text


async def press_again(table, control):
    """Press a control of an earlier message, which Discord would still show."""
    user = table.user(table.speaker)
    return await table._press(table._context(user, control.channel), control, "")


def control(exchange, label):
    return next(each for each in exchange.controls if each.label.startswith(label))


def menu(exchange, label):
    return [item.label for item in control(exchange, label).part.items]


async def next_year(table):
    """Red has used its operation; Green takes income."""
    await table.play("red: /end\ngreen: /income\ngreen: /end")
