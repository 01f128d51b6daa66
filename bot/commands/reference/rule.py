"""`/rule`: the entry that answers a section number, a term or a question."""

import asyncio
from collections.abc import Sequence
from typing import Annotated

from bot.commands.reference.paging import leaf
from bot.commands.reference.setting import parts_in_play
from bot.posts.wording import lines
from bot.ui import Button, Context, Item, Option, Reply, command, escape, handler
from rules.engine import Refusal
from rules.reference import BASIC_GAME, MAX_QUERY_LENGTH, Entry, load_reference

_ASK = "Ask in your own words, or give a term or a section number such as H6."
_NEXT_BEST, _MOST_RELATED = 3, 5
_BOOKS = {"exodus": "From Module 4, Exodus.", "expansion": "From the first-edition Expansion."}


async def _suggest(ctx: Context, typed: str) -> list[Item]:
    prefer = await parts_in_play(ctx) or BASIC_GAME
    found = await asyncio.to_thread(lambda: load_reference().suggest(typed, prefer))
    return [Item(entry.heading, entry.id) for entry in found]


@command("rule", "Look up a rule by a question, a term or a section number", dms=True)
async def rule(
    ctx: Context,
    query: Annotated[
        str,
        Option("A question, a term or a section such as H6", suggest=_suggest, max_length=MAX_QUERY_LENGTH),
    ] = "",
) -> Reply:
    if not query.strip():
        chapters = ("A", "D", "F", "H", "J")
        return Reply(_ASK, buttons=await _entry_buttons(chapters))
    prefer = await parts_in_play(ctx) or BASIC_GAME
    found = await asyncio.to_thread(lambda: load_reference().search(query, prefer, 1 + _NEXT_BEST))
    if not found:
        raise Refusal(f"I found no rule about that. {_ASK}")
    return await _page(ctx, found[0].id, [entry.id for entry in found[1:]], 1, replace=False)


@handler("rule-entry", dms=True)
async def rule_entry(ctx: Context, entry: str, others: list[str] | None = None, page: int = 1) -> Reply:
    return await _page(ctx, entry, others or [], page, replace=True)


@handler("rule-share", public=True)
async def share_rule(ctx: Context, entry: str) -> Reply:
    """Whole, since one reader's turning of a page would turn it for everyone."""
    found = await _entry(entry)
    shared_by = f"-# Shared by {escape(ctx.user.name)}"
    return Reply(lines(await _heading(ctx, found), found.text, _command(found), shared_by))


async def _page(ctx: Context, entry_id: str, others: list[str], page: int, *, replace: bool) -> Reply:
    entry = await _entry(entry_id)
    shown = leaf(entry.text.splitlines(), page, lambda number: rule_entry.call(entry.id, others, number))
    share = [Button("Share to the channel", share_rule.call(entry.id))] if ctx.server_id else []
    related = [name for name in entry.related if name not in others][:_MOST_RELATED]
    return Reply(
        lines(await _heading(ctx, entry), shown.text, _command(entry)),
        buttons=[
            *shown.buttons,
            *share,
            *await _entry_buttons(others, "Or: ", keeping=[entry.id, *others]),
            *await _entry_buttons(related, "See ", keeping=[entry.id]),
        ],
        replace=replace,
    )


async def _entry_buttons(ids: Sequence[str], lead: str = "", keeping: Sequence[str] = ()) -> list[Button]:
    """The entry that opens offers those in `keeping`, so there is always a way back."""
    return [
        Button(
            f"{lead}{(await _entry(name)).heading}",
            rule_entry.call(name, [other for other in keeping if other != name]),
            new_row=place == 0,
        )
        for place, name in enumerate(ids)
    ]


async def _entry(entry_id: str) -> Entry:
    entry = (await asyncio.to_thread(load_reference)).entries.get(entry_id)
    if entry is None:
        raise Refusal("That entry is no longer in the reference. `/rule` searches it.")
    return entry


async def _heading(ctx: Context, entry: Entry) -> str:
    parts = await parts_in_play(ctx)
    unused = (
        "⚠️ This rule is not in play in this channel's game." if parts and not entry.is_within(parts) else ""
    )
    book = f"-# {_BOOKS[entry.book]}" if entry.book in _BOOKS else ""
    return lines(f"**{entry.heading}**", book, unused)


def _command(entry: Entry) -> str | None:
    return entry.command and f"**Command:** {entry.command}"
