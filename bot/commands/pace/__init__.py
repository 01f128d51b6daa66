"""Commands for hearing about games, and for finding one's way back to them."""
