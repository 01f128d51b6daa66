"""The Combat Module (T)."""
