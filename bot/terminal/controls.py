"""The buttons, menus and forms on show, and what typing `!3=a,b` means for them."""

import re
from collections import deque
from dataclasses import dataclass

from bot.terminal.lines import read_options
from bot.ui import Button, Form, Reply, Select
from bot.ui.tickets import travels_by_position
from rules.engine import Refusal
from rules.names import Names, plain

_REMEMBERED = 200
_BY_NUMBER = re.compile(r"([0-9]{1,4})(?:\s*=|\s+(?=[\w-]+:)|$)(.*)", re.DOTALL)


@dataclass(frozen=True)
class Control:
    """`number` is what to type after `!`, for as long as it is among the last shown."""

    number: int
    part: Button | Select | Form
    ticket: str
    channel: str

    @property
    def label(self) -> str:
        if isinstance(self.part, Select):
            return self.part.placeholder
        return self.part.title if isinstance(self.part, Form) else self.part.label


@dataclass(frozen=True)
class Shown:
    """A message on the screen. With a `viewer`, it is for that user's eyes only."""

    reply: Reply
    text: str
    channel: str
    viewer: int | None
    controls: list[Control]


class Screen:
    def __init__(self) -> None:
        self._rounds: deque[list[Shown]] = deque(maxlen=_REMEMBERED)

    def add(self, messages: list[Shown]) -> None:
        """All that one input brought."""
        self._rounds.appendleft(messages)

    def find(self, user_id: int, typed: str) -> tuple[Control, str]:
        """The control meant and the answer given to it: by number among the last shown, or by label."""
        rounds = [
            [control for shown in messages if shown.viewer in (None, user_id) for control in shown.controls]
            for messages in self._rounds
        ]
        latest = next(filter(None, rounds), None)
        if latest is None:
            raise Refusal("You have not been shown any buttons yet.")
        listed = ", ".join(f"!{control.number} {control.label}" for control in latest)
        if by_number := _BY_NUMBER.fullmatch(typed):
            for control in latest:
                if control.number == int(by_number[1]):
                    return control, by_number[2]
            raise Refusal(f"There is no button {by_number[1]}. You have: {listed}.")
        label, _, answer = typed.partition("=")
        wanted = plain(label)
        for controls in rounds:
            named = [control for control in controls if plain(control.label) == wanted]
            begun = {c.label: c for c in controls if wanted and plain(c.label).startswith(wanted)}
            if named or len(begun) == 1:
                return (named or list(begun.values()))[-1], answer
            if begun:
                raise Refusal(f'"{label}" could be any of: {", ".join(begun)}.')
        raise Refusal(f'There is no button "{label[:80]}". You have: {listed}.')


def picks(select: Select, answer: str) -> list[str]:
    """Items are named by value or by label, and go back as Discord would send them."""
    whole = any(answer.strip() in (item.value, item.label) for item in select.items)
    words = [word.strip() for word in ([answer] if whole else answer.split(",")) if word.strip()]
    by_value = {item.value: position for position, item in enumerate(select.items)}
    names = Names("item", {position: [item.label] for position, item in enumerate(select.items)})
    positions = list(
        dict.fromkeys(by_value[word] if word in by_value else names.find(word) for word in words)
    )
    if not select.least <= len(positions) <= select.most:
        wanted = select.least if select.least == select.most else f"{select.least} to {select.most}"
        raise Refusal(f"Pick {wanted} from that menu, after an equals sign and with commas between.")
    by_position = travels_by_position(select)
    return [str(position) if by_position else select.items[position].value for position in positions]


def entries(form: Form, answer: str) -> dict[str, str]:
    """Boxes are filled as `name:value`, or in order with commas between. Others keep what they hold."""
    names = [field.name for field in form.fields]
    if answer.strip().partition(":")[0] in names and ":" in answer:
        given = read_options(answer, names, "That form")
    else:
        given = dict(zip(names, map(str.strip, answer.split(",", len(names) - 1)), strict=False))
    filled = {field.name: given.get(field.name) or field.default for field in form.fields}
    if missing := [field.name for field in form.fields if field.required and not filled[field.name]]:
        raise Refusal(f"That form needs {' and '.join(missing)}.")
    return filled
