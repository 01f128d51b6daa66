"""Moving cards between stacks."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated

from msgspec.structs import replace

from bot.commands.turn.acting import attempt, settle
from bot.commands.turn.controls import back_button
from bot.commands.turn.naming import (
    ALL,
    card_items,
    card_label,
    find_cards,
    find_seat,
    find_stack,
    rivals,
    stack_label,
    suggesting,
    suggesting_several,
)
from bot.commands.turn.player import Player, Stamp, mover_of
from bot.commands.turn.sections import PANEL
from bot.ui import Context, Item, Option, Reply, Select, command, handler
from rules.components import Board
from rules.engine import Refusal, View
from rules.solar import hooks
from rules.solar.stacks import cargo
from rules.solar.stacks.model import LEO_STACK, OUTPOST, ROCKET, Stacks
from rules.solar.stacks.transfer import Transfer


def tradable_cargo(view: View, seat: str) -> list[str]:
    """Without the cards that are a craft's own hull."""
    cards = []
    for stack, piece in cargo.in_play(view, seat):
        with suppress(Refusal):
            hooks.REMOVABLE.check(view, stack, piece)
            cards.append(piece.card)
    return cards


def _movable(player: Player) -> list[str]:
    """The seat's own cards, and any of a rival's that the rules offer it."""
    own = tradable_cargo(player.view, player.seat)
    return list(dict.fromkeys(own + [card for way in player.candidates(Transfer) for card in way.cards]))


def _cargo(player: Player) -> list[Item]:
    return [*card_items(player.view, _movable(player)), Item(ALL, ALL)]


def destinations(player: Player) -> list[Item]:
    own = [stack.id for stack in player.view[Stacks].of(player.seat)]
    ids = [*cargo.rockets(player.view), LEO_STACK, *own, OUTPOST]
    return [Item(stack_label(stack), stack) for stack in ids]


@command("transfer", "Move cards between stacks in one space, or form a rocket or an outpost")
async def transfer(
    ctx: Context,
    cards: Annotated[
        str | None,
        Option("Names with commas between, or all. FFTs can be counted", suggest=suggesting_several(_cargo)),
    ] = None,
    to: Annotated[str | None, Option("The stack that takes them", suggest=suggesting(destinations))] = None,
    owner: Annotated[
        str | None, Option("Whose stack that is, if not yours", suggest=suggesting(rivals))
    ] = None,
) -> Reply:
    player = await mover_of(ctx)
    receiver = find_seat(player, owner) if owner else player.seat
    theirs = [stack.id for stack in player.view[Stacks].of(receiver)]
    target = find_stack(player, to, *theirs) if to else None
    rival = None if receiver == player.seat else receiver
    likely = _movable(player)
    if stack := player.view[Stacks].get(receiver, target or ""):
        held = [(card, cargo.locate(player.view, card)[0]) for card in likely]
        likely = [card for card, source in held if source is not stack and source.at == stack.at] or likely
    if cards is None and len(likely) != 1:
        return await transfer_menu(player, likely, target, rival)
    return await _transfer(player, find_cards(player.view, cards or ALL, likely), target, rival)


@PANEL.screen(Transfer, "Transfer cards, or form a rocket")
async def transfer_menu(
    player: Player, cards: Sequence[str] = (), to: str | None = None, owner: str | None = None
) -> Reply:
    view = player.view
    sources = {card: cargo.locate(view, card)[0] for card in cards or _movable(player)}
    if not sources:
        raise Refusal("You have no cards in space. `/boost` lifts them from your hand.", "D1.1")
    items = [
        Item(card_label(view, card), card, f"In {stack.title} at {view[Board].label(stack.at)}")
        for card, stack in sources.items()
    ]
    call = transfer_picked.partial(stamp=player.stamp, to=to, owner=owner)
    return Reply(
        "**Which cards will you transfer?** They must all be in one space.",
        selects=[Select("Cards to transfer", call, "cards", items, most=len(items), once=True)],
        buttons=[back_button(player)],
        replace=True,
    )


@handler("transfer-picked")
async def transfer_picked(
    ctx: Context, stamp: Stamp, cards: list[str], to: str | None = None, owner: str | None = None
) -> Reply:
    return await _transfer(await mover_of(ctx, stamp), tuple(cards), to, owner)


async def _transfer(player: Player, cards: tuple[str, ...], to: str | None, owner: str | None) -> Reply:
    if to or not cards:
        return await attempt(player, Transfer(cards, to or ROCKET, owner))
    if owner:
        attempts = [Transfer(cards, stack.id, owner) for stack in player.view[Stacks].of(owner)]
    else:
        attempts = [replace(way, cards=cards) for way in player.candidates(Transfer) if cards[0] in way.cards]
    return await settle(player, "Where to?", attempts or [Transfer(cards, ROCKET, owner)])
