"""What passengers do in the operations phase (Y.2A, Y.4)."""
