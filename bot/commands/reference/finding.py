"""Telling a name from a filter, and listing what either finds."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from bot.commands.reference.paging import leaf
from bot.posts.wording import lines
from bot.ui import Call, Item, Reply, Select, escape
from rules.components import Face, Site
from rules.engine import Refusal
from rules.names import Names, plain
from rules.queries import Language

K = TypeVar("K")
T = TypeVar("T", Face, Site)


class Row(NamedTuple):
    id: str
    name: str
    details: str


def find(typed: str, names: Names[K], language: Language[T], things: Mapping[K, T]) -> tuple[list[T], str]:
    """The things meant, and the filter as it was understood. For a name, that is empty."""
    named = names.matches(typed)
    if exact := [things[key] for key in named if plain(typed) in (plain(things[key].name), plain(str(key)))]:
        return exact, ""
    try:
        wanted = language.read(typed)
    except Refusal:
        if not named and language.is_attempted(typed):
            raise
        return [things[key] for key in named or [names.find(typed)]], ""
    return wanted.select(things.values()), str(wanted)


def listing(
    heading: str, rows: Sequence[Row], page: int, turn_to: Callable[[int], Call], show: Call
) -> Reply:
    """`show` opens one row, given its id as `name`. Page 0 is the first, in a new message."""
    shown = leaf([f"- **{escape(row.name)}**: {escape(row.details)}" for row in rows], page, turn_to)
    items = {rows[n].id: Item(rows[n].name, rows[n].id) for n in reversed(shown.rows)}
    menus = [Select("Look at one", show, "name", list(reversed(items.values())))] if rows else []
    return Reply(lines(escape(heading), shown.text), buttons=shown.buttons, selects=menus, replace=page > 0)
