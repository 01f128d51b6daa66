"""Fitting text and attachments to Discord's limits, which discord.py does not check."""

import textwrap
from collections.abc import Sequence

from bot.ui import File, Picture, Reply, escape

LONGEST_MESSAGE = 2000
MOST_MESSAGES = 3
MOST_ATTACHMENTS = 10
LARGEST_ATTACHMENT = 10 * 2**20
LARGEST_REQUEST = 24 * 2**20

_FENCE = "```"
_CONTINUED = "\n… The whole text is attached."
_ROOM = LONGEST_MESSAGE - len(_CONTINUED) - 2 * len(f"{_FENCE}\n")

Attachment = Picture | File


def shorten(label: str, limit: int) -> str:
    label = label.strip() or "…"
    return label if len(label) <= limit else label[: limit - 1] + "…"


def fit(reply: Reply, most_messages: int = MOST_MESSAGES) -> tuple[list[str], list[Attachment]]:
    """The text of each message, and the attachments of the last."""
    attachments, left_out = _admit([*reply.pictures, *reply.files])
    notes = [f"{escape(each.filename)} is more than Discord lets me attach here." for each in left_out]
    text = "\n".join(filter(None, [reply.text_with_pings, *notes]))
    texts = _split(text)
    if len(texts) > most_messages:
        return [texts[0] + _CONTINUED], [*attachments, File("message.txt", text.encode())]
    return texts, attachments


def _admit(offered: Sequence[Attachment]) -> tuple[list[Attachment], list[Attachment]]:
    """One place stays free for overlong text."""
    admitted: list[Attachment] = []
    left_out = []
    for each in offered:
        room = min(LARGEST_ATTACHMENT, LARGEST_REQUEST - sum(len(kept.data) for kept in admitted))
        if len(admitted) < MOST_ATTACHMENTS - 1 and len(each.data) <= room:
            admitted.append(each)
        else:
            left_out.append(each)
    return admitted, left_out


def _split(text: str) -> list[str]:
    """Break between lines where possible, closing and reopening any code block."""
    if len(text) <= LONGEST_MESSAGE:
        return [text]
    parts = [""]
    for line in text.split("\n"):
        for piece in textwrap.wrap(line, _ROOM) if len(line) > _ROOM else [line]:
            if parts[-1].strip() and len(parts[-1]) + len(piece) > _ROOM:
                in_code = parts[-1].count(_FENCE) % 2
                parts[-1] += _FENCE * in_code
                parts.append(f"{_FENCE}\n" * in_code)
            parts[-1] = f"{parts[-1]}{piece}\n".lstrip("\n")
    return [part.rstrip() for part in parts if part.strip()] or [""]
