"""Several people at one keyboard: a line goes in, and out comes all that they would have seen on Discord."""

import asyncio
import uuid
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from bot.app import App
from bot.commands import MODULES
from bot.games.lobby import Deal
from bot.terminal.controls import Control, Screen, Shown, entries, picks
from bot.terminal.lines import read_command, read_line
from bot.terminal.messenger import Post, TerminalMessenger, id_of
from bot.terminal.seating import OpenSeats
from bot.ui import Button, Call, Command, Context, File, Form, Picture, Reply, Select, User, escape
from bot.ui.dispatcher import Dispatcher, Refused
from bot.ui.markdown import as_plain_text
from bot.ui.options import Upload
from bot.ui.registry import load_commands
from bot.ui.tickets import TicketIssuer
from rules.engine import Refusal

MAIN_CHANNEL = "table"
DIRECT_MESSAGES = "dm"
SERVER_ID = 1


@dataclass(frozen=True)
class Exchange:
    """What one input brought: the speaker's `reply` if there was an input, and the bot's posts."""

    reply: Shown | None
    messages: list[Shown]

    @property
    def ok(self) -> bool:
        return not (self.reply and isinstance(self.reply.reply, Refused))

    @property
    def rule(self) -> str | None:
        return self.reply.reply.rule if self.reply else None

    @property
    def posts(self) -> list[Shown]:
        """What everyone saw."""
        return [shown for shown in self.messages if shown.viewer is None]

    @property
    def text(self) -> str:
        return "\n\n".join(shown.text for shown in self.messages if shown.text)

    @property
    def controls(self) -> list[Control]:
        """Those that the speaker can use, in the order of their numbers."""
        viewers = (None, self.reply.viewer if self.reply else None)
        return [control for shown in self.messages if shown.viewer in viewers for control in shown.controls]

    @property
    def buttons(self) -> list[str]:
        return [control.label for control in self.controls]

    @property
    def pictures(self) -> list[Picture]:
        return [picture for shown in self.messages for picture in shown.reply.pictures]

    @property
    def files(self) -> list[File]:
        return [file for shown in self.messages for file in shown.reply.files]


