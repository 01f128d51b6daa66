"""An exchange as text for people, or as a line of JSON for programs."""

import re
from itertools import count
from pathlib import Path

from msgspec import json

from bot.terminal.controls import Control, Shown
from bot.terminal.table import MAIN_CHANNEL, Exchange, Table
from bot.ui import Button, File, Picture, Select

_CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


class Printer:
    """Saves pictures in `pictures` if that is given, and downloads there or in the current folder."""

    def __init__(self, table: Table, pictures: Path | None) -> None:
        self._table = table
        self._pictures = pictures

    def as_json(self, exchange: Exchange) -> str:
        messages = [
            {
                "text": shown.text,
                "channel": shown.channel,
                "private_to": self._table.name_of(shown.viewer) if shown.viewer else None,
                "pings": [self._table.name_of(user) for user in shown.reply.pings],
            }
            for shown in exchange.messages
        ]
        line = {
            "ok": exchange.ok,
            "text": exchange.text,
            "buttons": exchange.buttons,
            "pictures": [self._save(picture) for picture in exchange.pictures],
            "files": [self._save(file) for file in exchange.files],
            "answers": {c.number: _answers(c) for c in exchange.controls if not isinstance(c.part, Button)},
            "messages": messages,
        }
        return json.encode(line if exchange.ok else line | {"rule": exchange.rule}).decode()

    def as_text(self, exchange: Exchange) -> str:
        text = "\n\n".join("\n".join(filter(None, self._lines(shown))) for shown in exchange.messages)
        return _CONTROL_CHARACTERS.sub("", text)

    def _lines(self, shown: Shown) -> list[str]:
        where = [] if shown.channel == MAIN_CHANNEL else [f"#{shown.channel}"]
        if shown.viewer:
            where.append(f"only {self._table.name_of(shown.viewer)} sees this")
        buttons = [control for control in shown.controls if isinstance(control.part, Button)]
        return [
            f"({', '.join(where)})" if where else "",
            shown.text,
            *(f"[picture {self._save(picture)}: {picture.alt}]" for picture in shown.reply.pictures),
            *(f"[file {self._save(file)}]" for file in shown.reply.files),
            "  ".join(f"[!{button.number} {button.label}]" for button in buttons),
            *(_question(control) for control in shown.controls if control not in buttons),
        ]

    def _save(self, attachment: Picture | File) -> str:
        """Under a name that overwrites nothing."""
        if self._pictures is None and isinstance(attachment, Picture):
            return attachment.filename
        folder, name = self._pictures or Path(), Path(attachment.filename).name
        paths = (folder / f"{number:03}-{name}" for number in count(1))
        path = next(free for free in paths if not free.exists())
        path.write_bytes(attachment.data)
        return str(path)


def _answers(control: Control) -> dict[str, str]:
    """A menu's values or a form's boxes, with their labels."""
    match control.part:
        case Button():
            return {}
        case Select(items=items):
            return {item.value: item.label for item in items}
        case form:
            return {field.name: field.label for field in form.fields}


def _question(control: Control) -> str:
    """A value that is a program's data is left out, since an item also answers to its label."""
    items = control.part.items if isinstance(control.part, Select) else ()
    notes = {item.value: f" ({item.description})" for item in items if item.description}
    listed = (
        f"\n    {'' if key.startswith(('[', '{')) else f'{key}: '}{label}{notes.get(key, '')}"
        for key, label in _answers(control).items()
    )
    return f"[!{control.number}=… {control.label}]{''.join(listed)}"
