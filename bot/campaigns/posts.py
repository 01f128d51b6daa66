"""What a campaign posts in its tables' threads."""

from bot.campaigns.campaign import read_campaign, table_of
from bot.campaigns.picks import open_factions, seats_at
from bot.campaigns.points import standings
from bot.campaigns.wording import points_text
from bot.commands.game.lobby_post import faction_item
from bot.games import Status
from bot.games.seating import sides_of
from bot.posts.post import Occasion, Post
from bot.posts.wording import lines, seat_label
from bot.ui import Button, Call, Reply, Select, escape, mention
from rules.engine.wording import count


class PickWanted(Post, frozen=True, tag="campaign-pick"):
    """`made` is how many have picked. The first such post also calls the whole table to its thread."""

    made: int

    async def compose(self, occasion: Occasion) -> Reply | None:
        match = occasion.now
        async with occasion.database.read() as session:
            table = await table_of(session, match.id)
            if table is None or match.status is not Status.LOBBY or len(table.colours) != self.made:
                return None
            campaign = await read_campaign(session, table.campaign_id)
        people, picker = campaign.people, table.players[self.made]
        called = list(filter(None, map(people.user_id, [picker] if self.made else table.players)))
        text = lines(
            f"**{escape(campaign.row.name)}, round {table.round}, table {table.number}** · "
            + campaign.stages[table.round - 1].title,
            *(seat_label(match, colour) for colour in table.colours),
            f"Still to pick, lowest in the standings first: {people.names(table.players[self.made :])}. "
            f"{people.name(table.first_id)} will move first.",
            f"{mention(user) if (user := people.user_id(picker)) else people.name(picker)}, pick a faction. "
            f"After {count(campaign.row.pick_hours, 'hour')} I pick for you.",
        )
        offered = open_factions(sides_of(match), seats_at(match, table), campaign.colours_played(picker))
        call = Call("campaign-pick", {"game_id": match.id})
        menu = Select("Pick your faction", call, "faction", list(map(faction_item, offered)))
        compare = Button("Compare factions", Call("lobby-factions"))
        return Reply(text, selects=[menu], buttons=[compare], pings=called)


class TableEnded(Post, frozen=True, tag="campaign-table-ended"):
    async def compose(self, occasion: Occasion) -> Reply | None:
        async with occasion.database.read() as session:
            table = await table_of(session, occasion.now.id)
            if table is None:
                return None
            campaign = await read_campaign(session, table.campaign_id)
        earned = standings(result.placings for result in campaign.results if result.game_id == table.game_id)
        gains = ", ".join(f"{campaign.people.name(s.person_id)} +{points_text(s.points)}" for s in earned)
        text = f"**{escape(campaign.row.name)}, round {table.round}:** {gains or 'nobody scores here'}."
        standings_call = Call("campaign-standings", {"campaign_id": table.campaign_id})
        return Reply(text, buttons=[Button("Standings", standings_call)])
