"""What each rules module adds to the bot: its part of the panel, and at most one group of commands."""
