"""Deciding, in the transaction of each change, what the channel must be told."""

from sqlmodel import col, delete, select

from bot.games import Change
from bot.games.history import standing_events
from bot.posts.endings import Finished
from bot.posts.post import Notice, Post, enqueue
from bot.posts.prompts import Prompt, prompt_for, together
from bot.posts.status import StatusChanged
from bot.posts.turns import Corrected, News, Resumed, Started, TurnEnded
from bot.posts.wording import told
from bot.storage import Session
from bot.storage.tables.history import LogEntry
from bot.storage.tables.outbox import OutboxRow
from rules.engine import Decision, View

_UNDOABLE = (TurnEnded, Prompt, Resumed, News)
KINDS: tuple[type[Post], ...] = (*_UNDOABLE, Started, Finished, Corrected, Notice, StatusChanged)


async def announce(session: Session, change: Change) -> None:
    if change.after.row.state is None:
        return
    posts: list[Post] = []
    if change.kind == "start":
        view = change.after.view()
        posts = [Started(list(change.events), view.game.turn, _mover(view))]
        posts += [prompt_for(group, []) for group in together(view.game.decisions)]
    elif change.kind == "action":
        posts = await _after_action(session, change)
    elif change.kind == "undo":
        posts = await _after_undo(session, change)
    for post in (*posts, StatusChanged()):
        enqueue(session, change.after, post)


async def _after_action(session: Session, change: Change) -> list[Post]:
    before, after = change.before.view(), change.after.view()
    new = together(d for d in after.game.decisions if not before.decision(d.id))
    asked = [group for group in new if any(_needs_prompt(change, d) for d in group)]
    new_turn = after.game.turn != before.game.turn
    mover_saw_it = change.seat == after.game.active and not change.automatic
    resumed = bool(before.blocking) and not after.blocking and not mover_saw_it
    if not (after.game.result or new_turn or asked or resumed):
        out_of_turn = change.seat not in before.awaited
        return [News(list(change.events))] if out_of_turn and told(change.events) else []
    so_far = await standing_events(session, change.after.id, LogEntry.turn == before.game.turn)
    if after.game.result:
        return [Finished(so_far)]
    posts: list[Post] = []
    if new_turn:
        seat = next((event.seat for event in so_far if event.kind == "turn-ended"), None)
        posts, so_far = [TurnEnded(so_far, after.game.turn, _mover(after), seat, before.game.year)], []
    elif resumed:
        posts = [Resumed(so_far, after.game.turn, after.game.active)]
    # An offer made on the side has nothing to do with the turn.
    return [*posts, *(prompt_for(group, [] if group[0].frame is None else so_far) for group in asked)]


async def _after_undo(session: Session, change: Change) -> list[Post]:
    assert change.seat and change.undone_from
    overtaken = (
        col(OutboxRow.game_id) == change.after.id,
        col(OutboxRow.number) >= change.undone_from,
        col(OutboxRow.kind).in_([kind.kind() for kind in _UNDOABLE]),
    )
    await session.exec(delete(OutboxRow).where(*overtaken, col(OutboxRow.attempts) == 0))
    if (await session.exec(select(OutboxRow.id).where(*overtaken))).first() is None:
        return []
    view = change.after.view()
    return [Corrected(list(change.events), view.game.turn, _mover(view), change.seat)]


def _needs_prompt(change: Change, decision: Decision) -> bool:
    """Someone who has just acted sees their own next question in the private reply."""
    return change.automatic or decision.seats != [change.seat]


def _mover(view: View) -> str | None:
    return None if view.blocking else view.game.active
