"""The exomigration modules (W1-W5), which let the politics move by itself, and mercenaries (W9)."""
