"""H9's mission to Luna, on a private practice game that the real commands play."""
