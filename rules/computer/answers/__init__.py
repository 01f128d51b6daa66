"""How the computer answers the Basic Game's decisions."""
