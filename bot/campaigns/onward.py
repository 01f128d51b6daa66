"""Carrying a finished game on to the stars, in a campaign or by itself."""

from collections.abc import Collection
from functools import partial

from bot.campaigns.campaign import read_campaign, table_of
from bot.chronicle.history import read_history
from bot.games import Change, Games, Match, Status
from bot.games.lobby import Lobby
from bot.games.match import match_of
from bot.posts.post import Notice, Occasion, Post, enqueue
from bot.posts.wording import lines, seat_label
from bot.storage import Session
from bot.storage.tables.games import GameRow, SeatRow
from bot.ui import Button, Call, Reply, escape
from rules.engine import Refusal, seat_name
from rules.legacy import Voyage, next_voyage
from rules.positions import start_from


def voyage_after(match: Match) -> Voyage:
    if match.status is not Status.FINISHED:
        raise Refusal("A voyage carries on from a finished game, and this channel's has not been finished.")
    return next_voyage(match.view())


def travellers(match: Match, voyage: Voyage, *, everyone: bool) -> list[str]:
    """Those with a ship of their own. With `everyone`, also the other people who played to the end."""
    people = [seat for seat in match.view().playing if match.seats[seat].user_id]
    owners = [seat for seat in voyage.ships if seat in people or match.seats[seat].computer]
    return owners + [seat for seat in people if everyone and seat not in owners]


class Launchpad:
    def __init__(self, games: Games, lobby: Lobby) -> None:
        self._games = games
        self._lobby = lobby

    async def set_out(
        self, session: Session, row: GameRow, earlier: Match, voyage: Voyage, seats: Collection[str]
    ) -> Match:
        """Begin the game of `row`, with these of the earlier game's seats and its table's preferences."""
        position = voyage.position(seats)
        outcome = await self._lobby.deal(session, row, partial(start_from, position))
        row.preferences = dict(earlier.row.preferences)
        if voyage.is_ranked:
            history = await read_history(session, earlier)
            row.from_setup = earlier.row.from_setup and not (history.adjusted or history.rewound)
        for place, colour in enumerate(position.seats):
            person = earlier.seats[colour].person_id
            session.add(
                SeatRow(game_id=row.id, colour=colour, place=place, person_id=person, computer=not person)
            )
        match = await match_of(session, row)
        ships = (f"- {seat_name(seat)}: {escape(voyage.describe(seat))}" for seat in position.seats)
        enqueue(session, match, Notice(lines(f"**Carried on from game {earlier.id}**", *ships)))
        return await self._games.begin(session, match, outcome)


class StarsBeckon(Post, frozen=True, tag="stars-beckon"):
    async def compose(self, occasion: Occasion) -> Reply | None:
        match = occasion.now
        if match.status is not Status.FINISHED:
            return None
        voyage = voyage_after(match)
        if not voyage.ships:
            return None
        ships = (f"- {seat_label(match, seat)}: {escape(voyage.describe(seat))}" for seat in voyage.ships)
        text = lines("**The stars are next**", *ships)
        async with occasion.database.read() as session:
            if await campaign_carries_on(session, match):
                return Reply(lines(text, "The campaign's next round is that voyage."))
        return Reply(text, buttons=_buttons(match, voyage))


def _buttons(match: Match, voyage: Voyage) -> list[Button]:
    owners, all_of_them = (travellers(match, voyage, everyone=each) for each in (False, True))

    def button(label: str, everyone: bool) -> Button:
        call = Call("campaign-onward", {"game_id": match.id, "everyone": everyone})
        return Button(label, call, style="plain" if everyone else "success", public=True)

    buttons = [button("Carry on to the stars", False)] if any(match.seats[s].user_id for s in owners) else []
    return buttons + [button("Everyone sails, the rest by quick start", True)] * (all_of_them != owners)


async def campaign_carries_on(session: Session, match: Match) -> bool:
    """Whether this is a campaign's table, and the round after it is a voyage."""
    table = await table_of(session, match.id)
    if table is None:
        return False
    following = (await read_campaign(session, table.campaign_id)).stages[table.round :]
    return bool(following) and following[0].onward


async def offer_voyage(session: Session, change: Change) -> None:
    """A listener, after the one that posts the chronicle."""
    if change.after.status is Status.FINISHED and change.before.status is not Status.FINISHED:
        enqueue(session, change.after, StarsBeckon())
