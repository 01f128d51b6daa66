"""Whose rules and figures a look-up goes by."""

from bot.storage.figures import server_sheets
from bot.ui import Context
from rules.catalogue import MODULES, PRESETS
from rules.engine import Sheets, View


async def parts_in_play(ctx: Context) -> frozenset[str] | None:
    """The chapters and sections of the channel's game or lobby, if it has one."""
    match = await ctx.app.games.find(ctx.channel_id)
    if match is None or not match.status.is_live:
        return None
    modules = (*PRESETS[match.row.preset].modules, *match.row.options)
    return frozenset(section for name in modules for section in MODULES[name].sections)


async def view_or_sheets(ctx: Context) -> View | Sheets:
    """The game under way here as an onlooker sees it, or else the figures that a new one would have."""
    match = await ctx.app.games.find(ctx.channel_id)
    if match and match.status.is_live and match.row.state:
        return match.view()
    async with ctx.app.database.read() as session:
        return await server_sheets(session, ctx.server_id)
