"""For newcomers: what to do next, and a first mission."""
