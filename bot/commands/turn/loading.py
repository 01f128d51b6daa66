"""Getting cards into space and between stacks."""

from collections.abc import Sequence
from typing import Annotated

from msgspec.structs import replace

from bot.commands.turn.acting import attempt, settle
from bot.commands.turn.controls import action_menu, back_button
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
from rules.engine import Refusal
from rules.solar.operations.boost import Boost
from rules.solar.stacks import cargo
from rules.solar.stacks.model import LEO_STACK, OUTPOST, ROCKET, Stacks
from rules.solar.stacks.transfer import Transfer


def _hand(player: Player) -> list[Item]:
    return [*card_items(player.view, player.view.game.hands[player.seat]), Item(ALL, ALL)]


def _movable(player: Player) -> list[str]:
    """The seat's own cards, and any of a rival's that the rules offer it."""
    own = [piece.card for _, piece in cargo.in_play(player.view, player.seat)]
    return list(dict.fromkeys(own + [card for way in player.candidates(Transfer) for card in way.cards]))


def _cargo(player: Player) -> list[Item]:
    return [*card_items(player.view, _movable(player)), Item(ALL, ALL)]


def _stacks(player: Player) -> list[Item]:
    ids = [ROCKET, LEO_STACK, *(stack.id for stack in player.view[Stacks].of(player.seat)), OUTPOST]
    return [Item(stack_label(stack), stack) for stack in ids]


@command("boost", "Operation: lift cards from your hand into LEO, for 1 WT a mass point")
async def boost(
    ctx: Context,
    cards: Annotated[
        str | None, Option("Names with commas between, or all", suggest=suggesting_several(_hand))
    ] = None,
    to: Annotated[str | None, Option("Your LEO stack if left out", suggest=suggesting(_stacks))] = None,
) -> Reply:
    player = await mover_of(ctx)
    hand, stack = player.view.game.hands[player.seat], find_stack(player, to) if to else LEO_STACK
    if cards is None and len(hand) != 1:
        return await boost_menu(player, stack)
    return await attempt(player, Boost(find_cards(player.view, cards or ALL, hand), stack))


@PANEL.screen(Boost, "Boost: lift cards into LEO")
async def boost_menu(player: Player, to: str = LEO_STACK) -> Reply:
    view, seat = player.view, player.seat
    attempts = [Boost((card,), to) for card in view.game.hands[seat]]
    singles = player.legal(attempts)
    if not singles:
        return await settle(player, "", attempts, Refusal("Your hand is empty: research a patent.", "H4"))
    items = [
        Item(f"{card_label(view, way.cards[0])}: {way.cost(view, seat)} WT", way.cards[0]) for way in singles
    ]
    call = boost_picked.partial(stamp=player.stamp, to=to)
    others = [way for way in player.legal(player.candidates(Boost)) if way != Boost(way.cards)]
    menus = [Select("Cards to boost", call, "cards", items, most=len(items), once=True)]
    text = f"**Which cards will you boost?** One operation lifts them all. You have {view.game.wts[seat]} WT."
    menus += [action_menu(player, "Other ways", others)] if others else []
    return Reply(text, selects=menus, buttons=[back_button(player)], replace=True)


@handler("boost-picked")
async def boost_picked(ctx: Context, stamp: Stamp, to: str, cards: list[str]) -> Reply:
    return await attempt(await mover_of(ctx, stamp), Boost(tuple(cards), to))


@command("transfer", "Move cards between stacks in one space, or form a rocket or an outpost")
async def transfer(
    ctx: Context,
    cards: Annotated[
        str | None, Option("Names with commas between, or all", suggest=suggesting_several(_cargo))
    ] = None,
    to: Annotated[str | None, Option("The stack that takes them", suggest=suggesting(_stacks))] = None,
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
