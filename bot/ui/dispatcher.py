"""The one way in to every command: checks, options, and what to say when something goes wrong."""

import asyncio
import dataclasses
import logging
from collections.abc import Awaitable, Callable, Mapping, Sequence
from functools import partial
from itertools import islice
from time import monotonic
from typing import Any
from weakref import WeakValueDictionary

import msgspec
from msgspec.structs import replace
from sqlalchemy.exc import SQLAlchemyError

from bot.kinds import KINDS
from bot.throttle import Throttle
from bot.ui.calls import Call, CallStore
from bot.ui.commands import Command
from bot.ui.context import Context
from bot.ui.markdown import escape_except_commands
from bot.ui.registry import Registry
from bot.ui.replies import Button, Item, Reply
from bot.ui.tickets import Target, Ticket
from rules.engine import Refusal

log = logging.getLogger(__name__)

MOST_SUGGESTIONS = 25
STALE = "That is out of date, so nothing has changed. Use the command again for a fresh one."
FAILED = "Something went wrong on my side, and nothing has changed. Please try again."
UNSHOWN = "That went through, but I could not show you the result."
UNSURE = "I cannot reach my records just now. When I can, `/turn` will show whether that went through."


class Refused(Reply, frozen=True):
    """The reply to anything that was not carried out."""


class Dispatcher:
    """Its methods never raise, and their replies always say whether they are `public`."""

    def __init__(self, registry: Registry, store: CallStore) -> None:
        self.registry = registry
        self.store = store
        self._throttle = Throttle()
        self._single_use: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def run(self, ctx: Context, call: Call) -> Reply:
        return await self._guarded(ctx, partial(self._run, ctx, call))

    async def press(
        self, ctx: Context, ticket: str, picked: Sequence[str] = (), typed: Mapping[str, str] | None = None
    ) -> Reply:
        """A button, a menu with the values `picked`, or a form with what was `typed` in its boxes."""
        return await self._guarded(ctx, partial(self._press, ctx, ticket, picked, typed or {}))

    async def suggest(self, ctx: Context, name: str, keyword: str, typed: str) -> list[Item]:
        try:
            command = self.registry[name]
            if practice := await ctx.app.coach.game_for(ctx, command):
                ctx = dataclasses.replace(ctx, channel_id=practice.row.channel_id)
            else:
                _check_access(ctx, command)
                command = await self._for_this_game(ctx, command)
            suggest = command.parameters[keyword].option.suggest
            with self._throttle.admitting((ctx.user.id, "suggestions")):
                found = islice(await suggest(ctx, typed), MOST_SUGGESTIONS) if suggest else ()
            return [Item(each, each) if isinstance(each, str) else each for each in found]
        except Refusal:
            return []
        except Exception:
            log.exception("Autocomplete failed for %s of %s", keyword, name)
            return []

    def refuse(self, refusal: Refusal) -> Refused:
        """Reasons quote what users typed, so they are plain text."""
        buttons = []
        if refusal.rule and "rule" in self.registry:
            buttons.append(Button(f"Rule {refusal.rule}", Call("rule", {"query": refusal.rule})))
        text = escape_except_commands(str(refusal))
        return Refused(text, buttons=buttons, rule=refusal.rule, public=False)

    async def _guarded(self, ctx: Context, work: Callable[[], Awaitable[Reply]]) -> Reply:
        try:
            with self._throttle.admitting(ctx.user.id):
                return await work()
        except Refusal as refusal:
            return self.refuse(refusal)
        except Exception:
            log.exception("Failed to handle a request in channel %d", ctx.channel_id)
            return Refused(FAILED, public=False)

    async def _run(self, ctx: Context, call: Call) -> Reply:
        """The log names the command and never its options, which may be sealed bids."""
        began, outcome = monotonic(), "done"
        try:
            return await self._carry_out(ctx, call)
        except Refusal as refusal:
            outcome = f"refused ({refusal.rule})" if refusal.rule else "refused"
            raise
        except Exception:
            outcome = "failed"
            log.exception("Failed to handle %r in channel %d", call.name, ctx.channel_id)
            return await _after_failure(ctx)
        finally:
            log.info(
                "%r in channel %d: %s, %d ms",
                call.name,
                ctx.channel_id,
                outcome,
                (monotonic() - began) * 1000,
            )

    async def _carry_out(self, ctx: Context, call: Call) -> Reply:
        command = self.registry.get(call.name)
        if command is None or not call.options.keys() <= command.parameters.keys():
            raise Refusal(STALE)
        if practice := await ctx.app.coach.game_for(ctx, command):
            arguments = await _arguments(command, call)
            return await ctx.app.coach.run(ctx, practice, lambda there: command.run(there, **arguments))
        _check_access(ctx, command)
        handler = await self._for_this_game(ctx, command)
        reply = await handler.run(ctx, **await _arguments(handler, call))
        return replace(reply, public=command.public) if reply.public is None else reply

    async def _for_this_game(self, ctx: Context, command: Command[Any]) -> Command[Any]:
        """Another game's command is refused, unless the channel's game has a handler in its place."""
        match = await ctx.app.games.find(ctx.channel_id) if command.game else None
        if not (command.game and match and match.row.state) or match.kind.module == command.game:
            return command
        if stand_in := match.kind.stand_ins.get(command.name):
            return self.registry[stand_in]
        belongs = f"That belongs to {KINDS[command.game].title}, and this channel has {match.kind.title}."
        raise Refusal(f"{belongs} {match.kind.guide}")

    async def _press(self, ctx: Context, text: str, picked: Sequence[str], typed: Mapping[str, str]) -> Reply:
        ticket = Ticket.parse(text)
        if ticket is None:
            raise Refusal(STALE)
        if ticket.owner not in (None, ctx.user.id):
            raise Refusal("That was shown to someone else. Use the command yourself to get your own.")
        if not ticket.once:
            return await self._run(ctx, await self._call_of(ticket, picked, typed))
        async with self._single_use.setdefault(ticket.body, asyncio.Lock()):
            call = await self._call_of(ticket, picked, typed)
            reply = await self._run(dataclasses.replace(ctx, key=ticket.body), call)
            if reply.form is None and not isinstance(reply, Refused):
                await self._spend(ticket.body)
            return reply

    async def _spend(self, call_id: str) -> None:
        """The work is done by now, so a failure here must not be reported as "nothing has changed"."""
        try:
            await self.store.spend(call_id)
        except Exception:
            log.exception("Could not mark a single-use button as spent")

    async def _call_of(self, ticket: Ticket, picked: Sequence[str], typed: Mapping[str, str]) -> Call:
        payload = ticket.body.encode()
        if ticket.is_stored:
            stored = await self.store.find(ticket.body)
            if stored is None:
                raise Refusal(STALE)
            if stored.spent:
                raise Refusal("That has already been done; pressing it again changes nothing.")
            payload = stored.payload
        try:
            target = msgspec.json.decode(payload, type=Target)
            options = target.call.options | {name: text for name, text in typed.items() if text.strip()}
            if target.option:
                values = [target.values[int(value)] for value in picked] if target.values else list(picked)
                if self.registry[target.call.name].parameters[target.option].takes_list:
                    options[target.option] = values
                elif values:
                    options[target.option] = values[0]
        except (msgspec.DecodeError, LookupError, ValueError):
            raise Refusal(STALE) from None
        return Call(target.call.name, options)


