"""Fuel: bought, cashed in or dumped as a free action, or won at a site as an operation."""

from typing import Annotated

from msgspec.structs import replace

from bot.commands.turn.acting import attempt, settle
from bot.commands.turn.controls import action_item, action_menu, back_button
from bot.commands.turn.naming import find_seat, find_stack, rivals, stack_items, suggesting
from bot.commands.turn.player import Player, mover_of
from bot.ui import Context, Item, Option, Reply, command
from bot.ui.options import Suggest
from rules.engine import Refusal
from rules.engine.wording import count, sentence
from rules.modules.colonization.ffts import RefuelFfts
from rules.names import Names
from rules.solar.operations.refuel import Refuel
from rules.solar.stacks.fuel import CashFuel, DumpFuel, LoadFuel, describe_tank, fuelled_craft, tank_of
from rules.solar.stacks.model import ROCKET

_MENUS: dict[type[LoadFuel | CashFuel | DumpFuel], str] = {
    LoadFuel: "Load, at 1 WT a tank",
    CashFuel: "Cash in",
    DumpFuel: "Dump",
}


def _tank(player: Player, typed: str | None) -> str:
    """The rocket, unless there is none and some other craft has a tank."""
    if typed:
        return find_stack(player, typed)
    craft = [stack.id for stack in fuelled_craft(player.view, player.seat)]
    return craft[0] if craft and ROCKET not in craft else ROCKET


def _tank_items(player: Player) -> list[Item]:
    """FFTs can go into any stack."""
    craft = [stack.id for stack in fuelled_craft(player.view, player.seat)]
    return [item for item in stack_items(player) if item.value in craft or player.ctx.entered.get("ffts")]


def _refuels(player: Player) -> list[Refuel]:
    return player.legal(player.candidates(RefuelFfts if player.ctx.entered.get("ffts") else Refuel))


def _amounts(kind: type[LoadFuel | CashFuel | DumpFuel]) -> Suggest:
    def items(player: Player) -> list[Item]:
        return [
            replace(
                action_item(player, way), value=str(way.amount if isinstance(way, DumpFuel) else way.tanks)
            )
            for way in player.legal(player.candidates(kind))
            if way.craft == _tank(player, player.ctx.entered.get("craft"))
        ]

    return suggesting(items)


def _source_name(way: Refuel) -> str:
    return " ".join(filter(None, ["hijack" * way.hijack, way.method, way.grade, way.card]))


def _sources(player: Player) -> list[Item]:
    return [Item(player.describe(way), _source_name(way)) for way in _refuels(player)]


def _loads(player: Player) -> list[Item]:
    ways = _refuels(player)
    most = max((way.tanks(player.view, player.seat) for way in ways), default=0)
    return [Item(count(tanks, "tank"), str(tanks)) for tanks in range(most, 0, -1)]


Craft = Annotated[
    str | None, Option("Your rocket if left out, or else your Bernal", suggest=suggesting(_tank_items))
]
Powersat = Annotated[str | None, Option("A rival whose powersat you ask for", suggest=suggesting(rivals))]


@command("fuel", "Load WTs as fuel, cash fuel in, or dump it")
async def fuel(
    ctx: Context,
    load: Annotated[int | None, Option("Tanks to buy, at 1 WT each", suggest=_amounts(LoadFuel))] = None,
    cash: Annotated[int | None, Option("Whole tanks to turn into WTs", suggest=_amounts(CashFuel))] = None,
    dump: Annotated[int | None, Option("Steps of fuel to throw away", suggest=_amounts(DumpFuel))] = None,
    craft: Craft = None,
) -> Reply:
    player = await mover_of(ctx)
    which = _tank(player, craft)
    amounts = zip(_MENUS, (load, cash, dump), strict=True)
    wanted = [kind(amount, craft=which) for kind, amount in amounts if amount is not None]
    if len(wanted) > 1:
        raise Refusal("Give only one of load, cash and dump.")
    if wanted:
        return await attempt(player, wanted[0])
    stack, tank = tank_of(player.view, player.seat, which)
    menus = [
        action_menu(player, title, ways)
        for kind, title in _MENUS.items()
        if (ways := player.legal(way for way in player.candidates(kind) if way.craft == which))
    ]
    if not menus:
        return await attempt(player, LoadFuel(1, which))
    wts = player.view.game.wts[player.seat]
    text = f"**{sentence(stack.name)}:** {describe_tank(player.view, tank)}. You have {wts} WT."
    return Reply(text, selects=menus, buttons=[back_button(player)], replace=True)


@command("refuel", "Operation: take on fuel at a factory, by ISRU, by digging dirt or by scooping")
async def refuel(
    ctx: Context,
    source: Annotated[str | None, Option("Where the fuel comes from", suggest=suggesting(_sources))] = None,
    tanks: Annotated[
        int | None, Option("Take no more than this", least=1, suggest=suggesting(_loads))
    ] = None,
    craft: Craft = None,
    powersat: Powersat = None,
    ffts: Annotated[bool, "In Colonization: stow it as cargo, in any stack there"] = False,
) -> Reply:
    player = await mover_of(ctx)
    which = find_stack(player, craft) if craft else None
    kind = RefuelFfts if ffts else Refuel
    ways = [way for way in player.candidates(kind) if which in (None, way.craft)]
    # Water from a card is what most players mean, so its refusal is the one that teaches.
    ways.sort(key=lambda way: (way.grade != "water", way.method == "isru" and not way.card))
    ways += [kind(method, craft=_tank(player, craft)) for method in ("isru", "factory", "scoop")]
    if source:
        names = Names("source of fuel", {name: [name] for name in map(_source_name, ways)})
        meant = names.matches(source) or [names.find(source)]
        ways = [way for way in ways if _source_name(way) in meant]
    push = find_seat(player, powersat) if powersat else None
    ways = [replace(way, most=tanks, push=push) for way in ways]
    return await settle(player, "How will you refuel?", _without_poorer_tools(player, ways))


def _without_poorer_tools(player: Player, ways: list[Refuel]) -> list[Refuel]:
    """Of ways that differ only in the card that digs, nobody wants the one that gives less."""
    best = sorted(player.legal(ways), key=lambda way: way.tanks(player.view, player.seat))
    return list({replace(way, card=None): way for way in best}.values())[::-1] or ways
