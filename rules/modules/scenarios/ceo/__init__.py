"""CEO (V4): reaching a Future before the board loses patience."""
