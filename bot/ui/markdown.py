"""Discord's Markdown: keeping users' text out of it, and reading it in a terminal."""

import re
from collections.abc import Callable

_MARKUP = re.compile(r"[\\*_~`|<\[]|:(?=//)|(?<=@)(?=everyone|here)|^ *[#>-]", re.MULTILINE)
_COMMAND = re.compile(r"(`/[a-z][\w :-]*`)")
_RENDERED = re.compile(r"\\([^\w\s]|_)|<@(\d+)>|\*\*|^-# |\u200b", re.MULTILINE)


def escape(text: str) -> str:
    """Text that shows exactly as written, with no formatting, link or mention."""
    return _MARKUP.sub(lambda mark: f"{mark[0][:-1]}\\{mark[0][-1]}" if mark[0] else "\u200b", text)


def escape_except_commands(text: str) -> str:
    """As `escape`, but a command in backticks still shows as code."""
    return "".join(part if index % 2 else escape(part) for index, part in enumerate(_COMMAND.split(text)))


def mention(user_id: int) -> str:
    """Shows as the user's name. It notifies them only if they are also in the reply's `pings`."""
    return f"<@{user_id}>"


def as_plain_text(text: str, name_of: Callable[[int], str]) -> str:
    return _RENDERED.sub(lambda mark: f"@{name_of(int(mark[2]))}" if mark[2] else mark[1] or "", text)
