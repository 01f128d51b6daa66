"""Thinking ahead, in private and on anyone's turn: missions for a real craft, and rockets not yet built."""
