"""Founding a campaign, signing up, and choosing its games."""

from typing import Annotated

from bot.campaigns.plans import PLANS, read_stages
from bot.campaigns.wording import overview_post
from bot.commands.campaign import CampaignName, group, named, require_organiser
from bot.ui import Context, Option, Reply, User, handler
from rules.engine import Refusal

_GAMES = Option("Your own sequence, such as: basic + quick-start x2, futures, onward", max_length=1000)
_PLAN_TITLES = {name: plan.title for name, plan in PLANS.items()}


@group.command("new", "Found a campaign in this channel and open its sign-up", public=True)
async def new(
    ctx: Context,
    name: Annotated[str, Option("What to call it", max_length=60)],
    plan: Annotated[
        str | None, Option("A ready-made sequence; a league if left out", choices=_PLAN_TITLES)
    ] = None,
    games: Annotated[str | None, _GAMES] = None,
    table_size: Annotated[int | None, Option("Players at each table", 2, 5, name="table-size")] = None,
    years: Annotated[int | None, Option("End each game after this year at the latest", 1, 200)] = None,
    pick_hours: Annotated[
        int, Option("Hours to pick a faction; 12 if left out", 1, 168, name="pick-hours")
    ] = 12,
) -> Reply:
    assert ctx.server_id is not None
    if plan and games:
        raise Refusal("Give either a ready-made plan or your own games, not both.")
    founded = await ctx.app.campaigns.found(
        ctx.server_id,
        ctx.channel_id,
        ctx.user,
        name,
        read_stages(games) if games else PLANS[plan or "league"].stages(),
        table_size=table_size,
        year_limit=years,
        pick_hours=pick_hours,
        key=ctx.key,
    )
    return overview_post(founded)


@group.command("status", "Show a campaign's rounds, tables and roster", public=True)
async def status(ctx: Context, campaign: CampaignName = None) -> Reply:
    return overview_post(await named(ctx, campaign))


@group.command("join", "Sign up, to play from the next round", public=True)
async def join(ctx: Context, campaign: CampaignName = None) -> Reply:
    return overview_post(await ctx.app.campaigns.join((await named(ctx, campaign)).row.id, ctx.user, ctx.key))


@group.command("leave", "Sit out the coming rounds, keeping your points", public=True)
async def leave(
    ctx: Context,
    campaign: CampaignName = None,
    player: Annotated[User | None, "Someone else to take off the roster, if you organise it"] = None,
) -> Reply:
    found = await named(ctx, campaign)
    if player and player.id != ctx.user.id:
        require_organiser(ctx, found)
    return overview_post(await ctx.app.campaigns.leave(found.row.id, player or ctx.user, ctx.key))


@group.command("rounds", "Replace the rounds still to come, or add more to a finished campaign", public=True)
async def rounds(ctx: Context, games: Annotated[str, _GAMES], campaign: CampaignName = None) -> Reply:
    found = await named(ctx, campaign)
    require_organiser(ctx, found)
    return overview_post(await ctx.app.campaigns.replan(found.row.id, read_stages(games), ctx.key))


@group.command("end", "Make the current round the last", public=True)
async def end(ctx: Context, campaign: CampaignName = None) -> Reply:
    found = await named(ctx, campaign)
    require_organiser(ctx, found)
    return overview_post(await ctx.app.campaigns.replan(found.row.id, [], ctx.key))


@handler("campaign-join", public=True)
async def join_pressed(ctx: Context, campaign_id: int) -> Reply:
    return overview_post(await ctx.app.campaigns.join(campaign_id, ctx.user, ctx.key), replace=True)


@handler("campaign-leave", public=True)
async def leave_pressed(ctx: Context, campaign_id: int) -> Reply:
    return overview_post(await ctx.app.campaigns.leave(campaign_id, ctx.user, ctx.key), replace=True)
