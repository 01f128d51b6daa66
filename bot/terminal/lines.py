"""Reading what is typed at the table, such as `ann: /research deck:thruster bid:1` or `bob: !3=a,b`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from bot.ui import Command
from bot.ui.registry import Registry, slash_commands
from rules.engine import Refusal
from rules.names import Names

LONGEST_LINE = 20_000
HOW_TO_TYPE = """\
ann: /research deck:thruster bid:1   a command, typed by ann
/end                                 the last speaker again
!2  or  !End turn                    press a button, by number or label
!3=a,b                               answer a menu or fill in a form
?/fly to:Cer                         suggestions for the last option
/game import file:saved.json         upload a file
ann#side: /map                       speak in another channel (#dm: in private)"""

_SPEAKER = re.compile(r"(?P<name>[^/!?:#][^:#]{0,31}?)(?:#(?P<channel>[^:]{1,100}))?\s*:\s*(?=[/!?])")
_OPTION = re.compile(r'(?:^|(?<=\s))(?P<name>[\w-]+):(?:\s*"[^"]*"(?=\s|$))?')


@dataclass(frozen=True)
class Line:
    speaker: str | None
    channel: str | None
    said: str


def read_line(text: str) -> Line:
    if len(text) > LONGEST_LINE:
        raise Refusal(f"That line is too long: the limit is {LONGEST_LINE:,} characters.")
    text = text.strip()
    if found := _SPEAKER.match(text):
        return Line(found["name"].strip(), found["channel"], text[found.end() :])
    if not text.startswith(("/", "!", "?/")):
        raise Refusal(f"I could not read that. Lines look like these:\n{HOW_TO_TYPE}")
    return Line(None, None, text)


def read_command(said: str, registry: Registry) -> tuple[Command[Any], dict[str, str]]:
    """The command, and its options as typed, by keyword."""
    commands = slash_commands(registry)
    words = said.removeprefix("/").split(maxsplit=2)
    for length in (2, 1):
        if command := commands.get(" ".join(words[:length]).lower()):
            keywords = {parameter.name: keyword for keyword, parameter in command.parameters.items()}
            options = read_options(" ".join(words[length:]), list(keywords), f"/{command.name}")
            return command, {keywords[name]: value for name, value in options.items()}
    typed = " ".join(word for word in words[:2] if ":" not in word).lower()[:70]
    in_group = [name for name in commands if name.split()[0] == typed]
    close = in_group or Names("command", {name: [name] for name in commands}).suggest(typed, 3)
    hint = f" Try {', '.join(f'`/{name}`' for name in close)}." if close else ""
    raise Refusal(f"There is no command /{typed}.{hint}")


def read_options(text: str, names: Sequence[str], owner: str) -> dict[str, str]:
    """A value runs to the next option's name, unless it is quoted. The first name may be left out."""
    marks = list(_OPTION.finditer(text))
    lead = text[: marks[0].start()] if marks else text
    options = {names[0]: lead} if names and lead.strip() else {}
    if lead.strip() and not names:
        raise Refusal(f"{owner} takes no options.")
    for mark, end in zip(marks, [*(mark.start() for mark in marks[1:]), len(text)], strict=False):
        name = mark["name"].lower()
        if name in options:
            raise Refusal(f"{name} is given twice.")
        if name in names:
            options[name] = text[mark.end("name") + 1 : end]
        elif options and text[mark.end("name") + 1 : mark.end("name") + 2] in " /":
            options[next(reversed(options))] += text[mark.start() : end]  # Prose: "note: ...", or a link.
        else:
            raise Refusal(f'{owner} has no option "{name[:40]}". It takes: {", ".join(names) or "none"}.')
    return {name: _unquoted(value.strip()) for name, value in options.items()}


def _unquoted(value: str) -> str:
    return value[1:-1] if len(value) > 1 and value[0] == value[-1] == '"' else value
