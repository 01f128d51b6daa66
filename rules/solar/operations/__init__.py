"""The operations (H)."""
