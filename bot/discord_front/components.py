"""Buttons, menus and forms as Discord components, paged when there are more than a message holds.

Views and modals are stopped before they are sent, so discord.py keeps none in memory:
each press is answered from its ticket alone, which is why they survive restarts.
"""

from math import ceil
from typing import Any

import discord

from bot.discord_front.fitting import shorten
from bot.ui import Button, Form, Reply, Select
from bot.ui.framework_handlers import open_form, turn_page
from bot.ui.replies import Page
from bot.ui.tickets import TicketIssuer, travels_by_position

MOST_ROWS = 5
ROW_WIDTH = 5
MOST_ITEMS = 25

_STYLES = {
    "plain": discord.ButtonStyle.secondary,
    "primary": discord.ButtonStyle.primary,
    "success": discord.ButtonStyle.success,
    "danger": discord.ButtonStyle.danger,
}

Row = Select | list[Button]


def build_view(reply: Reply, issuer: TicketIssuer) -> discord.ui.View:
    """A form that could not be the first response becomes a button that opens it."""
    buttons = list(reply.buttons)
    if reply.form:
        buttons.insert(0, Button(reply.form.title, open_form.call(reply.form), "primary"))
    selects = [select for select in reply.selects if select.items]
    pages = _pages([*selects, *_button_rows(buttons)])
    number = reply.page.number % len(pages) if reply.page else 0
    rows, part = pages[number]

    if len(pages) > 1:
        public = bool(reply.public)
        turns = {"Previous": number - 1, f"Next (page {number + 1} of {len(pages)})": number + 1}
        pager = [
            Button(
                label,
                turn_page.call(buttons, selects, Page(to, issuer.salt, issuer.viewer), public),
                public=public,
            )
            for label, to in turns.items()
        ]
        rows = [*rows, pager]

    view = discord.ui.View(timeout=None)
    for index, row in enumerate(rows):
        items = [_menu(row, part, issuer)] if isinstance(row, Select) else [_button(b, issuer) for b in row]
        for item in items:
            item.row = index
            view.add_item(item)
    view.stop()
    return view


def build_modal(form: Form, issuer: TicketIssuer) -> discord.ui.Modal:
    modal = discord.ui.Modal(title=shorten(form.title, 45), custom_id=issuer.issue(form))
    for field in form.fields:
        box: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
            custom_id=field.name,
            style=discord.TextStyle.paragraph if field.paragraph else discord.TextStyle.short,
            default=field.default or None,
            placeholder=shorten(field.placeholder, 100) if field.placeholder else None,
            required=field.required,
        )
        modal.add_item(discord.ui.Label(text=shorten(field.label, 45), component=box))
    modal.stop()
    return modal


def _button_rows(buttons: list[Button]) -> list[list[Button]]:
    rows: list[list[Button]] = []
    for button in buttons:
        if not rows or button.new_row or len(rows[-1]) == ROW_WIDTH:
            rows.append([])
        rows[-1].append(button)
    return rows


def _pages(rows: list[Row]) -> list[tuple[list[Row], int]]:
    """The rows of each page, and which 25 items its long menus show."""
    if len(rows) <= MOST_ROWS and all(_parts(row) == 1 for row in rows):
        return [(rows, 0)]
    height = MOST_ROWS - 1
    screens = [rows[start : start + height] for start in range(0, len(rows), height)]
    return [(screen, part) for screen in screens for part in range(max(map(_parts, screen)))]


def _parts(row: Row) -> int:
    return ceil(len(row.items) / MOST_ITEMS) if isinstance(row, Select) else 1


def _button(button: Button, issuer: TicketIssuer) -> discord.ui.Item[Any]:
    return discord.ui.Button(
        label=shorten(button.label, 80),
        style=_STYLES[button.style],
        disabled=button.disabled,
        custom_id=issuer.issue(button),
    )


def _menu(select: Select, part: int, issuer: TicketIssuer) -> discord.ui.Item[Any]:
    start = min(part, _parts(select) - 1) * MOST_ITEMS
    by_position = travels_by_position(select)
    options = [
        discord.SelectOption(
            label=shorten(item.label, 100),
            value=str(position) if by_position else item.value,
            description=shorten(item.description, 100) if item.description else None,
            default=item.selected,
        )
        for position, item in enumerate(select.items[start : start + MOST_ITEMS], start)
    ]
    return discord.ui.Select(
        custom_id=issuer.issue(select),
        placeholder=shorten(select.placeholder, 150),
        options=options,
        min_values=min(select.least, len(options)),
        max_values=min(select.most, len(options)),
    )
