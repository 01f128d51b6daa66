"""Moving a spacecraft (F, G)."""
