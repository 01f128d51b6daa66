"""The Interstellar map and its charts. None of the printed ones was found, so all are reconstructions."""
