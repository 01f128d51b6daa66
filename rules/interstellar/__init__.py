"""Interstellar (Y): a second game on the engine. docs/interstellar.md describes it."""
