"""Actions and questions as buttons and menus. `panel_commands` and `answering` handle them."""

from collections.abc import Mapping, Sequence

import msgspec
from msgspec.structs import replace

from bot.commands.turn.player import Player
from bot.ui import Button, Call, Item, Select
from bot.ui.replies import Style
from rules.components import Board
from rules.components.cards import is_token
from rules.engine import Action, Decision, consents_needed, open_choices, seat_name
from rules.engine.wording import listed, sentence
from rules.solar.operations.prospect import Prospect
from rules.solar.stacks import cargo
from rules.solar.stacks.fuel import LoadFuel, add_fuel, describe_tank, tank_of
from rules.solar.stacks.scrap import Decommission

_LONGEST_LABEL = 100


def packed(*actions: Action) -> str:
    return msgspec.json.encode(actions).decode()


def unpacked(player: Player, text: str) -> list[Action]:
    return [player.view.rules.action_from(fields) for fields in msgspec.json.decode(text)]


def action_button(
    player: Player, label: str, *actions: Action, style: Style = "plain", sure: bool = False
) -> Button:
    """Several actions are taken as one. With `sure`, their warnings have been shown already."""
    call = Call("turn-act", {"stamp": player.stamp, "actions": packed(*actions), "sure": sure})
    return Button(label, call, style, once=True)


def action_menu(player: Player, placeholder: str, actions: Sequence[Action]) -> Select:
    items = [action_item(player, action) for action in actions]
    return Select(placeholder, Call("turn-act", {"stamp": player.stamp}), "actions", items, once=True)


def action_item(player: Player, action: Action) -> Item:
    owners = dict.fromkeys(consent.owner for consent in consents_needed(player.view, player.seat, action))
    leave = f"Needs leave from {listed(map(seat_name, owners))}. " if owners else ""
    label = player.describe(action)
    # Discord cuts a long label short, and its end is where the fee is.
    rest = f"…{label[_LONGEST_LABEL - 1 :]}" if len(label) > _LONGEST_LABEL else ""
    return Item(label, packed(action), leave + (rest or _detail(player, action)))


def menus_of(player: Player, titles: Mapping[type[Action], str]) -> list[Select]:
    """A menu for each of these kinds that has any legal way."""
    ways = {title: player.legal(player.candidates(kind)) for kind, title in titles.items()}
    return [action_menu(player, title, legal) for title, legal in ways.items() if legal]


def back_button(player: Player, label: str = "Back") -> Button:
    return Button(label, Call("turn-panel", {"stamp": player.stamp}))


def answer_buttons(player: Player, decision: Decision, suffix: str = "") -> list[Button]:
    """A row of the choices that the seat can really take."""
    return [
        Button(
            f"{choice.label}{'' if choice.least is None else '…'}{suffix}",
            Call("answer", {"decision": decision.id, "choice": choice.id}),
            new_row=place == 0,
        )
        for place, choice in enumerate(open_choices(player.view, player.seat, decision))
    ]


def odds(player: Player, prospect: Prospect) -> str:
    board = player.view[Board]
    return ", ".join(f"{board.label(site)} {p:.0%}" for site, p in prospect.chances(player.view).items())


def _detail(player: Player, action: Action) -> str:
    if isinstance(action, LoadFuel):
        tank = replace(tank_of(player.view, player.seat, action.craft)[1])
        add_fuel(player.view, tank, action.tanks, "water")
        return f"Then {describe_tank(player.view, tank)}"
    if isinstance(action, Decommission) and is_token(action.cards[0]):
        # Cubes and FFTs all have the same name.
        stack = cargo.locate(player.view, action.cards[0])[0]
        return f"{sentence(stack.name)} at {player.view[Board].label(stack.at)}"
    return odds(player, action) if isinstance(action, Prospect) and len(action.sites) > 1 else ""
