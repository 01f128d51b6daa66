"""Lays out the map from the board's sheets. Points are complex numbers here: x + yj, with y pointing down."""
