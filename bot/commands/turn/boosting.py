"""`/boost`: lifting cards from the hand, to LEO or to a station above it."""

from typing import Annotated

from msgspec.structs import replace

from bot.commands.turn.acting import attempt, settle
from bot.commands.turn.controls import back_button
from bot.commands.turn.loading import destinations
from bot.commands.turn.naming import (
    ALL,
    card_items,
    card_label,
    find_cards,
    find_stack,
    suggesting,
    suggesting_several,
)
from bot.commands.turn.player import Player, Stamp, mover_of
from bot.commands.turn.sections import PANEL
from bot.ui import Button, Context, Item, Option, Reply, Select, command, handler
from rules.components import Cards
from rules.engine import Refusal
from rules.solar.operations.boost import Boost
from rules.solar.stacks import cargo
from rules.solar.stacks.model import LEO_STACK, Stacks, stack_name

_HEAVY = " heavy"


def _boostable(player: Player) -> list[str]:
    cards = player.view[Cards]
    return [card for card in player.view.game.hands[player.seat] if cards[card].front.side != "black"]


def _radiators(player: Player) -> list[str]:
    return [card for card in _boostable(player) if player.view[Cards][card].front.heavy]


def _hand(player: Player) -> list[Item]:
    return [*card_items(player.view, _boostable(player)), Item(ALL, ALL)]


Lifted = Annotated[str | None, Option("Names with commas between, or all", suggest=suggesting_several(_hand))]
Heavy = Annotated[
    str | None,
    Option(
        "Radiators to lift on their heavy end",
        suggest=suggesting_several(lambda player: card_items(player.view, _radiators(player))),
    ),
]
InLeo = Annotated[
    str | None, Option("Cards that stop in LEO while the rest go on", suggest=suggesting_several(_hand))
]


@command("boost", "Operation: lift cards from your hand into orbit, for 1 WT a mass point")
async def boost(
    ctx: Context,
    cards: Lifted = None,
    to: Annotated[
        str | None, Option("Your Bernal at home if left out, or else LEO", suggest=suggesting(destinations))
    ] = None,
    heavy: Heavy = None,
    leo: InLeo = None,
) -> Reply:
    player = await mover_of(ctx)
    stack = find_stack(player, to) if to else _pads(player)[0]
    if not (cards or heavy or leo):
        if len(player.view.game.hands[player.seat]) != 1 or _radiators(player):
            return await boost_menu(player, stack)
        return await attempt(player, _towards(player, stack, tuple(player.view.game.hands[player.seat])))
    return await attempt(player, loaded(player, _towards(player, stack), cards, heavy, leo))


def loaded(player: Player, empty: Boost, cards: str | None, heavy: str | None, leo: str | None) -> Boost:
    """A card named as heavy or for LEO need not be named twice."""
    view, hand = player.view, _boostable(player)
    heavies, low = find_cards(view, heavy or "", _radiators(player)), find_cards(view, leo or "", hand)
    named = find_cards(view, cards or "", hand)
    unnamed = (card for card in dict.fromkeys(heavies + low) if card not in named)
    return replace(empty, cards=(*named, *unnamed), heavy=heavies, in_leo=low)


@PANEL.screen(Boost, "Boost: lift cards into orbit")
async def boost_menu(player: Player, to: str | None = None) -> Reply:
    view, seat, to = player.view, player.seat, to or _pads(player)[0]
    attempts = [_towards(player, to, (card,)) for card in view.game.hands[seat]]
    attempts += [replace(way, heavy=way.cards) for way in attempts if way.cards[0] in _radiators(player)]
    singles = player.legal(attempts)
    if not singles:
        return await settle(player, "", attempts, Refusal("Your hand is empty: research a patent.", "H4"))
    items = [
        Item(
            f"{card_label(view, way.cards[0])}{', heavy' * bool(way.heavy)}: {way.cost(view, seat)} WT",
            way.cards[0] + _HEAVY * bool(way.heavy),
        )
        for way in singles
    ]
    call = boost_picked.partial(stamp=player.stamp, to=to)
    others = [pad for pad in _pads(player) if pad != to]
    where = f" to the {stack_name(to)}" if others else ""
    buttons = [Button(f"To the {stack_name(pad)} instead", aim.call(player.stamp, pad)) for pad in others]
    return Reply(
        f"**Which cards will you boost{where}?** One operation lifts them all{player.fee_note(singles[0])}. "
        f"You have {view.game.wts[seat]} WT.",
        selects=[Select("Cards to boost", call, "cards", items, most=len(items), once=True)],
        buttons=[*buttons, back_button(player)],
        replace=True,
    )


@handler("boost-aim")
async def aim(ctx: Context, stamp: Stamp, to: str) -> Reply:
    return await boost_menu(await mover_of(ctx, stamp), to)


@handler("boost-picked")
async def boost_picked(ctx: Context, stamp: Stamp, to: str, cards: list[str]) -> Reply:
    player = await mover_of(ctx, stamp)
    lifted = tuple(dict.fromkeys(pick.removesuffix(_HEAVY) for pick in cards))
    heavy = tuple(card for card in lifted if card + _HEAVY in cards)
    return await attempt(player, replace(_towards(player, to, lifted), heavy=heavy))


def _pads(player: Player) -> list[str]:
    """The stacks that the rules offer to boost to, the likeliest first."""
    return list(dict.fromkeys(way.to for way in player.candidates(Boost))) or [LEO_STACK]


def _towards(player: Player, to: str, cards: tuple[str, ...] = ()) -> Boost:
    """A new stack is formed where the seat's WTs are, so that it can be fuelled."""
    if to == LEO_STACK or player.view[Stacks].get(player.seat, to):
        return Boost(cards, to)
    return Boost(cards, to, at=cargo.depot(player.view, player.seat))
