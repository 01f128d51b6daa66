"""Opening a game, taking seats and starting: as commands, and as the lobby's own controls."""

from typing import Annotated

from bot.commands.game import game, own_match
from bot.commands.game.concede import ask_to_concede
from bot.commands.game.lobby_menus import shelved_options
from bot.commands.game.lobby_post import QUICK_START, faction_item, lobby_post
from bot.games import Match, Status
from bot.games.factions import Faction, crews, faction_names, find_faction
from bot.games.presets import preset_names
from bot.posts.wording import lines
from bot.ui import Context, Item, Option, Reply, escape, handler
from rules.catalogue import PRESETS


async def _suggest_presets(_: Context, typed: str) -> list[Item]:
    found = [PRESETS[name] for name in preset_names().suggest(typed)]
    return [Item(f"{preset.title} ({preset.players})", preset.name) for preset in found]


async def suggest_factions(_: Context, typed: str) -> list[Item]:
    return [faction_item(Faction(colour, side)) for colour, side in faction_names().suggest(typed) if side]


PresetName = Annotated[str | None, Option("Which game; the Basic Game if left out", suggest=_suggest_presets)]
FactionName = Annotated[
    str | None,
    Option("A colour, or a crew such as NASA; any free one if left out", suggest=suggest_factions),
]


@game.command("new", "Open a game in this channel and take a seat", public=True)
async def new(ctx: Context, preset: PresetName = None) -> Reply:
    name = preset_names().find(preset) if preset else "basic"
    return lobby_post(await ctx.app.lobby.open(ctx.server_id, ctx.channel_id, ctx.user, name, key=ctx.key))


@game.command("join", "Take a seat, or change your faction", public=True)
async def join(
    ctx: Context,
    faction: FactionName = None,
    extra: Annotated[bool, "Play this faction as well as the one you have"] = False,
) -> Reply:
    return lobby_post(await _join(ctx, None, faction, extra))


@game.command("add-computer", "Give a seat to a computer player", public=True)
async def add_computer(ctx: Context, faction: FactionName = None) -> Reply:
    return lobby_post(await _add_computer(ctx, None, faction))


@game.command("leave", "Give up your seat, or concede a game that has begun", public=True)
async def leave(ctx: Context) -> Reply:
    match = await ctx.app.games.in_channel(ctx.channel_id)
    if match.status is not Status.LOBBY:
        return ask_to_concede(ctx, match)
    return lobby_post(await _leave(ctx, None))


@game.command("start", "Begin the game with those who are seated", public=True)
async def start(ctx: Context) -> Reply:
    return lobby_post(await _start(ctx, None))


@handler("lobby-join", public=True)
async def join_pressed(ctx: Context, game_id: int, faction: str | None = None) -> Reply:
    return lobby_post(await _join(ctx, game_id, faction, extra=False), replace=True)


@handler("lobby-computer", public=True)
async def computer_pressed(ctx: Context, game_id: int) -> Reply:
    return lobby_post(await _add_computer(ctx, game_id, None), replace=True)


@handler("lobby-leave", public=True)
async def leave_pressed(ctx: Context, game_id: int) -> Reply:
    return lobby_post(await _leave(ctx, game_id), replace=True)


@handler("lobby-start", public=True)
async def start_pressed(ctx: Context, game_id: int) -> Reply:
    return lobby_post(await _start(ctx, game_id), replace=True)


@handler("lobby-remove", public=True)
async def computer_removed(ctx: Context, game_id: int, colour: str) -> Reply:
    await own_match(ctx, game_id)
    return lobby_post(await ctx.app.lobby.remove_computer(game_id, colour, key=ctx.key), replace=True)


@handler("lobby-quick-start", public=True)
async def quick_start_pressed(ctx: Context, game_id: int, on: bool) -> Reply:
    await own_match(ctx, game_id)
    match = await ctx.app.lobby.switch_options(game_id, {QUICK_START: on}, key=ctx.key)
    return lobby_post(match, replace=True)


@handler("lobby-heading", public=True)
async def heading_opened(ctx: Context, game_id: int, heading: str) -> Reply:
    return lobby_post(await own_match(ctx, game_id), opened=heading, replace=True)


@handler("lobby-preset", public=True)
async def preset_chosen(ctx: Context, game_id: int, preset: str) -> Reply:
    await own_match(ctx, game_id)
    match = await ctx.app.lobby.change_preset(game_id, preset_names().find(preset), key=ctx.key)
    return lobby_post(match, replace=True)


@handler("lobby-options", public=True)
async def options_chosen(ctx: Context, game_id: int, heading: str, chosen: list[str]) -> Reply:
    offered = shelved_options(PRESETS[(await own_match(ctx, game_id)).row.preset]).get(heading, ())
    wanted = dict.fromkeys(offered, False) | dict.fromkeys(chosen, True)
    match = await ctx.app.lobby.switch_options(game_id, wanted, key=ctx.key)
    return lobby_post(match, opened=heading, replace=True)


@handler("lobby-factions")
async def compare_factions(_: Context, preset: str = "basic") -> Reply:
    text = ["Each colour has a legacy crew and a radical one."]
    for faction, crew in crews(preset).items():
        label = escape(faction_item(faction, preset).label)
        text.append(f"**{label}** · thruster {crew.engine}, {', '.join(crew.platforms)}")
        text.append(escape(crew.text) or "No privilege in this game.")
    return Reply(lines(*text))


async def _join(ctx: Context, game_id: int | None, faction: str | None, extra: bool) -> Match:
    match = await ctx.app.games.in_channel(ctx.channel_id, game_id)
    colour, side = find_faction(faction) if faction else (None, None)
    return await ctx.app.lobby.join(match.id, ctx.user, colour, side, extra=extra, key=ctx.key)


async def _add_computer(ctx: Context, game_id: int | None, faction: str | None) -> Match:
    match = await own_match(ctx, game_id)
    colour, side = find_faction(faction) if faction else (None, None)
    return await ctx.app.lobby.add_computer(match.id, colour, side, key=ctx.key)


async def _leave(ctx: Context, game_id: int | None) -> Match:
    match = await ctx.app.games.in_channel(ctx.channel_id, game_id)
    return await ctx.app.lobby.leave(match.id, ctx.user, key=ctx.key)


async def _start(ctx: Context, game_id: int | None) -> Match:
    return await ctx.app.lobby.start((await own_match(ctx, game_id)).id, key=ctx.key)
