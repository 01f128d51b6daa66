"""Taking a game or a position out as a file, and bringing one in."""

from typing import Annotated, Literal

from bot.commands.game import game
from bot.games.lobby import Deal
from bot.motions.posts import SeatsVacant
from bot.ui import Context, File, Option, Reply
from rules.engine import Refusal
from rules.overruling.exporting import export_game
from rules.overruling.importing import MAX_EXPORT_BYTES, read_export, start_import
from rules.positions.exporting import write_position


@game.command("export", "Download this game, without its secrets")
async def export(
    ctx: Context,
    what: Annotated[Literal["game", "position"], "The whole game, or a short position to edit"] = "game",
) -> Reply:
    match = await ctx.app.games.in_channel(ctx.channel_id)
    name = f"game-{match.id}-year-{match.state.game.year}"
    if what == "position":
        text = "The position. The mover's turn begins afresh, and no figures go with it."
        return Reply(text, files=[File(f"{name}.toml", write_position(match.view()).encode())])
    text = (
        "The finished game, with its dice seed."
        if match.state.game.result
        else "The game, without its dice seed, deck order or sealed answers. `/game import` continues it."
    )
    return Reply(text, files=[File(f"{name}.json", export_game(match.state))])


@game.command("import", "Continue an exported game, or start from a position, in this channel")
async def import_(
    ctx: Context,
    file: Annotated[
        File, Option("A .json file from /game export, or a .toml position", max_bytes=MAX_EXPORT_BYTES)
    ],
) -> Reply:
    deal = await _read(ctx, file)
    match = await ctx.app.lobby.open_position(
        ctx.server_id, ctx.channel_id, ctx.user, deal, seats_wanted=SeatsVacant(), key=ctx.key
    )
    return Reply(f"Imported as game {match.id}. It waits for its players to take their seats.")


async def _read(ctx: Context, file: File) -> str | Deal:
    try:
        text = file.data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise Refusal("That file is not UTF-8 text, so it is neither a game nor a position.") from None
    if not text.lstrip().startswith("{"):
        return text
    try:
        state = await ctx.app.pool.run(read_export, text.encode())
    except TimeoutError:
        raise Refusal("That file is not a possible game: play in it never comes to rest.") from None
    return lambda chance, _: start_import(state, chance)
