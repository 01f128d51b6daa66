"""What a seat has, and what is left of its turn, in words."""

from bot.commands.turn.naming import stack_items
from bot.commands.turn.player import Player
from bot.ui import Item, escape
from rules.components import Board, Cards
from rules.components.cards import is_token
from rules.engine import Refusal, View
from rules.engine.wording import listed, sentence
from rules.solar.flight.launch import is_craft
from rules.solar.sites.claims import Claims
from rules.solar.stacks import cargo
from rules.solar.stacks.fuel import describe_tank
from rules.solar.stacks.model import ROCKET, Stack, Stacks
from rules.solar.turn import Turn, check_unmoved, may_operate

_MOST_NAMED = 4


def holdings(player: Player) -> list[str]:
    view, seat = player.view, player.seat
    hand = [_hand_card(view, card) for card in view.game.hands[seat]]
    sites = [_site(view, site) for site in view[Claims].of(seat)]
    markers = [stack for stack in view[Stacks].of(seat) if _is_marker(view, stack)]
    return [
        f"**Hand:** {escape(', '.join(hand)) or 'empty'}",
        *(_stack(view, stack) for stack in view[Stacks].of(seat) if stack not in markers),
        *([_markers(view, markers)] if markers else []),
        *([f"**Sites:** {escape(', '.join(sites))}"] if sites else []),
    ]


def still_to_do(player: Player) -> str:
    view = player.view
    used = view[Turn].operations
    craft = [stack.name for stack in unmoved_craft(player)]
    if len(craft) > _MOST_NAMED:
        craft[_MOST_NAMED - 1 :] = [f"{len(craft) - _MOST_NAMED + 1} more craft"]
    left = [f"move your {listed(craft)}"] if craft else []
    if may_operate(view, player.seat):
        left.insert(0, "take another operation" if used else "take an operation")
    done = f"Operation{'s' * (len(used) > 1)} used: {listed(used).replace('-', ' ')}. " if used else ""
    return (
        f"{done}You can still {', and '.join(left) if len(craft) > 1 else listed(left)}."
        if left
        else f"{done}Only free actions are left."
    )


def craft_of(player: Player) -> list[Stack]:
    return [stack for stack in player.view[Stacks].of(player.seat) if is_craft(player.view, stack)]


def craft_items(player: Player) -> list[Item]:
    craft = [stack.id for stack in craft_of(player)]
    return [item for item in stack_items(player) if item.value in craft]


def unmoved_craft(player: Player) -> list[Stack]:
    unmoved = []
    for stack in craft_of(player):
        try:
            check_unmoved(player.view, stack)
        except Refusal:
            continue
        unmoved += [stack] if stack.cards and not _is_parked(player.view, stack) else []
    return unmoved


def _is_parked(view: View, stack: Stack) -> bool:
    """A station with no fuel and no thruster but its crew's is not worth a reminder every turn."""
    faces = [cargo.face_of(view, piece) for piece in stack.cards]
    could_go = cargo.fuel_steps(view, stack) or any(face.engine and face.kind != "crew" for face in faces)
    return stack.tank is not None and stack.id != ROCKET and not could_go


def _is_marker(view: View, stack: Stack) -> bool:
    """A craft that is one token and nothing more."""
    return (
        len(stack.cards) == 1
        and is_token(card := stack.cards[0].card)
        and card.startswith(f"{stack.kind}#")
        and is_craft(view, stack)
    )


def _markers(view: View, stacks: list[Stack]) -> str:
    places = ", ".join(f"{stack.name} at {view[Board].label(stack.at)}" for stack in stacks)
    return f"**{cargo.names_of(view, [stack.cards[0] for stack in stacks])}:** {escape(places)}"


def _hand_card(view: View, card: str) -> str:
    return f"{cargo.card_name(view, card)} ({view[Cards][card].kind})"


def _stack(view: View, stack: Stack) -> str:
    place = cargo.whereabouts(view, stack)
    tank = f" · {describe_tank(view, stack.tank)}" if stack.tank else ""
    return f"**{sentence(stack.name)}{escape(place)}:** {escape(cargo.names_of(view, stack.cards))}{tank}"


def _site(view: View, site_id: str) -> str:
    claim, site = view[Claims].held[site_id], view[Board].sites[site_id]
    what = "factory and colony" if claim.colony else "factory" if claim.factory else "claim"
    return f"{site.name} ({site.spectral} {what})"
