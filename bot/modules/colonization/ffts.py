"""Fuel as cargo: packing, banking, pouring and bottling FFTs."""

from typing import Annotated, Literal

from msgspec.structs import replace

from bot.commands.turn import PANEL, Player, back_button, settle
from bot.commands.turn.acting import ask_which
from bot.commands.turn.controls import action_menu
from bot.commands.turn.naming import find_stack, stack_items, suggesting
from bot.modules.colonization import colonization
from bot.modules.gate import mover_in
from bot.ui import Context, Option, Reply
from rules.engine import Refusal
from rules.modules.colonization.ffts import BankFfts, BottleFuel, PackWts, PourFfts, RefuelFfts
from rules.modules.colonization.module import COLONIZATION

_LABEL = "FFTs: pack, bank, pour or bottle fuel"
_PACKS = (1, 2, 3, 4, 5)

Conversion = PackWts | BankFfts | PourFfts | BottleFuel
_KINDS: dict[str, tuple[type[Conversion], str, str]] = {
    "pack": (PackWts, "Pack WTs as cargo", "You have no craft or outpost where your WTs are."),
    "bank": (BankFfts, "Bank FFTs as WTs", "You have no such FFTs where your WTs are."),
    "pour": (PourFfts, "Pour FFTs into a tank", "No craft of yours with a tank has such FFTs aboard."),
    "bottle": (BottleFuel, "Bottle fuel as FFTs", "No such craft of yours has a whole tank to bottle."),
}


@colonization.command("fft", "Turn WTs or fuel into FFTs, which travel as cargo, or turn them back")
async def fft(
    ctx: Context,
    action: Annotated[
        Literal["pack", "bank", "pour", "bottle"] | None,
        "pack: WT to FFT; bank: FFT to WT; pour: FFT to fuel; bottle: fuel to FFT",
    ] = None,
    tanks: Annotated[int | None, Option("How many", least=1)] = None,
    stack: Annotated[str | None, Option("In which stack", suggest=suggesting(stack_items))] = None,
    grade: Annotated[Literal["water", "dirt", "isotope"] | None, "Which FFTs to bank or pour"] = None,
) -> Reply:
    player = await mover_in(ctx, COLONIZATION)
    if action is None:
        return await conversions(player)
    kind, title, why_not = _KINDS[action]
    ways, named = _ways(player, kind), find_stack(player, stack) if stack else None
    if named:
        ways = [replace(way, to=named) if isinstance(way, PackWts) else way for way in ways]
        ways = [way for way in ways if _stack_of(way) == named]
    if grade:
        ways = [way for way in ways if not isinstance(way, BankFfts | PourFfts) or way.grade == grade]
    if tanks:
        ways = [replace(way, tanks=tanks) for way in ways]
    return await settle(player, f"{title}: which way?", ways, Refusal(why_not, "K6"))


@PANEL.screen(PackWts, _LABEL)
@PANEL.screen(BankFfts, _LABEL)
@PANEL.screen(PourFfts, _LABEL)
@PANEL.screen(BottleFuel, _LABEL)
async def conversions(player: Player) -> Reply:
    ways = {title: player.legal(_ways(player, kind)) for kind, title, _ in _KINDS.values()}
    menus = [action_menu(player, title, legal) for title, legal in ways.items() if legal]
    if not menus:
        raise Refusal("You have no WTs, fuel or FFTs that could be converted where they are.", "K6")
    text = "**An FFT is a tank of fuel carried as cargo, of mass 1.** `/colonization fft` takes any amount."
    return Reply(text, selects=menus, buttons=[back_button(player)], replace=True)


@PANEL.screen(RefuelFfts, "Refuel as FFTs, to carry as cargo")
async def refuelling(player: Player) -> Reply:
    ways = player.candidates(RefuelFfts)
    legal, question = player.legal(ways), "Which fuel, and into which stack?"
    return ask_which(player, question, legal) if legal else await settle(player, question, ways)


def _ways(player: Player, kind: type[Conversion]) -> list[Conversion]:
    ways: list[Conversion] = player.candidates(kind)
    return [replace(way, tanks=tanks) for way in ways for tanks in _PACKS] if kind is PackWts else ways


def _stack_of(way: Conversion) -> str:
    return way.to if isinstance(way, PackWts) else way.stack if isinstance(way, BankFfts) else way.craft
