"""Driving a campaign's short games from the terminal table."""

from bot.games import Status
from bot.games.rulings import Ruling
from rules.positions import start_from
from rules.solar.operations.income import Income
from rules.solar.turn import EndTurn


class Club:
    """`names` sign up for a campaign called Cup, which the first of them organises."""

    def __init__(self, table):
        self.table = table

    async def found(self, names, options="games:basic x3 years:1"):
        await self.table.say(f"{names[0]}: /campaign new name:Cup {options}")
        for name in names[1:]:
            await self.table.say(f"{name}: !Sign up")

    async def campaign(self):
        return await self.table.app.campaigns.get(1)

    async def pickers(self, number=1):
        """A table's names, in the order of picking."""
        campaign = await self.campaign()
        return [campaign.people.plain_name(person) for person in campaign.current[number - 1].row.players]

    async def match(self, number=1):
        return await self.table.app.games.get((await self.campaign()).current[number - 1].row.game_id)

    async def thread(self, number=1):
        return f"cup-round-{(await self.campaign()).row.round}-table-{number}"

    async def pick(self, number=1):
        """Each takes the first faction on offer."""
        thread = await self.thread(number)
        for name in await self.pickers(number):
            menus = [s for p in self.table.posts if p.channel == thread for s in p.reply.selects]
            await self.table.say(f"{name}#{thread}: /campaign pick faction:{menus[-1].items[0].value}")

    async def skip_to(self, position, number=1):
        """Put a position in place of the table's game. Its seats must be those that were picked."""

        async def replace(session, match):
            return Ruling([], start_from(position, match.state.chance, match.sheets))

        await self.table.app.games.overrule((await self.match(number)).id, replace)

    async def play(self, earners=(), number=1):
        """To the year limit. Nobody scores, so those who take income win on WTs."""
        match = await self.match(number)
        while match.status is Status.RUNNING:
            seat = match.state.game.active
            actions = [Income()] * (match.seats[seat].name in earners) + [EndTurn()]
            match = (await self.table.app.games.submit(match.id, seat, *actions)).match
        return await self.table.catch_up()

    async def points(self):
        campaign = await self.campaign()
        return {campaign.people.plain_name(each.person_id): each.points for each in campaign.standings}
