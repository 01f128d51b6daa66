"""The `/campaign` commands: a series of games, and the server's ratings and records."""

from typing import Annotated

from bot.campaigns.campaign import Campaign
from bot.ui import Context, Group, Option
from rules.engine import Refusal
from rules.names import Names

group = Group("campaign", "A series of games for one group, with standings, ratings and records")


async def _suggest_campaigns(ctx: Context, typed: str) -> list[str]:
    rows = await ctx.app.campaigns.on_server(ctx.server_id)
    return Names("campaign", {row.name: [row.name] for row in rows}).suggest(typed)


CampaignName = Annotated[
    str | None, Option("Which campaign; this channel's if left out", suggest=_suggest_campaigns)
]


async def named(ctx: Context, name: str | None) -> Campaign:
    return await ctx.app.campaigns.find(ctx.server_id, ctx.channel_id, name)


def require_organiser(ctx: Context, campaign: Campaign) -> None:
    if not (ctx.is_manager or campaign.people.user_id(campaign.row.organiser_id) == ctx.user.id):
        raise Refusal("Only the campaign's organiser and the server's managers can do that.")
