"""What the subcommands that use the host's settings and database share."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.settings import Settings, SettingsError, read_settings
from rules.engine import Refusal


@contextmanager
def host_settings() -> Iterator[Settings]:
    """Unusable settings, or an unusable database inside the block, become one plain line."""
    from bot.storage import StorageError

    try:
        yield read_settings()
    except (SettingsError, StorageError) as error:
        raise Refusal(str(error)) from None
