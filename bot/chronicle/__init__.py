"""What a finished game leaves behind: its chronicle, its result, and the ratings and records they feed."""
