"""A game's standing log, with the person behind each event."""

from dataclasses import dataclass

import msgspec
from sqlmodel import col, select

from bot.chronicle.feats import Moment
from bot.games import Match
from bot.games.holders import holders
from bot.storage import Session
from bot.storage.tables.history import LogEntry
from bot.storage.tables.pace import StandInTurn
from rules.engine import Event


@dataclass(frozen=True)
class History:
    """`adjusted` means that the table overruled the bot about WTs, cards, pieces or figures.

    `rewound` means that a roll or a revealed card was taken back.
    """

    match: Match
    moments: list[Moment]
    adjusted: bool
    rewound: bool

    def turns(self, seat: str) -> list[int | None]:
        """Who played each of the seat's turns. A seat that never finished one is its holder's."""
        ended = [m.person_id for m in self.moments if (m.event.kind, m.event.seat) == ("turn-ended", seat)]
        return ended or [self.match.seats[seat].person_id]


async def read_history(session: Session, match: Match) -> History:
    """Whatever was undone or rewound is left out. A replacement has the whole year in which they sat down."""
    standing = select(LogEntry).filter_by(game_id=match.id, undone=False).order_by(col(LogEntry.number))
    entries = {entry.number: entry for entry in await session.exec(standing)}
    stood_in = {
        (turn.colour, entries[turn.number].turn)
        for turn in await session.exec(select(StandInTurn).filter_by(game_id=match.id))
        if turn.number in entries
    }
    held = {colour: await holders(session, match, colour) for colour in match.seats}

    def person(seat: str | None, entry: LogEntry) -> int | None:
        if seat not in held or (entry.automatic and (seat, entry.turn) in stood_in):
            return None
        return next((each.person_id for each in reversed(held[seat]) if each.from_year <= entry.year), None)

    moments = [
        Moment(event, entry.year, entry.at, person(event.seat, entry))
        for entry in entries.values()
        for event in msgspec.convert(entry.events, list[Event])
    ]
    # Play that no seat made is an adjustment, unless it is the early finish that has just ended the game.
    earlier = (entry for entry in entries.values() if entry.number != match.row.version)
    adjusted = any(entry.seat is None and entry.turn is not None for entry in earlier)
    unrolled = select(LogEntry.number).filter_by(game_id=match.id, undone=True, irreversible=True)
    return History(match, moments, adjusted, rewound=(await session.exec(unrolled)).first() is not None)
