"""The Freighter Module (P): towing, mobile factories and the digital swap, as `/freighter`."""

from typing import Annotated

from msgspec.structs import replace

from bot.commands.turn import PANEL, Player, back_button, settle
from bot.commands.turn.controls import menus_of
from bot.commands.turn.industry import Refinery, Robonaut, with_tools
from bot.commands.turn.naming import (
    Supports,
    card_items,
    cards_in_space,
    find_card,
    find_cards,
    find_stack,
    stack_items,
    suggesting,
    suggesting_several,
)
from bot.modules.gate import mover_in, suggesting_cards
from bot.ui import Context, Group, Item, Option, Reply
from bot.ui.options import Suggest
from rules.components import Cards
from rules.engine import Refusal
from rules.modules.freighter.digital_swap import DigitalSwap
from rules.modules.freighter.factories import BuildCube, SwapCubes
from rules.modules.freighter.fleet import CUBE
from rules.modules.freighter.module import FREIGHTER_MODULE
from rules.modules.freighter.towing import Hitch, Unhitch
from rules.solar.stacks.model import FREIGHTER

_LABEL = "Cubes: hitch, unhitch or swap"

freighter = Group("freighter", "Towing, mobile factories and the digital swap")


def _stacks(*kinds: str) -> Suggest:
    return suggesting(lambda player: [item for item in stack_items(player) if item.value.startswith(kinds)])


def _feedstock(player: Player) -> list[str]:
    return list(dict.fromkeys(card for way in player.candidates(DigitalSwap) for card in way.out))


def _prints(player: Player) -> list[Item]:
    """By the black side, which is what comes out."""
    cards = [player.view[Cards][way.card] for way in player.legal(player.candidates(DigitalSwap))]
    return [Item(f"{card.faces['black'].name} (from {card.front.name})", card.id) for card in cards]


@freighter.command("hitch", "Take your freighter or a mobile factory in tow")
async def hitch(
    ctx: Context,
    cube: Annotated[str | None, Option("What is towed", suggest=_stacks(FREIGHTER, CUBE))] = None,
    to: Annotated[str | None, Option("What tows it", suggest=suggesting(stack_items))] = None,
) -> Reply:
    player = await mover_in(ctx, FREIGHTER_MODULE)
    towed, tug = (typed and find_stack(player, typed, FREIGHTER) for typed in (cube, to))
    ways = [way for way in player.candidates(Hitch) if towed in (None, way.cube) and tug in (None, way.to)]
    nothing = Refusal("Towing needs your freighter or a mobile factory, and a tug in the same space.", "P4")
    return await settle(
        player, "Which, and to what?", [Hitch(towed, tug)] if towed and tug else ways, nothing
    )


@freighter.command("unhitch", "Release a towed freighter or mobile factory")
async def unhitch(
    ctx: Context,
    cube: Annotated[
        str | None, Option("Which", suggest=suggesting_cards(Unhitch, lambda way: [way.card]))
    ] = None,
) -> Reply:
    player = await mover_in(ctx, FREIGHTER_MODULE)
    towed = [way.card for way in player.legal(player.candidates(Unhitch))]
    cards = find_cards(player.view, cube, towed) if cube else towed
    return await settle(player, "Which?", map(Unhitch, cards), Refusal("You have nothing in tow.", "P4"))


@freighter.command("cube-swap", "Have your empty freighter change places with a mobile factory")
async def cube_swap(
    ctx: Context, cube: Annotated[str | None, Option("Which mobile factory", suggest=_stacks(CUBE))] = None
) -> Reply:
    player = await mover_in(ctx, FREIGHTER_MODULE)
    ways = [SwapCubes(find_stack(player, cube))] if cube else player.candidates(SwapCubes)
    nothing = Refusal("You have no mobile factory. Promoting your freighter makes every factory one.", "P8")
    return await settle(player, "With which?", ways, nothing)


@freighter.command("mobile-factory", "Operation: build a spare mobile factory from a robonaut and a refinery")
async def mobile_factory(
    ctx: Context, refinery: Refinery = None, robonaut: Robonaut = None, supports: Supports = None
) -> Reply:
    player = await mover_in(ctx, FREIGHTER_MODULE)
    ways = [with_tools(player, way, refinery, robonaut, supports) for way in player.candidates(BuildCube)]
    ways.sort(key=lambda way: way.robonaut is None)
    nothing = Refusal("A mobile factory is built from a refinery, and you have none in space.", "P6")
    return await settle(player, "How will you build it?", ways, nothing)


@freighter.command("digital-swap", "Operation: print one black card out of others, beside one of your cubes")
async def digital_swap(
    ctx: Context,
    out: Annotated[
        str | None,
        Option(
            "The cards to recycle, with commas between",
            suggest=suggesting_several(lambda player: card_items(player.view, _feedstock(player))),
        ),
    ] = None,
    card: Annotated[str | None, Option("The card to print", suggest=suggesting(_prints))] = None,
    heavy: Annotated[bool, "Print a radiator on its heavy end"] = False,
) -> Reply:
    player = await mover_in(ctx, FREIGHTER_MODULE)
    view, ways = player.view, player.candidates(DigitalSwap)
    feed = find_cards(view, out or "", _feedstock(player) or cards_in_space(player))
    printable = [*view.game.hands[player.seat], *(feed or cards_in_space(player))]
    printed = [find_card(view, card, printable)] if card else printable
    if feed:
        ways = [DigitalSwap(feed, each) for each in printed]
    elif card and all(way.card not in printed for way in ways):
        # So that the rules say what is wrong with the card named.
        ways = [replace(way, card=printed[0]) for way in ways[:1]]
    ways = [replace(way, heavy=heavy) for way in ways if way.card in printed]
    nothing = Refusal(
        "A digital swap needs cards with your freighter's letter, beside one of your cubes.", "N1"
    )
    return await settle(player, "Which swap?", ways, nothing)


@PANEL.screen(Hitch, _LABEL)
@PANEL.screen(Unhitch, _LABEL)
@PANEL.screen(SwapCubes, _LABEL)
async def cubes(player: Player) -> Reply:
    menus = menus_of(player, {Hitch: "Take in tow", Unhitch: "Release", SwapCubes: "Swap the big cube"})
    text = "**What will you do with your cubes?** A towed cube adds its mass to the tug (P4)."
    return Reply(text, selects=menus, buttons=[back_button(player)], replace=True)
