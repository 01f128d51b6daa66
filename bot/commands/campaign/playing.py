"""Starting a round, and picking a faction for it."""

from typing import Annotated

from bot.campaigns.campaign import Campaign
from bot.campaigns.wording import overview_post
from bot.commands.campaign import CampaignName, group, named, require_organiser
from bot.commands.game.lobby import suggest_factions
from bot.commands.game.lobby_post import faction_item
from bot.games.factions import find_faction
from bot.ui import Context, Option, Reply, escape, handler


@group.command("next", "Deal the next round's tables, each in its own thread", public=True)
async def next_round(ctx: Context, campaign: CampaignName = None) -> Reply:
    found = await named(ctx, campaign)
    return await _start(ctx, found, found.row.round + 1)


@handler("campaign-next", public=True)
async def next_pressed(ctx: Context, campaign_id: int, number: int) -> Reply:
    return await _start(ctx, await ctx.app.campaigns.get(campaign_id), number)


@group.command("pick", "Pick your faction at this table, when your turn comes", public=True)
async def pick(
    ctx: Context,
    faction: Annotated[str, Option("A colour, or a crew such as NASA", suggest=suggest_factions)],
) -> Reply:
    return await faction_picked(ctx, None, faction)


@handler("campaign-pick", public=True)
async def faction_picked(ctx: Context, game_id: int | None, faction: str) -> Reply:
    match = await ctx.app.games.in_channel(ctx.channel_id, game_id)
    picked = await ctx.app.drafts.pick(match.id, ctx.user.id, find_faction(faction), ctx.key)
    return Reply(escape(f"{ctx.user.name} picks {faction_item(picked).label}."), replace=True)


async def _start(ctx: Context, campaign: Campaign, number: int) -> Reply:
    """The organiser closes the sign-up. After that any member will do, in case the organiser vanishes."""
    if not (campaign.row.round and campaign.people.person_id(ctx.user.id) in campaign.roster):
        require_organiser(ctx, campaign)
    await ctx.app.rounds.start_next(campaign.row.id, number, ctx.key)
    return overview_post(await ctx.app.campaigns.get(campaign.row.id))
