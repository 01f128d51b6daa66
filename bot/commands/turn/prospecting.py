"""`/prospect`, with the odds."""

from collections.abc import Iterable
from typing import Annotated, get_args

from msgspec.structs import replace

from bot.commands.turn.acting import attempt, settle
from bot.commands.turn.controls import odds
from bot.commands.turn.fuelling import Powersat
from bot.commands.turn.naming import (
    ALL,
    card_items,
    find_card,
    find_seat,
    find_site,
    split_names,
    suggesting,
    suggesting_several,
)
from bot.commands.turn.player import Player, mover_of
from bot.ui import Context, Item, Option, Reply, command, escape
from rules.components import Board
from rules.engine import Refusal
from rules.solar.operations.prospect import Platform, Prospect, sites_in_range
from rules.solar.stacks import cargo


def _tools(player: Player) -> list[Prospect]:
    """Each platform of each card in space, with all the sites in its range. Those with some come first."""
    view = player.view
    tools = [
        Prospect(
            piece.card, platform, tuple(site.id for site in sites_in_range(view[Board], stack.at, platform))
        )
        for stack, piece in cargo.in_play(view, player.seat)
        for platform in get_args(Platform)
        if platform in cargo.face_of(view, piece).platforms
    ]
    return sorted(tools, key=lambda tool: not tool.sites)


def _tool_items(player: Player) -> list[Item]:
    return card_items(player.view, (tool.card for tool in _tools(player)))


def _targets(player: Player) -> list[Item]:
    ways = _best_odds(player, [way for way in player.candidates(Prospect) if len(way.sites) == 1])
    return [Item(player.describe(way), player.view[Board].label(way.sites[0])) for way in ways]


async def _suggest_sites(ctx: Context, typed: str) -> Iterable[Item | str]:
    return await (suggesting_several if "," in typed else suggesting)(_targets)(ctx, typed)


@command("prospect", "Operation: roll to claim a site")
async def prospect(
    ctx: Context,
    site: Annotated[
        str | None, Option("A site, several with commas between, or all", suggest=_suggest_sites)
    ] = None,
    card: Annotated[
        str | None, Option("Whichever has the best odds if left out", suggest=suggesting(_tool_items))
    ] = None,
    powersat: Powersat = None,
) -> Reply:
    player = await mover_of(ctx)
    view, tools = player.view, _tools(player)
    if not tools:
        raise Refusal("Prospecting needs a robonaut or a crew in space, and you have none there.", "H6")
    if card:
        chosen = find_card(view, card, (tool.card for tool in tools))
        tools = [tool for tool in tools if tool.card == chosen] or [Prospect(chosen, "missile", ())]
    in_range = [each for tool in tools for each in tool.sites]
    wants_all = (site or "").strip().lower() == ALL
    if site and not wants_all:
        named = tuple(find_site(view, name, in_range) for name in split_names(site))
        tools.sort(key=lambda tool: not set(named) <= set(tool.sites))
        attempts = [replace(tool, sites=named) for tool in tools]
    elif in_range or card:
        attempts = [replace(tool, sites=(each,)) for tool in tools for each in tool.sites] or tools
        attempts += [way for way in player.candidates(Prospect) if way.card in {tool.card for tool in tools}]
    else:
        raise Refusal("No site is in range: land on one, or stop next to one with a raygun.", "H6")
    attempts = [replace(way, push=find_seat(player, powersat)) for way in attempts] if powersat else attempts
    ways = _best_odds(player, attempts)
    if not ways or (len(ways) > 1 and not wants_all):
        return await settle(
            player, "Where will you prospect? A failed roll busts the site.", ways or attempts
        )
    way = ways[0]
    is_blind = not site and min(way.chances(view).values()) < 1
    note = f"The odds: {escape(odds(player, way))}. A failed roll busts the site for everyone (H6)."
    return await attempt(player, way, [note] * is_blind)


def _best_odds(player: Player, attempts: list[Prospect]) -> list[Prospect]:
    """For each choice of sites, the legal way that claims most on average. The best comes first."""
    ranked = sorted(player.legal(attempts), key=lambda way: -sum(way.chances(player.view).values()))
    best: dict[tuple[str, ...], Prospect] = {}
    for way in ranked:
        best.setdefault(way.sites, way)
    return list(best.values())
