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
    """Saves attachments in `pictures`. Without it, only a file asked for is saved, in the current folder."""

    def __init__(self, table: Table, pictures: Path | None) -> None:
        self._table = table
        self._pictures = pictures
        self._listed: set[tuple[str, str]] = set()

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
            "pictures": [self._save(picture, self._pictures) for picture in exchange.pictures],
            "files": [name for shown in exchange.messages for name in self._files(shown, exchange)],
            "answers": {c.number: _answers(c) for c in exchange.controls if not isinstance(c.part, Button)},
            "messages": messages,
        }
        return json.encode(line if exchange.ok else line | {"rule": exchange.rule}).decode()

    def as_text(self, exchange: Exchange) -> str:
        messages = (self._lines(shown, exchange) for shown in exchange.messages)
        text = "\n\n".join("\n".join(filter(None, lines)) for lines in messages)
        return _CONTROL_CHARACTERS.sub("", text)

    def _lines(self, shown: Shown, exchange: Exchange) -> list[str]:
        where = [] if shown.channel == MAIN_CHANNEL else [f"#{shown.channel}"]
        if shown.viewer:
            where.append(f"only {self._table.name_of(shown.viewer)} sees this")
        buttons = [control for control in shown.controls if isinstance(control.part, Button)]
        return [
            f"({', '.join(where)})" if where else "",
            shown.text,
            *(f"[picture {self._save(each, self._pictures)}: {each.alt}]" for each in shown.reply.pictures),
            *(f"[file {name}]" for name in self._files(shown, exchange)),
            "  ".join(f"[!{button.number} {button.label}]" for button in buttons),
            *(self._menu(shown, control) for control in shown.controls if control not in buttons),
        ]

    def _menu(self, shown: Shown, control: Control) -> str:
        """A public menu, such as the lobby's, comes back with every change, so its items are listed once."""
        if shown.viewer is None and isinstance(control.part, Select):
            items = {(control.label, item.label) for item in control.part.items}
            if items <= self._listed:
                return f"[!{control.number}=… {control.label}] as above"
            self._listed |= items
        return _question(control)

    def _files(self, shown: Shown, exchange: Exchange) -> list[str]:
        folder = self._pictures or (Path() if shown is exchange.reply else None)
        unsaved = "" if folder else " (not saved: --pictures DIR keeps such files)"
        return [self._save(file, folder) + unsaved for file in shown.reply.files]

    def _save(self, attachment: Picture | File, folder: Path | None) -> str:
        """Under a name that overwrites nothing."""
        if folder is None:
            return attachment.filename
        name = Path(attachment.filename).name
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
