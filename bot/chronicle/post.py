"""The chronicle, which follows a finished game's final score."""

from sqlmodel import col, func, select

from bot.chronicle.dice import DiceRecord, LoggedRoll
from bot.chronicle.highlights import highlights
from bot.chronicle.people import read_people
from bot.chronicle.pictures import draw_scores, draw_time_lapse
from bot.chronicle.records import records
from bot.chronicle.results import ranked_results
from bot.chronicle.solitaires import place_earned
from bot.games import Match, Status
from bot.games.history import PublicEntry, public_log
from bot.posts.post import Occasion, Post
from bot.posts.wording import lines
from bot.storage import Session
from bot.storage.tables.history import TurnSnapshot
from bot.ui import File, Reply
from rules.engine import seed_fingerprint
from rules.engine.wording import count

_MOST_RECORDS = 6


class Chronicle(Post, frozen=True, tag="chronicle"):
    async def compose(self, occasion: Occasion) -> Reply | None:
        match = occasion.now
        if match.status is not Status.FINISHED:
            return None  # The seed of a game in play is never shown.
        async with occasion.database.read() as session:
            log = await public_log(session, match.id)
            snapshots = await _yearly_snapshots(session, match.id)
            new_records = await _new_records(session, match)
            standing = await _solitaire_standing(session, match)
        dice = _dice_record(match, log)
        file = File(f"game-{match.id}-rolls.json", dice.as_file())
        text = lines(
            f"**The chronicle of game {match.id}**",
            *highlights(log, match.kind),
            *new_records,
            standing,
            f"-# The attached file has the seed and {count(len(dice.rolls), 'roll')}. To check them: "
            f"`highfrontier verify {file.filename} --fingerprint` and the fingerprint from the first post.",
        )
        pictures = [
            *await occasion.pictures.drawn(draw_scores, match, snapshots),
            *await occasion.pictures.drawn(draw_time_lapse, match, snapshots),
        ]
        return Reply(text, pictures=pictures, files=[file])


async def _yearly_snapshots(session: Session, game_id: int) -> list[bytes]:
    openings = (
        select(func.min(TurnSnapshot.number)).filter_by(game_id=game_id).group_by(col(TurnSnapshot.year))
    )
    states = select(TurnSnapshot.state).filter_by(game_id=game_id).order_by(col(TurnSnapshot.number))
    return list(await session.exec(states.where(col(TurnSnapshot.number).in_(openings))))


async def _new_records(session: Session, match: Match) -> list[str]:
    held = records(await ranked_results(session, match.row.server_id))
    new = [record for record in held if record.game_id == match.id]
    # Landings on new worlds lead. The other firsts come last, since they repeat the "fastest" records.
    new.sort(key=lambda record: (not (record.feat.is_first and record.feat.place), record.feat.is_first))
    people = await read_people(session, (record.feat.person_id for record in new))
    text = [record.line(people) for record in new[:_MOST_RECORDS]]
    if more := new[_MOST_RECORDS:]:
        text.append(f"- And {len(more)} more: `/campaign records`")
    return ["**New on this server**", *text] if text else []


async def _solitaire_standing(session: Session, match: Match) -> str | None:
    if len(match.state.game.seats) > 1:
        return None
    results = await ranked_results(session, match.row.server_id)
    return place_earned(match.id, [result for result in results if result.preset == match.row.preset])


def _dice_record(match: Match, log: list[PublicEntry]) -> DiceRecord:
    seed = match.state.chance.seed
    rolls = [
        LoggedRoll(roll.draw, roll.value, entry.year, roll.purpose, entry.undone)
        for entry in log
        for roll in entry.rolls
    ]
    return DiceRecord(match.id, seed, seed_fingerprint(seed), rolls)
