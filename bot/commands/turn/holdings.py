"""What a seat has, and what is left of its turn, in words."""

from bot.commands.turn.player import Player
from bot.ui import Item, escape
from rules.components import Board, Cards
from rules.engine import Refusal, View
from rules.solar.flight.launch import is_craft
from rules.solar.sites.claims import Claims
from rules.solar.stacks import cargo
from rules.solar.stacks.fuel import describe_tank
from rules.solar.stacks.model import LEO_STACK, Stack, Stacks
from rules.solar.turn import Turn, check_unmoved, may_operate
from rules.solar.wording import listed, sentence


def holdings(player: Player) -> list[str]:
    view, seat = player.view, player.seat
    hand = [_hand_card(view, card) for card in view.game.hands[seat]]
    sites = [_site(view, site) for site in view[Claims].of(seat)]
    return [
        f"**Hand:** {escape(', '.join(hand)) or 'empty'}",
        *(_stack(view, stack) for stack in view[Stacks].of(seat)),
        *([f"**Sites:** {escape(', '.join(sites))}"] if sites else []),
    ]


def still_to_do(player: Player) -> str:
    view = player.view
    used = view[Turn].operations
    left = [f"move your {stack.name}" for stack in unmoved_craft(player)]
    if may_operate(view, player.seat):
        left.insert(0, "take another operation" if used else "take an operation")
    done = f"Operation used: {listed(used).replace('-', ' ')}. " if used else ""
    return f"{done}You can still {listed(left)}." if left else f"{done}Only free actions are left."


def craft_of(player: Player) -> list[Stack]:
    return [stack for stack in player.view[Stacks].of(player.seat) if is_craft(player.view, stack)]


def craft_items(player: Player) -> list[Item]:
    board = player.view[Board]
    return [Item(f"{sentence(each.name)} at {board.label(each.at)}", each.id) for each in craft_of(player)]


def unmoved_craft(player: Player) -> list[Stack]:
    unmoved = []
    for stack in craft_of(player):
        try:
            check_unmoved(player.view, stack)
        except Refusal:
            continue
        unmoved += [stack] if stack.cards else []
    return unmoved


def _hand_card(view: View, card: str) -> str:
    return f"{cargo.card_name(view, card)} ({view[Cards][card].kind})"


def _stack(view: View, stack: Stack) -> str:
    place = "" if stack.id == LEO_STACK else f" at {view[Board].label(stack.at)}"
    tank = f" · {describe_tank(view, stack.tank)}" if stack.tank else ""
    return f"**{sentence(stack.name)}{escape(place)}:** {escape(cargo.names_of(view, stack.cards))}{tank}"


def _site(view: View, site_id: str) -> str:
    claim, site = view[Claims].held[site_id], view[Board].sites[site_id]
    what = "factory and colony" if claim.colony else "factory" if claim.factory else "claim"
    return f"{site.name} ({site.spectral} {what})"
