"""The host's log, on standard error, with every credential struck out."""

import logging
import re
from collections.abc import Iterable

_INTERACTION_TOKEN = r"(?<=/)(?:webhooks|interactions)/\d+/[\w.-]+"


class _Redacting(logging.Formatter):
    """Works on the finished text, since a library's traceback may quote a URL."""

    def __init__(self, secrets: Iterable[str | None]) -> None:
        super().__init__("{asctime} {levelname:<7} {name}: {message}", style="{")
        self._secret = re.compile("|".join([_INTERACTION_TOKEN, *map(re.escape, filter(None, secrets))]))

    def format(self, record: logging.LogRecord) -> str:
        return self._secret.sub("[secret]", super().format(record))


def start_logging(level: str, secrets: Iterable[str | None]) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Redacting(secrets))
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("bot").setLevel(level)
    # Below INFO, discord.py prints whole interactions, sealed bids included.
    logging.getLogger("discord").setLevel(max(logging.INFO, logging.getLevelNamesMapping()[level]))