async def _after_failure(ctx: Context) -> Reply:
    """A handler can fail after its change is saved, and the player must not be told to make it again."""
    try:
        if await ctx.app.games.has_had_effect(ctx.key):
            return Reply(UNSHOWN, public=False)
    except (SQLAlchemyError, OSError):
        return Refused(UNSURE, public=False)
    return Refused(FAILED, public=False)


def _check_access(ctx: Context, command: Command[Any]) -> None:
    if ctx.server_id is None and not command.works_in_dms:
        raise Refusal("That works only in a server's channel, not in a direct message.")
    if command.managers_only and not ctx.is_manager:
        raise Refusal("Only someone with the Manage Server permission can do that.")


async def _arguments(command: Command[Any], call: Call) -> dict[str, object]:
    arguments = {}
    for keyword, parameter in command.parameters.items():
        value = call.options.get(keyword)
        if value is not None:
            try:
                arguments[keyword] = await parameter.read(value)
            except msgspec.ValidationError:
                log.warning("A button for %s carried an unfit %s", command.name, keyword)
                raise Refusal(STALE) from None
        elif parameter.may_be_none and parameter.required:
            arguments[keyword] = None
        elif parameter.required:
            about = f": {parameter.option.description.rstrip('.')}" if parameter.option.description else ""
            raise Refusal(f"That needs {parameter.name}{about}.")
    return arguments
