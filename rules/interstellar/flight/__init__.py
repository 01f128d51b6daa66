"""Course, speed and the move (Y.2B, Y.5)."""