class Table:
    """Unless `managers` are named, the first speaker manages the server."""

    def __init__(self, app: App, managers: Sequence[str] = (), modules: Sequence[str] = MODULES) -> None:
        self.messenger = TerminalMessenger()
        self.channel_id = self.messenger.channel_id(MAIN_CHANNEL)
        self.speaker = "you"
        self._channel = MAIN_CHANNEL
        self._managers = {id_of(name) for name in managers}
        self._names: dict[int, str] = {}
        self._screen = Screen()
        self._open_seats: OpenSeats | None = None
        self.attach(app, modules)

    def attach(self, app: App, modules: Sequence[str]) -> None:
        self.app = app
        self._dispatcher = Dispatcher(load_commands(modules), app.calls)
        app.connect(self.messenger)

    def user(self, name: str) -> User:
        user_id = id_of(name)
        return User(user_id, self._names.setdefault(user_id, name))

    def name_of(self, user_id: int) -> str:
        return self._names.get(user_id, "someone")

    async def open_position(self, position: str | Deal) -> None:
        self._open_seats = await OpenSeats.open(self.app, position, SERVER_ID, self.channel_id, self.user)

    async def say(self, line: str) -> Exchange:
        try:
            typed = read_line(line)
            if typed.speaker:
                self.speaker, self._channel = typed.speaker, (typed.channel or MAIN_CHANNEL).strip().lower()
            user = self.user(self.speaker)
            self._managers = self._managers or {user.id}
            if self._open_seats:
                await self._open_seats.offer(self.app, user)
            reply, channel = await self._answer(user, typed.said)
        except Refusal as refusal:
            reply, channel = self._dispatcher.refuse(refusal), self._channel
        is_public = reply.public and channel != DIRECT_MESSAGES
        return await self._exchange(Post(channel, reply, None if is_public else self.user(self.speaker).id))

    async def catch_up(self) -> Exchange:
        """Whatever has fallen due with nobody speaking."""
        return await self._exchange(None)

    async def _answer(self, user: User, said: str) -> tuple[Reply, str]:
        if said.startswith("!"):
            control, answer = self._screen.find(user.id, said[1:].strip())
            return await self._press(self._context(user, control.channel), control, answer), control.channel
        ctx = self._context(user, self._channel)
        command, typed = read_command(said.removeprefix("?"), self._dispatcher.registry)
        if said.startswith("?"):
            return await self._suggest(ctx, command, typed), self._channel
        options = {keyword: self._option(command, keyword, text) for keyword, text in typed.items() if text}
        return await self._dispatcher.run(ctx, Call(command.name, options)), self._channel

    async def _press(self, ctx: Context, control: Control, answer: str) -> Reply:
        match control.part:
            case Select() as select:
                return await self._dispatcher.press(ctx, control.ticket, picked=picks(select, answer))
            case Form() as form:
                return await self._dispatcher.press(ctx, control.ticket, typed=entries(form, answer))
            case Button(disabled=True):
                raise Refusal("That button is greyed out.")
        if answer:
            raise Refusal(f'"{control.label}" is a button, so it takes no answer.')
        return await self._dispatcher.press(ctx, control.ticket)

    async def _suggest(self, ctx: Context, command: Command[Any], typed: dict[str, str]) -> Reply:
        keyword, text = typed.popitem() if typed else (next(iter(command.parameters), ""), "")
        if not keyword:
            raise Refusal(f"/{command.name} takes no options.")
        items = await self._dispatcher.suggest(replace(ctx, entered=typed), command.name, keyword, text)
        found = {item.value: item.label for item in items} or command.parameters[keyword].choices
        lines = [value if value == label else f"{value}: {label}" for value, label in found.items()]
        return Reply(escape("\n".join(lines)) or "No suggestions.")

    def _option(self, command: Command[Any], keyword: str, text: str) -> object:
        kind = command.parameters[keyword].kind
        if kind is User:
            return self.user(text.removeprefix("@"))
        return _upload(Path(text)) if kind is File else text

    def _context(self, user: User, channel: str) -> Context:
        in_server = channel != DIRECT_MESSAGES
        return Context(
            self.app,
            user,
            SERVER_ID if in_server else None,
            self.messenger.channel_id(channel) if in_server else user.id,
            is_manager=in_server and user.id in self._managers,
            key=uuid.uuid4().hex,
        )

    async def _exchange(self, answer: Post | None) -> Exchange:
        """Public messages come first, so that their buttons have the same numbers for everyone."""
        await self.app.background.drain()
        posts = self.messenger.take_posts()
        if answer:
            posts.insert(len(posts) if answer.viewer else 0, answer)
        posts.sort(key=lambda post: post.viewer is not None)
        messages: list[Shown] = []
        for post in posts:
            numbered = sum(len(shown.controls) for shown in messages if shown.viewer in (None, post.viewer))
            viewer = self.user(self.speaker).id if post is answer else post.viewer
            messages.append(await self._show(post, numbered + 1, viewer))
        if messages:
            self._screen.add(messages)
        reply = next((shown for shown, post in zip(messages, posts, strict=True) if post is answer), None)
        return Exchange(reply, messages)

    async def _show(self, post: Post, first_number: int, owner: int | None) -> Shown:
        reply, issuer = post.reply, TicketIssuer(self._dispatcher.registry, owner)
        parts: list[Button | Select | Form] = [*reply.buttons, *(s for s in reply.selects if s.items)]
        parts += [reply.form] if reply.form else []
        controls = [
            Control(number, part, issuer.issue(part), post.channel)
            for number, part in enumerate(parts, first_number)
        ]
        await issuer.save(self._dispatcher.store)
        text = as_plain_text(reply.text_with_pings, self.name_of)
        return Shown(reply, text, post.channel, post.viewer, controls)


def _upload(path: Path) -> Upload:
    async def fetch() -> bytes:
        try:
            return await asyncio.to_thread(path.read_bytes)
        except OSError as error:
            raise Refusal(f"Cannot read {path}: {error.strerror}.") from None

    try:
        if path.is_file():
            return Upload(path.name, path.stat().st_size, fetch)
    except OSError as error:
        raise Refusal(f"Cannot read that file: {error.strerror}.") from None
    raise Refusal(f"There is no file {path}.")
