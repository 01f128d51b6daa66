"""Colonization with every module, at the terminal table."""

from rules.solar.stacks import cargo
from tests.support.scenes import view_of

GAME = 'preset = "colonization"\noptions = ["freighter", "bernal", "colonist", "gw-thruster"]\n'


async def start(table, red="", green="", *, top="", more="", dice=()):
    """`top` is for the position's own keys, and `more` for further seats."""
    await table.start_from(f"{GAME}{top}\n[seats.red]\n{red}\n[seats.green]\n{green}\n{more}", dice)


async def hand_of(table, seat="red"):
    return (await view_of(table)).game.hands[seat]


async def whereabouts(table, name):
    """The owner, stack and space of the card in play with this name."""
    view = await view_of(table)
    found = (stack for stack, piece in cargo.in_play(view) if cargo.face_of(view, piece).name == name)
    return next(((stack.owner, stack.id, stack.at) for stack in found), None)
