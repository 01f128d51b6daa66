"""The database: its tables, its migrations and its transactions."""

from bot.storage.database import Database, Session, StorageError

__all__ = ["Database", "Session", "StorageError"]
