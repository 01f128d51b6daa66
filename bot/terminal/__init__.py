"""A table in the terminal, on the same commands and storage as Discord."""
