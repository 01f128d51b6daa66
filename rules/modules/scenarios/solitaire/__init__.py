"""The rules common to every solitaire (V0)."""
