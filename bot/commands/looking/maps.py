"""`/map`: the board, with the pieces of the channel's game if it has one."""

from typing import Annotated

from bot.commands.looking.onlookers import Share, player_items, player_names, shown
from bot.games import Match
from bot.ui import Button, Context, Item, Option, Reply, Select, command, escape
from render import map_picture, region_names
from render.board.maps import LEGEND
from render.board.regions import regions, spells_region
from rules.components import Board, shipped_sheets
from rules.names import MAX_NAME_LENGTH, plain

_MOST_REGIONS = 25


async def _started_game(ctx: Context) -> Match | None:
    match = await ctx.app.games.find(ctx.channel_id)
    return match if match and match.row.state is not None else None


def _board(match: Match | None) -> Board:
    return match.view()[Board] if match else Board.of(shipped_sheets())


async def _suggest_place(ctx: Context, typed: str) -> list[Item]:
    match = await _started_game(ctx)
    board = _board(match)
    spaces = board.names.suggest(typed) if typed.strip() else []
    items = [
        *(player_items(match, typed) if match else []),
        Item("The legend", LEGEND),
        *(Item(name, name) for name in region_names(board).suggest(typed)),
        *(Item(board.label(space), board.spaces[space].name or space) for space in spaces),
    ]
    spelt = [item for item in items if plain(typed) in plain(item.label)]
    return spelt or [item for item in items if item.value != LEGEND]


@command("map", "See the whole board, or a region, a site or a player's pieces", dms=True)
async def show_map(
    ctx: Context,
    place: Annotated[
        str | None,
        Option("A region, site, player or the legend", max_length=MAX_NAME_LENGTH, suggest=_suggest_place),
    ] = None,
    share: Share = False,
) -> Reply:
    match = await _started_game(ctx)
    meant = (place and match and _seat_meant(match, place)) or place
    picture = await ctx.app.pictures.asked_for(map_picture, match.view() if match else None, meant)
    names = list(regions(_board(match)))[:_MOST_REGIONS]
    buttons = [Button("Whole board", show_map.call())] if place else []
    buttons += [Button("Legend", show_map.call(LEGEND))] if place != LEGEND else []
    title = picture.alt.partition(". ")[0].rstrip(".")
    reply = Reply(
        f"**{escape(title)}**" + ("" if place else "\n-# Open the picture to zoom in."),
        pictures=[picture],
        selects=[Select("Look closer at…", show_map.call(), "place", [Item(name, name) for name in names])],
        buttons=buttons,
    )
    return shown(ctx, reply, show_map.call(place), share)


def _seat_meant(match: Match, typed: str) -> str | None:
    """A player called Ceres does not hide the site, and a near miss of a place does not hide a player."""
    board = _board(match)
    seats = player_names(match).matches(typed)
    if len(seats) != 1 or spells_region(board, typed):
        return None
    places = [plain(board.label(space)) for space in board.names.matches(typed)]
    is_exact = plain(typed) in (seats[0], plain(match.seats[seats[0]].name or ""))
    return seats[0] if not places or (is_exact and plain(typed) not in places) else None
