"""`/site`: what it takes to reach and claim a site, or the sites that fit a filter."""

from typing import Annotated, NamedTuple

from bot.commands.reference.finding import Row, find, listing
from bot.commands.reference.setting import view_or_sheets
from bot.posts.wording import lines
from bot.ui import Button, Context, Item, Option, Reply, command, escape, handler
from render import space_picture
from rules.components import ZONES, Board, Site
from rules.engine import View
from rules.engine.wording import count
from rules.names import MAX_NAME_LENGTH
from rules.queries import site_language
from rules.queries.gazetteer import getting_there, landing, occupants, prospecting
from rules.solar.sites.claims import Claims


class _Map(NamedTuple):
    view: View | None
    board: Board
    claims: Claims


async def _map(ctx: Context) -> _Map:
    found = await view_or_sheets(ctx)
    if isinstance(found, View):
        return _Map(found, found[Board], found[Claims])
    return _Map(None, Board.of(found), Claims())


async def _suggest(ctx: Context, typed: str) -> list[Item]:
    """A filter is offered back as typed, so that choosing the first line does not turn it into a name."""
    _, board, claims = await _map(ctx)
    found = [board.sites[each] for each in board.site_names.suggest(typed)]
    is_filter = not board.site_names.matches(typed) and site_language(board, claims).is_attempted(typed)
    items = [
        Item(f"{each.name} ({each.size}{each.spectral}, water {each.hydration})", each.id) for each in found
    ]
    return [Item(typed[:100], typed[:100])] * is_filter + items


@command("site", "Show a site and the way there, or list the sites that fit a filter", dms=True)
async def site(
    ctx: Context,
    name: Annotated[
        str,
        Option('A name, or a filter: "M sites with water 3+"', suggest=_suggest, max_length=MAX_NAME_LENGTH),
    ] = "",
) -> Reply:
    if not name.strip():
        return Reply('Name a site, or give a filter such as "M sites with water 3 or more in the belt".')
    return await site_list(ctx, name, 0)


@handler("site-list", dms=True)
async def site_list(ctx: Context, query: str, page: int) -> Reply:
    _, board, claims = await _map(ctx)
    sites, understood = find(query, board.site_names, site_language(board, claims), board.sites)
    if len(sites) == 1 and (not understood or board.site_names.matches(query) == [sites[0].id]):
        return await show_site(ctx, sites[0].id)
    heading = f"{count(len(sites), 'site')}: {understood}." if understood else "Which site do you mean?"
    rows = [Row(each.id, each.name, _summary(each, claims)) for each in sites]
    return listing(heading, rows, page, lambda number: site_list.call(query, number), show_site.partial())


@handler("site-show", dms=True)
async def show_site(ctx: Context, name: str) -> Reply:
    share = [Button("Share to the channel", share_site.call(name))] if ctx.server_id else []
    return await _survey(ctx, name, share)


@handler("site-share", public=True)
async def share_site(ctx: Context, name: str) -> Reply:
    return await _survey(ctx, name, [])


async def _survey(ctx: Context, site_id: str, buttons: list[Button]) -> Reply:
    view, board, claims = await _map(ctx)
    shown = board.site(site_id)
    facts = {
        "Prospecting": prospecting(board, claims, shown),
        "Landing": landing(board, shown),
        "From LEO": await ctx.app.pool.run(getting_there, view or board, site_id),
        "Here": occupants(view, shown) if view else "",
    }
    return Reply(
        lines(
            f"**{escape(shown.name)}**: {escape(_summary(shown, claims))}",
            *(f"- **{topic}:** {escape(text)}" for topic, text in facts.items() if text),
        ),
        pictures=await ctx.app.pictures.of(space_picture, view or board, site_id),
        buttons=buttons,
    )


def _summary(shown: Site, claims: Claims) -> str:
    science = shown.science if claims.surveyed.get(shown.id, True) else ""
    notes = [
        f"size {shown.size}, type {shown.spectral}, water {shown.hydration}, {ZONES[shown.zone].name} zone",
        shown.group,
        {"science": "science site", "tno": "TNO science site"}.get(science, ""),
        *(trait.replace("-", " ") for trait in shown.traits),
        shown.synodic and f"synodic ({shown.synodic})",
        "claimed" * (shown.id in claims.held),
        "busted" * (shown.id in claims.busted),
    ]
    return ", ".join(filter(None, notes))
