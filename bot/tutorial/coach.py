"""Running a real command on a practice game, and adding the next lesson to its reply."""

import dataclasses
from collections.abc import Awaitable, Callable
from typing import Any

from msgspec.structs import replace

from bot.games import Match
from bot.posts.wording import lines, told
from bot.tutorial.lessons import CHAPTERS, GRADUATED, PUPIL
from bot.tutorial.practice import Practice
from bot.tutorial.progress import has_factory, progress
from bot.ui import Button, Call, Command, Context, Reply


class Coach:
    def __init__(self, practice: Practice) -> None:
        self._practice = practice

    async def game_for(self, ctx: Context, command: Command[Any]) -> Match | None:
        """The practice game that this command is to play in place of the channel's, if any."""
        return await self._practice.here(ctx) if command.can_be_practised else None

    async def run(self, ctx: Context, before: Match, play: Callable[[Context], Awaitable[Reply]]) -> Reply:
        """A preview or a menu has changed nothing yet, so it keeps the reader's attention."""
        reply = await play(dataclasses.replace(ctx, channel_id=before.row.channel_id))
        match, meanwhile = await self._practice.after_rival(before.id)
        if match.row.version == before.row.version:
            text = lines(reply.text, "-# 🎓 This is your practice game.")
            buttons = [*reply.buttons, Button("Show the tutorial's step", Call("tutorial", {}), new_row=True)]
            return replace(reply, text=text, buttons=buttons, public=False)
        lesson = await lesson_for(ctx, match)
        text = f"{lines(reply.text, *told(meanwhile))}\n\n{lesson.text}"
        if not match.view().blocking:
            # The panel's many controls would bury the lesson, and `/turn` still opens it.
            return replace(reply, text=text, buttons=lesson.buttons, selects=(), public=False)
        return replace(reply, text=text, public=False)


async def lesson_for(ctx: Context, match: Match) -> Reply:
    view = match.view(PUPIL)
    if has_factory(view):
        await ctx.app.practice.close(ctx)
        return Reply(GRADUATED, buttons=[Button("How to score", Call("rule", {"query": "J2"}))])
    chapter, lesson = await ctx.app.pool.run(progress, view)
    title = CHAPTERS[chapter].title
    heading = f"🎓 **Tutorial, part {chapter + 1} of {len(CHAPTERS)}: {title}** (year {view.game.year})"
    back = Call("tutorial-restart", {"chapter": chapter})
    leave = Button("Leave the tutorial", Call("tutorial-leave", {}))
    if lesson is None:
        text = "The mission cannot go on from here. Start this part again, or `/undo` a recent slip."
        return Reply(lines(heading, text), buttons=[Button("Restart this part", back, "primary"), leave])
    do_it = Call("tutorial-do", {"game_id": match.id, "version": match.row.version})
    buttons = [
        Button(f"Run /{lesson.call.name}", do_it, "primary"),
        Button(f"Rule {lesson.rule}", Call("rule", {"query": lesson.rule})),
        Button("Restart this part", back),
        leave,
    ]
    return Reply(lines(heading, lesson.text, f"Type `{lesson.typed}`, or press the button."), buttons=buttons)
